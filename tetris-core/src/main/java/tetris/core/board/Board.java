package tetris.core.board;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import tetris.core.collect.Bits;

/**
 * The stack of locked blocks: an immutable value with walls and a floor. It has no ceiling, which the rules set,
 * but is never higher than {@link #MAX_HEIGHT}. Each row is a {@code long} whose bit x is column x.
 */
public final class Board {
    /** The narrowest board. */
    public static final int MIN_WIDTH = 4;

    /** The widest board. */
    public static final int MAX_WIDTH = Long.SIZE;

    /** The highest stack, which is far above any field's ceiling. */
    public static final int MAX_HEIGHT = 1000;

    private final int width;

    /** Floor first. The last row is never empty, so equal stacks have equal arrays. */
    private final long[] rows;

    /**
     * One packed {@link Block} for each cell. It is kept apart from {@link #rows}, which is all that collisions read.
     */
    private final byte[] blocks;

    /** False for a {@linkplain #colourless() colourless} board, whose {@link #blocks} is empty. */
    private final boolean coloured;

    private Board(int width, long[] rows, byte[] blocks, boolean coloured) {
        this.width = width;
        this.rows = rows;
        this.blocks = blocks;
        this.coloured = coloured;
    }

    static Board trimmed(int width, long[] rows, byte[] blocks, boolean coloured) {
        int height = rows.length;
        while (height > 0 && rows[height - 1] == 0) {
            height--;
        }
        checkHeight(height);
        return height == rows.length
                ? new Board(width, rows, blocks, coloured)
                : new Board(
                        width,
                        Arrays.copyOf(rows, height),
                        Arrays.copyOf(blocks, coloured ? height * width : 0),
                        coloured);
    }

    static void checkWidth(int width) {
        if (width < MIN_WIDTH || width > MAX_WIDTH) {
            throw new IllegalArgumentException(
                    "width: expected " + MIN_WIDTH + " to " + MAX_WIDTH + " columns, not " + width);
        }
    }

    private static void checkHeight(long height) {
        if (height > MAX_HEIGHT) {
            throw new IllegalArgumentException("height: expected at most " + MAX_HEIGHT + " rows, not " + height);
        }
    }

    /** Returns a board with no blocks, from {@link #MIN_WIDTH} to {@link #MAX_WIDTH} columns wide. */
    public static Board empty(int width) {
        return ofRows(width);
    }

    /**
     * Returns a board of garbage blocks from its rows as bits, floor first. The array is copied.
     *
     * @throws IllegalArgumentException if the width is out of range, or a row has a bit beyond it
     */
    public static Board ofRows(int width, long... rows) {
        checkWidth(width);
        long[] copy = rows.clone();
        byte[] blocks = new byte[copy.length * width];
        for (int y = 0; y < copy.length; y++) {
            if ((copy[y] & ~fullRow(width)) != 0) {
                throw new IllegalArgumentException("rows: row " + y + " is wider than " + width + " columns");
            }
            paint(blocks, y * width, copy[y], Block.GARBAGE.packed());
        }
        return trimmed(width, copy, blocks, true);
    }

    /**
     * Reads board text: one row to a line, top first, resting on the floor. {@code .} or {@code _} is empty; a letter
     * or {@code #} is filled. The first row sets the width. The text may be framed as forums and chats frame it, with
     * comments, walls, row numbers, code fences, quote marks, spaces between cells or emoji squares.
     *
     * @throws IllegalArgumentException naming the line that is wrong
     */
    public static Board parse(String text) {
        return BoardText.read(text);
    }

    /**
     * Reads board text that must have the given width and no letters but the capitals in {@code pieces} and {@code X}.
     * {@code G} is garbage too, unless it is in {@code pieces}.
     *
     * @throws IllegalArgumentException naming the line that is wrong
     */
    public static Board parse(String text, int width, String pieces) {
        return BoardText.read(text, width, pieces);
    }

    /**
     * Returns this board without its letters and colours, which is much cheaper to search with. Every block reads as
     * garbage, on it and on all boards made from it, and it equals only other colourless boards.
     */
    public Board colourless() {
        return coloured ? new Board(width, rows, new byte[0], false) : this;
    }

    /** Returns the number of columns. */
    public int width() {
        return width;
    }

    /** Returns the number of rows up to and including the highest block. */
    public int height() {
        return rows.length;
    }

    /** Returns whether there are no blocks. */
    public boolean isEmpty() {
        return rows.length == 0;
    }

    /** Returns row {@code y} as bits; 0 above the stack and below the floor. */
    public long row(int y) {
        return y >= 0 && y < rows.length ? rows[y] : 0;
    }

    /** Returns whether a cell is taken. The walls and the floor count as taken. */
    public boolean isBlocked(int x, int y) {
        return x < 0 || x >= width || y < 0 || (row(y) & bit(x)) != 0;
    }

    /** Returns the block in a cell, if there is one. */
    public Optional<Block> block(int x, int y) {
        return x >= 0 && x < width && y >= 0 && isBlocked(x, y)
                ? Optional.of(coloured ? Block.unpacked(blocks[y * width + x]) : Block.GARBAGE)
                : Optional.empty();
    }

    /** Returns whether a shape anchored at (x, y) is between the walls, above the floor and clear of the stack. */
    public boolean fits(Shape shape, int x, int y) {
        int left = x + shape.left();
        int bottom = y + shape.bottom();
        return encloses(shape, left, y) && !overlaps(shape, left, bottom);
    }

