package tetris.core.bot;

/**
 * Something that the {@link SearchPlayer} measures, with its weight in each {@link Style}. A line of play is worth the
 * weighted features of each of its moves, plus those of the stack that it ends with.
 */
public enum Feature {
    // Weights are for ATTACK, DIG, SCORE, SURVIVE and RUSH, and come from the tuner in tetris-bench.

    /** Of a move: rows of attack. */
    ATTACK(200, 0, 0, 0, 0),
    /** Of a move: one row cleared without a spin. */
    SINGLE(-250, 0, -150, 0, 0),
    /** Of a move: two rows cleared without a spin. */
    DOUBLE(-400, 0, -200, 0, 0),
    /** Of a move: three rows cleared without a spin. */
    TRIPLE(-500, 0, -200, 0, 0),
    /** Of a move: four rows or more. */
    TETRIS(-350, 0, 800, 0, 0),
    /** Of a move: rows cleared with a spin. */
    SPIN_ROWS(-130, 0, 0, 0, 0),
    /** Of a move: a piece that could spin, used without clearing by one. */
    WASTED_SPIN(-250, 0, 0, 0, 0),
    /** Of a move: the end of a back-to-back chain. */
    BROKEN_CHAIN(-100, 0, 0, 0, 0),
    /** Of a move: the row that the piece lands in. */
    LANDING(-3, -11, -15, -40, -40),
    /** Of a move: rows of a dig's garbage cleared. */
    DUG(0, 90, 0, 0, 0),
    /** Of a move: other rows cleared in a dig. */
    WASTED_ROWS(0, -221, 0, 0, 0),

    /** The highest column, waiting garbage included. */
    HEIGHT(-15, -28, -5, -5, -5),
    /** The square of how far that is above half the field. */
    HIGH(-10, -1, -15, -15, -15),
    /** The square of how far that is above three quarters of the field. */
    DANGER(-100, -100, -100, -100, -100),
    /** Filled cells, for each ten columns. */
    CELLS(1, -20, 0, 0, 0),
    /** How far the middle columns stand above the outer ones. */
    MOUND(-2, 0, 0, 0, 15),
    /** Steps up on the way from the middle to a wall, which a fast piece cannot climb. */
    CLIMBS(0, 0, 0, 0, -80),
    /** Filled beside empty. */
    ROW_TRANSITIONS(-25, -93, -25, -45, -45),
    /** Filled above or below empty. */
    COLUMN_TRANSITIONS(-40, -45, -80, -90, -90),
    /** Covered cells that are shut in from both sides. */
    HOLES(-200, -15, -150, -80, -80),
    /** Covered cells that are open to one side. */
    OVERHANGS(-130, -19, -120, -60, -60),
    /** Rows with a covered cell. */
    ROWS_WITH_HOLES(-120, -129, -200, -120, -120),
    /** Filled cells above a covered one, up to six a column. */
    COVER(-20, 1, -15, -8, -8),
    /** Steps between neighbouring columns, the well apart. */
    BUMPS(-15, -3, -15, -5, -5),
    /** The squares of those steps. */
    CLIFFS(-5, -4, -4, -2, -2),
    /** Neighbouring columns of equal height. */
    FLATS(5, 0, 5, 0, 0),
    /** Columns, the well apart, that are two below both neighbours. */
    DIPS(-30, -11, -50, -30, -30),
    /** Rows beyond two in such columns, which only an I fills. */
    PITS(-60, -56, -80, -60, -60),
    /** How uneven the surface is between the black and white squares of a chessboard. */
    PARITY(-8, 0, -3, 0, 0),
    /** Rows, up to four, that lack only the cell in the well, which is the lowest column. */
    READY_ROWS(45, 0, 90, 0, 0),
    /** How far the well is below its lower neighbour. */
    WELL_DEPTH(15, -39, 25, -30, -30),
    /** The well is at a wall. */
    WELL_AT_WALL(-80, 0, 100, 0, 0),
    /** The well is one column from a wall. */
    WELL_NEAR_WALL(-40, 0, -20, 0, 0),
    /** The well's neighbours are level, so that one overhang makes a T slot. */
    NOTCH(40, 0, 0, 0, 0),
    /** A T slot in which no row is ready. */
    SLOT(230, 0, 0, 0, 0),
    /** A T slot that would clear one row. */
    SLOT_SINGLE(300, 0, 0, 0, 0),
    /** A T slot that would clear two. The rest of the stack is measured as if it had. */
    SLOT_DOUBLE(380, 0, 0, 0, 0),
    /** A T slot that would clear three, likewise. */
    SLOT_TRIPLE(580, 0, 0, 0, 0),
    /** An upright T slot that would clear less than two rows. */
    TWIST(250, 0, 0, 0, 0),
    /** A back-to-back chain is alive. */
    CHAIN(150, 0, 0, 0, 0),
    /** The length of the running combo. */
    COMBO(20, 0, 0, 0, 0),
    /** A piece that can spin is in hold. */
    HELD_SPIN(120, 0, 0, 0, 0),
    /** A piece that can clear four rows is in hold. */
    HELD_LONG(40, 14, 40, 0, 0),

    /** In a dig, the rows that must clear before the top row of garbage can. */
    FIRST_COVER(0, -120, 0, 0, 0),
    /** The empty cells in those rows. */
    FIRST_GAPS(0, -74, 0, 0, 0),
    /** The further rows that must clear before the second can. */
    SECOND_COVER(0, -82, 0, 0, 0),
    /** The empty cells in those rows. */
    SECOND_GAPS(0, -27, 0, 0, 0),
    /** Likewise for the third. */
    THIRD_COVER(0, -36, 0, 0, 0),
    /** The empty cells in those rows. */
    THIRD_GAPS(0, -20, 0, 0, 0),
    /** Likewise for the fourth. */
    FOURTH_COVER(0, -25, 0, 0, 0),
    /** The empty cells in those rows. */
    FOURTH_GAPS(0, -4, 0, 0, 0);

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
