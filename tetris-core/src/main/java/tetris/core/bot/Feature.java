package tetris.core.bot;

/**
 * Something that the {@link SearchPlayer} measures, with its weight in each {@link Style}. A line of play is worth the
 * weighted features of each of its moves, plus those of the stack that it ends with.
 */
public enum Feature {
    // Weights are for ATTACK, DIG, SCORE, SURVIVE and RUSH, and come from the tuner in tetris-bench.

    /** Of a move: rows of attack. */
    ATTACK(257, 0, 0, 0, 0),
    /** Of a move: one row cleared without a spin. */
    SINGLE(-202, 0, -149, 0, 0),
    /** Of a move: two rows cleared without a spin. */
    DOUBLE(-343, 0, -183, 0, 0),
    /** Of a move: three rows cleared without a spin. */
    TRIPLE(-344, 0, -150, 0, 0),
    /** Of a move: four rows or more. */
    TETRIS(-393, 0, 749, 0, 0),
    /** Of a move: rows cleared with a spin. */
    SPIN_ROWS(-84, 0, 0, 0, 0),
    /** Of a move: a spin that clears only one row, which spends a T on half of what it could send. */
    SPIN_SINGLE(-400, 0, 0, 0, 0),
    /** Of a move: a piece that could spin, used without clearing by one. */
    WASTED_SPIN(-329, 0, 0, 0, 0),
    /** Of a move: the end of a back-to-back chain. */
    BROKEN_CHAIN(-74, 0, 0, 0, 0),
    /** Of a move: the row that the piece lands in. */
    LANDING(-4, -11, -13, -39, -33),
    /** Of a move: rows of a dig's garbage cleared. */
    DUG(0, 54, 0, 0, 0),
    /** Of a move: other rows cleared in a dig. */
    WASTED_ROWS(0, -261, 0, 0, 0),

    /** The highest column, waiting garbage included. */
    HEIGHT(-10, -76, -6, -6, -7),
    /** The square of how far that is above half the field. */
    HIGH(-13, -1, -22, -15, -13),
    /** The square of how far that is above three quarters of the field. */
    DANGER(-136, -129, -95, -102, -96),
    /** Filled cells, for each ten columns. */
    CELLS(1, -27, 0, 0, 0),
    /** How far the middle columns stand above the outer ones. */
    MOUND(-2, 0, 0, 0, 18),
    /** Steps up on the way from the middle to a wall, which a fast piece cannot climb. */
    CLIMBS(0, 0, 0, 0, -68),
    /** Filled beside empty. */
    ROW_TRANSITIONS(-58, -121, -39, -49, -58),
    /** Filled above or below empty. */
    COLUMN_TRANSITIONS(-25, -104, -87, -83, -111),
    /** Covered cells that are shut in from both sides. */
    HOLES(-157, -14, -115, -65, -72),
    /** Covered cells that are open to one side. */
    OVERHANGS(-90, -22, -108, -74, -56),
    /** Rows with a covered cell. */
    ROWS_WITH_HOLES(-75, -102, -166, -89, -130),
    /** Filled cells above a covered one, up to six a column. */
    COVER(-11, -4, -20, -9, -8),
    /** Steps between neighbouring columns, the well apart. */
    BUMPS(-13, -3, -8, -4, -5),
    /** The squares of those steps. */
    CLIFFS(-4, -2, 0, -2, -1),
    /** Neighbouring columns of equal height. */
    FLATS(2, 0, 0, 0, 0),
    /** Columns, the well apart, that are two below both neighbours. */
    DIPS(-27, -18, -62, -37, -46),
    /** Rows beyond two in such columns, which only an I fills. */
    PITS(-60, -52, -52, -59, -52),
    /** How uneven the surface is between the black and white squares of a chessboard. */
    PARITY(-10, 0, -4, 0, 0),
    /** Rows, up to four, that lack only the cell in the well, which is the lowest column. */
    READY_ROWS(56, 0, 90, 0, 0),
    /** How far the well is below its lower neighbour. */
    WELL_DEPTH(27, -53, 10, -68, -57),
    /** The well is at a wall. */
    WELL_AT_WALL(-71, 0, 105, 0, 0),
    /** The well is one column from a wall. */
    WELL_NEAR_WALL(-17, 0, -21, 0, 0),
    /** The well's neighbours are level, so that one overhang makes a T slot. */
    NOTCH(55, 0, 0, 0, 0),
    /** A T slot in which no row is ready. */
    SLOT(271, 0, 0, 0, 0),
    /** A T slot that would clear one row. */
    SLOT_SINGLE(411, 0, 0, 0, 0),
    /** A T slot that would clear two. The rest of the stack is measured as if it had. */
    SLOT_DOUBLE(656, 0, 0, 0, 0),
    /** A T slot that would clear three, likewise. */
    SLOT_TRIPLE(836, 0, 0, 0, 0),
    /** An upright T slot that would clear less than two rows. */
    TWIST(354, 0, 0, 0, 0),
    /** A back-to-back chain is alive. */
    CHAIN(152, 0, 0, 0, 0),
    /** The length of the running combo. */
    COMBO(21, 0, 0, 0, 0),
    /** A piece that can spin is in hold. */
    HELD_SPIN(106, 0, 0, 0, 0),
    /** A piece that can clear four rows is in hold. */
    HELD_LONG(42, 22, 45, 0, 0),

    /** In a dig, the rows that must clear before the top row of garbage can. */
    FIRST_COVER(0, -57, 0, 0, 0),
    /** The empty cells in those rows. */
    FIRST_GAPS(0, -141, 0, 0, 0),
    /** The further rows that must clear before the second can. */
    SECOND_COVER(0, -42, 0, 0, 0),
    /** The empty cells in those rows. */
    SECOND_GAPS(0, -58, 0, 0, 0),
    /** Likewise for the third. */
    THIRD_COVER(0, -20, 0, 0, 0),
    /** The empty cells in those rows. */
    THIRD_GAPS(0, -24, 0, 0, 0),
    /** Likewise for the fourth. */
    FOURTH_COVER(0, -32, 0, 0, 0),
    /** The empty cells in those rows. */
    FOURTH_GAPS(0, -3, 0, 0, 0);

    private final int attack;
    private final int dig;
    private final int score;
    private final int survive;
    private final int rush;

    Feature(int attack, int dig, int score, int survive, int rush) {
        this.attack = attack;
        this.dig = dig;
        this.score = score;
        this.survive = survive;
        this.rush = rush;
    }

    /** Returns what one of it is worth in a style. */
    public int weight(Style style) {
        return switch (style) {
            case ATTACK -> attack;
            case DIG -> dig;
            case SCORE -> score;
            case SURVIVE -> survive;
            case RUSH -> rush;
        };
    }
}
