package tetris.core.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import tetris.core.Input;
import tetris.core.Setup;
import tetris.core.board.Board;
import tetris.core.rules.Button;
import tetris.core.rules.Rules;
import tetris.core.rules.TickRate;
import tetris.core.testing.Games;

/** Whatever is written can be read, and whatever is past a limit is neither. */
class LimitsTest {
    private static final Setup MODERN = Games.setup("guideline", "", "");
    private static final Replay ONE_PIECE =
            Recording.start(MODERN).step(Input.tap(Button.HARD_DROP)).replay();

    private static void assertRefused(ThrowingCallable job, String message) {
        assertThatIllegalArgumentException().isThrownBy(job).withMessage(message);
    }

    private static Replay repeated(int inputs, int landings) {
        return new Replay(
                ONE_PIECE.summary(),
                Collections.nCopies(inputs, ONE_PIECE.inputs().get(0)),
                Collections.nCopies(landings, ONE_PIECE.landings().get(0)));
    }

    @Test
    void aReplayHoldsItsMostInputsAndPiecesAndNoMore() {
        String text = repeated(Replay.MAX_INPUTS, Replay.MAX_PIECES).text();
        Replay read = Replay.parse(text);
        assertThat(read.inputs().size()).isEqualTo(Replay.MAX_INPUTS);
        assertThat(read.landings().size()).isEqualTo(Replay.MAX_PIECES);

        String inputs = "a replay can have at most 2000000 inputs";
        assertRefused(repeated(Replay.MAX_INPUTS + 1, 0)::text, inputs);
        assertRefused(() -> Replay.parse(text.replace("[landings]", "L\n[landings]")), inputs);
        String pieces = "a replay can have at most 250000 pieces";
        assertRefused(repeated(0, Replay.MAX_PIECES + 1)::text, pieces);
        assertRefused(() -> Replay.parse(text.replace("[end]", "0:T0,0,2\n[end]")), pieces);
    }

    @Test
    void aReplayHasRoomForTheLongestQueueButNotForEndlessTags() {
        Replay queued =
                Recording.start(MODERN.withQueue("T".repeat(Setup.MAX_QUEUE))).replay();
        assertThat(Replay.parse(queued.text())).isEqualTo(queued);

        String keys = "a replay's section of keys can have at most 200000 characters";
        String note = "a".repeat(200_000);
        assertRefused(Recording.start(MODERN).replay(Map.of("note", note))::text, keys);
        assertRefused(
                () -> Replay.parse(ONE_PIECE.text().replace("[rules]", "tag.note = " + note + "\n[rules]")), keys);
    }

    @Test
    void verifyingStopsAtTheFirstPieceThatWasNotRecorded() {
        Rules endless = Rules.parse("endless", "field.width = 4\npieces = I\nshapes.I = ####");
        List<Input> ages = IntStream.range(0, 1_000_000)
                .mapToObj(i -> i % 2 == 0 ? Input.tap(Button.LEFT) : Input.ticks(50_000_000))
                .toList();
        Replay claimed =
                new Replay(Recording.start(Setup.of(endless, 1)).replay().summary(), ages, List.of());
        assertThatThrownBy(claimed::verify).hasMessage("piece 1 does not lock as recorded");
    }

    @Test
    void theLongestRulesFitInAReplay() {
        Rules modern = MODERN.rules().with("about", "a");
        Rules longest = modern.with("about", "a".repeat(100_001 - modern.text().length()));
        assertThat(longest.text().length()).isEqualTo(100_000);
        Replay replay = Recording.start(Setup.of(longest, 1)).replay();
        assertThat(Replay.parse(replay.text())).isEqualTo(replay);
        assertRefused(
                () -> Rules.parse("long", longest.text() + "#"), "a rule file can have at most 100000 characters");
    }

    @Test
    void rulesThatWouldNotFitAreRefusedHoweverShortTheirFile() {
        String table =
                IntStream.range(0, 10_000).mapToObj(level -> level + ":1s").collect(Collectors.joining(" "));
        assertRefused(
                () -> Rules.parse("long", "base = guideline\ngravity = " + table),
                "rules that are written out in full can have at most 100000 characters");
    }

    @Test
    void boardTextIsMeasuredBeforeItIsRead() {
        assertRefused(() -> Board.parse("....\n".repeat(20_001)), "board text can have at most 100000 characters");
    }

    @Test
    void soAreInputWordsAndComments() {
        assertRefused(
                () -> InputWords.parse(" ".repeat(InputWords.MAX_LENGTH + 1), TickRate.CONTINUOUS),
                "a list of inputs can have at most 20000000 characters");
        assertRefused(() -> page("a".repeat(4096)), "a comment can have at most 4095 characters");
    }

    private static FumenPage page(String comment) {
        Board empty = Board.empty(Fumen.WIDTH);
        return new FumenPage(empty, empty, Optional.empty(), comment, FumenPage.USUAL_FLAGS);
    }

    @Test
    void aCommentCountsOnEachPageThatShowsIt() {
        FumenPage page = page("a".repeat(4000));
        String data = new Fumen(Collections.nCopies(2500, page)).encode();
        assertThat(Fumen.decode(data).pages().size()).isEqualTo(2500);

        String comments = "a fumen can have at most 10000000 characters of comments on all its pages";
        assertRefused(() -> new Fumen(Collections.nCopies(2501, page)), comments);
        assertRefused(() -> Fumen.decode(data + "vhAAgH"), comments);
    }
}
