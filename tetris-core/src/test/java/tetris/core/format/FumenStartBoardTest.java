package tetris.core.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import tetris.core.Setup;
import tetris.core.board.Board;
import tetris.core.format.FumenPage.Flag;
import tetris.core.rules.Rules;

class FumenStartBoardTest {
    private static final Rules RULES = Rules.named("guideline");
    private static final Optional<FumenPiece> FLAT_I = Optional.of(new FumenPiece('I', FumenPiece.Turn.SPAWN, 1, 0));

    private static FumenPage page(String field, Optional<FumenPiece> piece, Flag... flags) {
        return new FumenPage(Fumen.parseBoard(field), Board.empty(10), piece, "", Set.of(flags));
    }

    private static List<String> start(FumenPage... pages) {
        return new Fumen(List.of(pages)).startBoard().textRows();
    }

    private static Recording play(Setup setup, String inputs) {
        return Recording.start(setup)
                .play(InputWords.parse(inputs, RULES.timing().rate()));
    }

    @Test
    void aPieceOnTheOnlyPageIsPlaced() {
        Fumen fumen = Fumen.decode("v115@vhAVQJ");
        assertThat(fumen.startBoard().textRows()).containsExactly("....T.....", "...TTT....");
        assertThat(fumen.board()).isEqualTo(Board.empty(10));
    }

    @Test
    void anOpenerGivesItsFinishedStack() {
        Fumen fumen = Fumen.decode("v115@vhGRQJKJJTNJvMJUGJGBJAgH");
        assertThat(fumen.startBoard()).isEqualTo(fumen.pages().get(6).field());
        assertThat(fumen.startBoard().toString().replaceAll("[.\n]", "")).hasSize(6 * 4);
    }

    @Test
    void aPieceThatDoesNotLockIsLeftOut() {
        assertThat(start(page(".........X", FLAT_I))).containsExactly(".........X");
    }

    @Test
    void aPuzzleGivesItsProblem() {
        assertThat(start(page(".........X", FLAT_I, Flag.LOCK, Flag.QUIZ))).containsExactly(".........X");
        assertThat(start(page("....XXXXXX", FLAT_I, Flag.LOCK))).containsExactly("....XXXXXX");
        assertThat(start(page("", FLAT_I, Flag.LOCK, Flag.QUIZ))).containsExactly("IIII......");
    }

    @Test
    void unrelatedPagesGiveTheFirstThatIsNotBlank() {
        assertThat(start(
                        page("", Optional.empty()),
                        page(".........X", FLAT_I, Flag.LOCK),
                        page(".....XX...", FLAT_I, Flag.LOCK)))
                .containsExactly("IIII.....X");
    }

    @Test
    void aGameIsFollowedThroughItsGarbage() {
        Recording game = play(Setup.of(RULES, 1), "hard garbage:2 wait:2s hard left hard");
        assertThat(game.state().board().toString()).contains("X");
        assertThat(Fumen.of(game.replay()).startBoard()).isEqualTo(game.state().board());
    }

    @Test
    void aPageSaysSoIfTheTopOfItsStackIsLeftOut() {
        Recording game = play(Setup.of(RULES, 1).withBoard(RULES.board("X.........\n".repeat(25))), "hard");
        assertThat(Fumen.of(game.replay()).pages())
                .extracting(FumenPage::comment)
                .containsOnly("Rows above 23 are left out; the stack has 25");
    }
}
