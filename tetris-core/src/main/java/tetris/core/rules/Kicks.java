package tetris.core.rules;

import java.util.Collections;
import java.util.List;
import java.util.Objects;
import tetris.core.board.Cell;

/**
 * The offsets that a turn tries, in order, when the piece does not fit where it is: at most 32, of at most 8 cells
 * each way.
 *
 * @param byTurn sixteen lists; the turn between two shapes is at {@code 4 * from + to}
 */
public record Kicks(List<List<Cell>> byTurn) {
    /** No kicks for any turn. */
    public static final Kicks NONE = new Kicks(Collections.nCopies(Piece.MAX_SHAPES * Piece.MAX_SHAPES, List.of()));

    private static final int MOST = 32;
    private static final int FARTHEST = 8;
    private static final String SHAPE_NAMES = "0R2L";

    /** Refuses kicks that are too many or too far, or that belong to no turn. */
    public Kicks {
        byTurn = byTurn.stream().<List<Cell>>map(List::copyOf).toList();
        Key.KICKS.require(byTurn.size() == Piece.MAX_SHAPES * Piece.MAX_SHAPES, byTurn);
        for (int turn = 0; turn < byTurn.size(); turn++) {
            Key.KICKS.require(
                    isTurn(turn) ? accepts(byTurn.get(turn)) : byTurn.get(turn).isEmpty(), byTurn.get(turn));
        }
    }

    /** Returns the kicks of the turn from one shape to another, each an index from 0 to 3. */
    public List<Cell> of(int from, int to) {
        return byTurn.get(Piece.MAX_SHAPES * from + Objects.checkIndex(to, Piece.MAX_SHAPES));
    }

    static boolean accepts(List<Cell> offsets) {
        return offsets.size() <= MOST && offsets.stream().allMatch(kick -> isNear(kick.x()) && isNear(kick.y()));
    }

    private static boolean isNear(int offset) {
        return offset >= -FARTHEST && offset <= FARTHEST;
    }

    static boolean isTurn(int index) {
        return index / Piece.MAX_SHAPES != index % Piece.MAX_SHAPES;
    }

    /** Names an index of {@link #byTurn} as players do: {@code 0R} is the first clockwise turn. */
    static String turnName(int index) {
        return "" + SHAPE_NAMES.charAt(index / Piece.MAX_SHAPES) + SHAPE_NAMES.charAt(index % Piece.MAX_SHAPES);
    }
}
