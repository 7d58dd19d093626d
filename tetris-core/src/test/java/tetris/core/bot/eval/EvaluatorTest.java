package tetris.core.bot.eval;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import tetris.core.GameState;
import tetris.core.Tetris;
import tetris.core.board.Block;
import tetris.core.board.Board;
import tetris.core.bot.Autoplay;
import tetris.core.bot.SearchPlayer;
import tetris.core.rules.Piece;
import tetris.core.rules.Rules;
import tetris.core.search.MoveGenerator;
import tetris.core.search.Placement;
import tetris.core.testing.Any;
import tetris.core.testing.AnyRules;
import tetris.core.testing.Games;

class EvaluatorTest {
    @Property(seed = "1", tries = 60)
    void measuringOnlyAroundAPieceGivesTheScoreOfTheWholeBoard(@ForAll long seed) {
        Random random = new Random(seed);
        Rules rules = AnyRules.of(seed);
        Board board = Any.board(rules, random).cleared();
        if (board.height() < 40) {
            check(rules, board, random);
        }
    }

    @Test
    void andOnStacksWithTSlots() {
        Random random = new Random(1);
        GameState state = Tetris.start(Games.rules("guideline"), 1);
        while (state.pieces() < 60) {
            check(state.rules(), state.board(), random);
            state = Autoplay.place(state, SearchPlayer.withNodes(500));
        }
    }

    private static void check(Rules rules, Board board, Random random) {
        Weights weights = new Weights(feature -> random.nextInt(2001) - 1000);
        Evaluator around = new Evaluator(weights, rules.field());
        Evaluator whole = new Evaluator(weights, rules.field());
        around.load(board);
        for (Piece piece : rules.rotation().pieces()) {
            for (Placement move : MoveGenerator.of(rules).placements(board, piece)) {
                Board after = board.with(move.shape(), move.x(), move.y(), Block.GARBAGE)
                        .cleared();
                around.stack.remove(around.stack.place(move.shape(), move.left(), move.bottom()));
                whole.load(after);
                assertThat(around.score(1, 2, 0)).as(after::toString).isEqualTo(whole.score(1, 2, 0));
            }
        }
    }
}