    /**
     * Returns how many rows a shape that is anchored at (x, y) can fall.
     *
     * @throws IllegalArgumentException if the shape reaches into a wall or the floor
     */
    public int dropDistance(Shape shape, int x, int y) {
        int left = x + shape.left();
        int start = y + shape.bottom();
        if (!encloses(shape, left, y)) {
            throw outside(x, y);
        }
        int bottom = Math.min(start, rows.length);
        while (bottom > 0 && !overlaps(shape, left, bottom - 1)) {
            bottom--;
        }
        return start - bottom;
    }

    private boolean encloses(Shape shape, int left, int y) {
        return left >= 0 && y >= -shape.bottom() && left <= width - shape.width();
    }

    private static IllegalArgumentException outside(int x, int y) {
        return new IllegalArgumentException("a shape at " + x + "," + y + " is outside the board");
    }

    private boolean overlaps(Shape shape, int left, int bottom) {
        int shared = Math.min(shape.height(), rows.length - bottom);
        for (int i = 0; i < shared; i++) {
            if ((rows[bottom + i] & (shape.row(i) << left)) != 0) {
                return true;
            }
        }
        return false;
    }

    /**
     * Returns this board with a shape stamped on it, over whatever is there. No rows are cleared.
     *
     * @throws IllegalArgumentException if the shape reaches into a wall or the floor
     */
    public Board with(Shape shape, int x, int y, Block block) {
        int left = x + shape.left();
        int bottom = y + shape.bottom();
        if (!encloses(shape, left, y)) {
            throw outside(x, y);
        }
        checkHeight((long) bottom + shape.height());
        int height = Math.max(rows.length, bottom + shape.height());
        long[] newRows = Arrays.copyOf(rows, height);
        for (int i = 0; i < shape.height(); i++) {
            newRows[bottom + i] |= shape.row(i) << left;
        }
        return new Board(width, newRows, coloured ? painted(height, shape, left, bottom, block) : blocks, coloured);
    }

    private byte[] painted(int height, Shape shape, int left, int bottom, Block block) {
        byte[] newBlocks = Arrays.copyOf(blocks, height * width);
        for (int i = 0; i < shape.height(); i++) {
            paint(newBlocks, (bottom + i) * width, shape.row(i) << left, block.packed());
        }
        return newBlocks;
    }

    /** Returns the y of each full row, lowest first. */
    public List<Integer> fullRows() {
        List<Integer> full = new ArrayList<>();
        for (int y = 0; y < rows.length; y++) {
            if (rows[y] == fullRow(width)) {
                full.add(y);
            }
        }
        return List.copyOf(full);
    }

    /** Returns the size of {@link #fullRows()} without making the list. */
    public int fullRowCount() {
        long full = fullRow(width);
        int count = 0;
        for (long row : rows) {
            count += row == full ? 1 : 0;
        }
        return count;
    }

    /** Returns this board without its full rows; the rows above them drop. */
    public Board cleared() {
        int height = rows.length - fullRowCount();
        if (height == rows.length) {
            return this;
        }
        long[] newRows = new long[height];
        byte[] newBlocks = coloured ? new byte[height * width] : blocks;
        for (int from = 0, to = 0; to < height; from++) {
            if (rows[from] != fullRow(width)) {
                if (coloured) {
                    System.arraycopy(blocks, from * width, newBlocks, to * width, width);
                }
                newRows[to++] = rows[from];
            }
        }
        return trimmed(width, newRows, newBlocks, coloured);
    }

    /** Returns this board pushed up by a row of garbage that has a hole in the given column, counted from 0. */
    public Board withGarbage(int hole) {
        if (hole < 0 || hole >= width) {
            throw new IllegalArgumentException("hole: expected a column from 0 to " + (width - 1) + ", not " + hole);
        }
        checkHeight(rows.length + 1L);
        long[] newRows = new long[rows.length + 1];
        System.arraycopy(rows, 0, newRows, 1, rows.length);
        newRows[0] = fullRow(width) & ~bit(hole);
        if (!coloured) {
            return new Board(width, newRows, blocks, false);
        }
        byte[] newBlocks = new byte[blocks.length + width];
        System.arraycopy(blocks, 0, newBlocks, width, blocks.length);
        paint(newBlocks, 0, newRows[0], Block.GARBAGE.packed());
        return new Board(width, newRows, newBlocks, true);
    }

    private static void paint(byte[] blocks, int rowStart, long cells, byte block) {
        for (long rest = cells; rest != 0; rest = Bits.withoutLowestBit(rest)) {
            blocks[rowStart + Long.numberOfTrailingZeros(rest)] = block;
        }
    }

    static long bit(int column) {
        return 1L << column;
    }

    private static long fullRow(int width) {
        return -1L >>> (Long.SIZE - width);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Board board
                && width == board.width
                && coloured == board.coloured
                && Arrays.equals(rows, board.rows)
                && Arrays.equals(blocks, board.blocks);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(rows);
    }

    /** Returns the rows of the board text, from the highest block down. An empty board has none. */
    public List<String> textRows() {
        return textRows(0, List.of(), '.');
    }

    /**
     * Returns the rows of the board text, top first, with a piece drawn over the stack.
     *
     * @param minHeight the fewest rows; there are more if the stack or the piece is higher
     * @param piece the cells to draw as {@code mark}
     */
    public List<String> textRows(int minHeight, List<Cell> piece, char mark) {
        return BoardText.write(this, minHeight, piece, mark);
    }

    /**
     * Returns the board text, from the highest block down, each row ending in a line feed. An empty board is one empty
     * row. {@link #parse(String)} gives back the same cells with the same letters; the text omits colours.
     */
    @Override
    public String toString() {
        return String.join("\n", textRows(1, List.of(), '.')) + "\n";
    }
}
