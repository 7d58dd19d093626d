package tetris.core.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tetris.core.board.Board;
import tetris.core.rules.Piece;
import tetris.core.rules.Rules;
import tetris.core.search.MoveGenerator;
import tetris.core.search.Placement;
import tetris.core.testing.Games;

/** A fumen's pieces and quizzes, in the engine's terms. */
class FumenPositionTest {
    private static final Board EMPTY = Board.empty(Fumen.WIDTH);
    private static final FumenPiece FLAT_I = new FumenPiece('I', FumenPiece.Turn.SPAWN, 1, 0);

    @ParameterizedTest
    @ValueSource(strings = {"guideline", "nes", "tgm"})
    void everyPlacementGoesToAFumenPieceAndBack(String game) {
        Rules rules = Games.rules(game);
        for (Piece piece : rules.rotation().pieces()) {
            for (Placement placement : MoveGenerator.of(rules).placements(EMPTY, piece)) {
                FumenPiece converted = FumenPiece.of(placement).orElseThrow();
                assertThat(converted.cells()).containsExactlyInAnyOrderElementsOf(placement.cells());
                assertThat(converted.toPlacement(rules)).contains(placement);
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '#Q=[T](I)LJ'          | ....XXXXX. I LJ hold:T
            '#Q=[]()ilj; good luck' | ....XXXXX. I LJ
            '#Q=[T]()IL'           | ....XXXXX. T IL
            'TIO'                  | IIIIXXXXX.
            """)
    void aPuzzleGivesItsQuiz(String comment, String position) {
        assertThat(PositionText.write(fumen(Board.parse("....XXXXX."), comment).start()))
                .isEqualTo(position);
    }

    @Test
    void anOpenerGivesThePiecesThatItLeaves() {
        Fumen opener = fumen(EMPTY, "#Q=[](T)ILJ");
        assertThat(PositionText.write(opener.start())).isEqualTo("IIII...... L J hold:T");
        assertThat(opener.pages().get(0).snapshot().queue()).isEqualTo("TILJ");
    }

    private static Fumen fumen(Board field, String comment) {
        FumenPage page = new FumenPage(field, EMPTY, Optional.of(FLAT_I), comment, FumenPage.USUAL_FLAGS);
        return Fumen.decode(new Fumen(List.of(page)).encode());
    }
}
