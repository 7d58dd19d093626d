package tetris.core.board;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * One rotation state of a piece, drawn in a box: top row first, {@code /} between rows, {@code #} filled and {@code .}
 * empty, as in {@code .#./###/...}. A position on the field names the shape's <em>anchor</em>: the filled cell drawn as
 * {@code o} if there is one, and otherwise the box's top-left corner.
 */
public final class Shape {
    /** The most rows or columns that a box can have. */
    public static final int MAX_SIZE = 8;

    /** A single cell, for changing a board one cell at a time. */
    public static final Shape ONE_CELL = parse("#");

    private final String drawing;
    private final List<Cell> cells;
    private final List<Cell> junctions;
    private final int boxLeft;
    private final int boxWidth;
    private final int left;
    private final int bottom;
    private final int width;
    private final long[] rows;
    private final long[] columns;

    private Shape(String drawing, List<Cell> cells, int boxLeft, int boxWidth) {
        this.drawing = drawing;
        this.cells = List.copyOf(cells);
        this.boxLeft = boxLeft;
        this.boxWidth = boxWidth;
        int minX = MAX_SIZE;
        int maxX = -MAX_SIZE;
        for (Cell cell : cells) {
            minX = Math.min(minX, cell.x());
            maxX = Math.max(maxX, cell.x());
        }
        left = minX;
        width = maxX - minX + 1;
        bottom = cells.get(cells.size() - 1).y();
        rows = new long[cells.get(0).y() - bottom + 1];
        columns = new long[width];
        for (Cell cell : cells) {
            rows[cell.y() - bottom] |= Board.bit(cell.x() - left);
            columns[cell.x() - left] |= Board.bit(cell.y() - bottom);
        }
        List<Cell> found = new ArrayList<>();
        for (Cell cell : cells) {
            if (neighbours(cell.x(), cell.y()) == 3) {
                found.add(cell);
            }
        }
        junctions = List.copyOf(found);
    }

    /**
     * Reads a drawing.
     *
     * @throws IllegalArgumentException unless it is a rectangle of at most {@link #MAX_SIZE} each way, with at least
     *     one filled cell and at most one {@code o}
     */
    public static Shape parse(String text) {
        String drawing = text.toLowerCase(Locale.ROOT);
        String[] lines = drawing.split("/", -1);
        int boxWidth = lines[0].length();
        int mark = drawing.indexOf('o');
        require(lines.length <= MAX_SIZE && boxWidth <= MAX_SIZE, "at most " + MAX_SIZE + " cells each way");
        require(mark == drawing.lastIndexOf('o'), "at most one o");
        int anchorColumn = Math.max(mark, 0) % (boxWidth + 1);
        int anchorRow = Math.max(mark, 0) / (boxWidth + 1);
        List<Cell> cells = new ArrayList<>();
        for (int row = 0; row < lines.length; row++) {
            require(lines[row].length() == boxWidth, "rows of equal length");
            for (int column = 0; column < boxWidth; column++) {
                char cell = lines[row].charAt(column);
                require(cell == '.' || cell == '#' || cell == 'o', "only '#', '.', 'o' and '/'");
                if (cell != '.') {
                    cells.add(new Cell(column - anchorColumn, anchorRow - row));
                }
            }
        }
        require(!cells.isEmpty(), "a filled cell");
        return new Shape(drawing, cells, -anchorColumn, boxWidth);
    }

    private static void require(boolean holds, String expected) {
        if (!holds) {
            throw new IllegalArgumentException("a shape has " + expected);
        }
    }

    /** Returns the filled cells as offsets from the anchor, top row first and left to right. */
    public List<Cell> cells() {
        return cells;
    }

    /** Returns whether the cell at an offset from the anchor is filled. */
    public boolean has(int x, int y) {
        return y >= bottom
                && y < bottom + rows.length
                && x >= left
                && x < left + width
                && (rows[y - bottom] & Board.bit(x - left)) != 0;
    }

    /** Returns whether another shape has the same filled cells, wherever its box and anchor put them. */
    public boolean hasCellsOf(Shape other) {
        return Arrays.equals(rows, other.rows);
    }

    /** Returns those {@link #cells()} that share a side with exactly three others, as the middle of a T does. */
    public List<Cell> junctions() {
        return junctions;
    }

    private int neighbours(int x, int y) {
        return (has(x - 1, y) ? 1 : 0) + (has(x + 1, y) ? 1 : 0) + (has(x, y - 1) ? 1 : 0) + (has(x, y + 1) ? 1 : 0);
    }

    /** Returns the offset from the anchor to the leftmost filled column. */
    public int left() {
        return left;
    }

    /** Returns the offset from the anchor to the lowest filled row. */
    public int bottom() {
        return bottom;
    }

    /** Returns how many columns the filled cells span. */
    public int width() {
        return width;
    }

    /** Returns how many rows the filled cells span. */
    public int height() {
        return rows.length;
    }

    /** Returns one of the {@link #height()} rows as bits. Row 0 is the lowest, and bit 0 the leftmost filled column. */
    public long row(int index) {
        return rows[index];
    }

    /** Returns one of the {@link #width()} columns as bits. Column 0 is the leftmost, and bit 0 the lowest filled row. */
    public long column(int index) {
        return columns[index];
    }

    /** Returns the offset from the anchor to the box's left edge. */
    public int boxLeft() {
        return boxLeft;
    }

    /** Returns the width of the box, empty columns included. */
    public int boxWidth() {
        return boxWidth;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Shape shape && drawing.equals(shape.drawing);
    }

    @Override
    public int hashCode() {
        return drawing.hashCode();
    }

    /** Returns the drawing, which {@link #parse} reads back. */
    @Override
    public String toString() {
        return drawing;
    }
}
