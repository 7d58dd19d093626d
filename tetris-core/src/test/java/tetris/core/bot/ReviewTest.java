package tetris.core.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tetris.core.GameState;
import tetris.core.Goal;
import tetris.core.Input;
import tetris.core.Setup;
import tetris.core.Tetris;
import tetris.core.board.Board;
import tetris.core.rules.Button;
import tetris.core.rules.Spin;
import tetris.core.search.Placement;
import tetris.core.testing.Games;

class ReviewTest {
    private static Verdict judge(GameState entry, String words) {
        return Review.STANDARD.judge(entry, Games.lock(entry, words).placement());
    }

    @Test
    void theBotsOwnChoiceLosesNothing() {
        GameState state = Games.start("guideline", "TSZ");
        Placement choice = Review.STANDARD.player().choose(Situation.of(state));
        assertThat(Review.STANDARD.judge(state, choice))
                .isEqualTo(new Verdict(0, choice, choice, 0, 1, Optional.empty()));
    }

    @Test
    void showsTheSpinThatWasSpoilt() {
        Verdict verdict = judge(Games.start("guideline", "TOSZOS", """
                XXXX......
                XXX...XXXX
                XXXX.XXXXX
                """), "right hard");
        assertThat(verdict.isMistake()).isTrue();
        assertThat(verdict.best().spin()).isEqualTo(Spin.FULL);
    }

    @Test
    void advisesNothingThatGravityForbids() {
        Setup setup = Games.setup("tgm", "IO", ".X........\n".repeat(4) + ".XXXXXXXXX\n".repeat(4));
        Placement flat = new Placement(setup.rules().piece('I'), 0, 3, 5);
        assertThat(Review.STANDARD.judge(Tetris.start(setup), flat).best().left())
                .isEqualTo(0);
        GameState fast = Tetris.start(setup.withLevel(500));
        assertThat(Review.STANDARD.judge(fast, flat).best().left()).isGreaterThan(1);
    }

    @Test
    void aPlacementThatLosesTheGameIsFatal() {
        GameState state = Games.start("guideline", "T", "XXXXXX....\n".repeat(19));
        assertThat(judge(state, "hard").loss()).isEqualTo(Verdict.FATAL);
        assertThat(judge(state, "right right right hard").loss()).isLessThan(Verdict.FATAL);
    }

    @Test
    void theWorstMomentOfALostGameLeavesRoomToTryAgain() {
        List<Verdict> verdicts = new ArrayList<>();
        GameState state = Tetris.start(Setup.of(Games.rules("guideline"), 1));
        while (!state.isOver()) {
            verdicts.add(judge(state, "hard"));
            state = Tetris.step(state, Input.tap(Button.HARD_DROP));
        }
        assertThat(verdicts.get(verdicts.size() - 1).loss()).isEqualTo(Verdict.FATAL);
        assertThat(Review.worst(verdicts, 1).get(0).piece()).isLessThan(verdicts.size() - 3);
    }

    @Test
    void aLaterFinishCostsWhatItDelaysInARaceAndNothingInAGameForPoints() {
        GameState state =
                Tetris.start(Games.setup("guideline", "IOOOOO", "XXXXXX....").withGoal(new Goal.Lines(1)));
        Placement aside = Games.lock(state, "left left left hard").placement();
        Review sprint = Review.STANDARD.withStyle(Style.SURVIVE);
        assertThat(sprint.judge(state, aside).loss())
                .as("two Os finish instead")
                .isEqualTo(0.8);
        assertThat(sprint.judgeWon(state, aside, 1).loss()).isEqualTo(0.4);
        assertThat(Review.STANDARD.judge(state, aside).loss()).isZero();
    }

    @Test
    void aLaterFinishOfADigIsNotFatal() {
        GameState state = Tetris.start(Setup.of(Games.rules("guideline"), 1).withGoal(new Goal.Dig(1)));
        assertThat(Situation.of(state).placements())
                .map(placement -> Review.STANDARD.judge(state, placement).loss())
                .contains(0.0, 0.4)
                .allMatch(loss -> loss < 3);
    }

    @Test
    void noPlacementOfAWonGameIsFatal() {
        GameState state = Games.start("guideline", "T", "XXXXXX....\n".repeat(19));
        assertThat(Review.STANDARD
                        .judgeWon(state, Games.lock(state, "hard").placement(), 100)
                        .loss())
                .isBetween(Verdict.MISTAKE, Verdict.FATAL - 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"guideline", "nes"})
    void findsBlundersPlantedInAGoodGame(String rules) {
        Set<Long> planted = new HashSet<>();
        Player good = SearchPlayer.withNodes(4000);
        Random random = new Random(1);
        List<Verdict> verdicts = new ArrayList<>();
        GameState state = Tetris.start(Setup.of(Games.rules(rules), 3));
        while (state.pieces() < 90) {
            Situation situation = Situation.of(state);
            List<Placement> bad = state.pieces() > 10 + 30 * planted.size() ? blunders(situation) : List.of();
            Placement played = bad.isEmpty() ? good.choose(situation) : bad.get(random.nextInt(bad.size()));
            if (!bad.isEmpty()) {
                planted.add(state.pieces());
            }
            verdicts.add(Review.STANDARD.judge(state, played));
            state = Autoplay.place(state, seen -> played);
        }
        assertThat(planted.size()).isEqualTo(3);
        assertThat(Review.worst(verdicts, 3).stream().map(Verdict::piece).collect(Collectors.toSet()))
                .isEqualTo(planted);
    }

    /** The placements that cover two cells or more. */
    private static List<Placement> blunders(Situation situation) {
        int before = covered(situation.position().board());
        return situation.placements().stream()
                .filter(placement -> placement.spin() == Spin.NONE
                        && covered(situation.position().place(placement).after().board()) >= before + 2)
                .toList();
    }

    private static int covered(Board board) {
        int covered = 0;
        long roof = 0;
        for (int y = board.height() - 1; y >= 0; y--) {
            covered += Long.bitCount(roof & ~board.row(y));
            roof |= board.row(y);
        }
        return covered;
    }
}
