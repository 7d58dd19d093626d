package tetris.core.board;

import java.util.List;

/**
 * A place on the field, or the offset between two. Cells sort lowest row first, and left to right.
 *
 * @param x the column, growing to the right
 * @param y the row, growing upward
 */
public record Cell(int x, int y) implements Comparable<Cell> {
    /** Returns where this cell is once some rows have cleared. It must be in none of them. */
    public Cell afterClearing(List<Integer> rows) {
        int clearedUnder = 0;
        for (int row : rows) {
            clearedUnder += row < y ? 1 : 0;
        }
        return new Cell(x, y - clearedUnder);
    }

    @Override
    public int compareTo(Cell other) {
        return y == other.y ? Integer.compare(x, other.x) : Integer.compare(y, other.y);
    }
}
