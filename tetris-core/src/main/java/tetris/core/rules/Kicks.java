package tetris.core.rules;

import java.util.Collections;
import java.util.List;
import java.util.Objects;
import tetris.core.board.Cell;

/**
 * Wall kicks: the offsets that a rotation tries, in order, when the rotated piece does not fit. A rotation has at most
 * 32 kicks, each of at most 8 cells in either direction.
 *
 * @param byTurn one list for each pair of orientations; the kicks from one orientation to another are at index {@code 4
 *     * from + to}
 */
public record Kicks(List<List<Cell>> byTurn) {
    /** No kicks for any rotation. */
    public static final Kicks NONE = new Kicks(Collections.nCopies(Piece.MAX_SHAPES * Piece.MAX_SHAPES, List.of()));

    private static final int MAX_KICKS = 32;
    private static final int MAX_OFFSET = 8;
    static final String ORIENTATION_NAMES = "0R2L";

    /** Refuses kicks that are too many or too far, or that belong to no rotation. */
    public Kicks {
        byTurn = byTurn.stream().<List<Cell>>map(List::copyOf).toList();
        RuleKey.KICKS.require(byTurn.size() == Piece.MAX_SHAPES * Piece.MAX_SHAPES, byTurn);
        for (int turn = 0; turn < byTurn.size(); turn++) {
            RuleKey.KICKS.require(
                    isRotation(turn)
                            ? accepts(byTurn.get(turn))
                            : byTurn.get(turn).isEmpty(),
                    byTurn.get(turn));
        }
    }

    /** Returns the kicks of the rotation from one orientation to another, each an index from 0 to 3. */
    public List<Cell> of(int from, int to) {
        return byTurn.get(Piece.MAX_SHAPES * from + Objects.checkIndex(to, Piece.MAX_SHAPES));
    }

    static boolean accepts(List<Cell> offsets) {
        return offsets.size() <= MAX_KICKS && offsets.stream().allMatch(kick -> isNear(kick.x()) && isNear(kick.y()));
    }

    private static boolean isNear(int offset) {
        return offset >= -MAX_OFFSET && offset <= MAX_OFFSET;
    }

    static boolean isRotation(int index) {
        return index / Piece.MAX_SHAPES != index % Piece.MAX_SHAPES;
    }

    /** Names an index of {@link #byTurn} as players do: {@code 0R} is clockwise from the spawn orientation. */
    static String rotationName(int index) {
        return "" + ORIENTATION_NAMES.charAt(index / Piece.MAX_SHAPES)
                + ORIENTATION_NAMES.charAt(index % Piece.MAX_SHAPES);
    }
}
