package tetris.core.search;

import java.util.List;
import java.util.Objects;
import tetris.core.board.Cell;
import tetris.core.board.Shape;
import tetris.core.rules.Piece;
import tetris.core.rules.Spin;

/**
 * A piece somewhere on the field.
 *
 * @param piece which one
 * @param turn its rotation state, as an index into {@link Piece#shapes()}
 * @param x the column of the shape's anchor
 * @param y the row of the shape's anchor
 * @param spin the spin that its last move earned; any shift or fall resets it to {@link Spin#NONE}
 */
public record Placement(Piece piece, int turn, int x, int y, Spin spin) {
    /** Refuses a rotation that the piece does not have. */
    public Placement {
        Objects.requireNonNull(spin, "spin");
        if (turn < 0 || turn >= piece.shapes().size()) {
            throw new IllegalArgumentException("turn: piece " + piece + " has no shape " + turn);
        }
    }

    /** Makes a placement without a spin. */
    public Placement(Piece piece, int turn, int x, int y) {
        this(piece, turn, x, y, Spin.NONE);
    }

    /** Returns the piece's shape in this rotation. */
    public Shape shape() {
        return piece.shape(turn);
    }

    /** Returns the cells that it covers, top row first and left to right. */
    public List<Cell> cells() {
        return shape().cells().stream()
                .map(cell -> new Cell(x + cell.x(), y + cell.y()))
                .toList();
    }

    /** Returns the leftmost column that it covers. */
    public int left() {
        return x + shape().left();
    }

    /** Returns the lowest row that it covers. */
    public int bottom() {
        return y + shape().bottom();
    }

    /** Returns the highest row that it covers. */
    public int top() {
        return bottom() + shape().height() - 1;
    }

    /** Returns whether it covers the same cells as another, whatever their rotations and spins. */
    public boolean hasCellsOf(Placement other) {
        return left() == other.left() && bottom() == other.bottom() && shape().hasCellsOf(other.shape());
    }

    /**
     * Returns the canonical form of this move: the same cells and spin, in the piece's first rotation that has their
     * shape. An S, for one, covers the same cells in rotations 0 and 2, and its canonical form uses 0.
     *
     * <p>Whatever offers or chooses a move gives this form, so moves can be compared with {@code equals}. The piece in
     * play, events and a replay's landings keep the rotation that the piece really had.
     */
    public Placement canonical() {
        Shape shape = shape();
        for (int first = 0; first < turn; first++) {
            Shape same = piece.shape(first);
            if (same.hasCellsOf(shape)) {
                return new Placement(piece, first, left() - same.left(), bottom() - same.bottom(), spin);
            }
        }
        return this;
    }

    /** Returns it moved, whether or not it fits there. Moving by nothing keeps its spin. */
    public Placement moved(int dx, int dy) {
        return dx == 0 && dy == 0 ? this : new Placement(piece, turn, x + dx, y + dy);
    }
}
