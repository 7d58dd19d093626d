package tetris.core.bot;

import tetris.core.bot.eval.TunedWeights;

/**
 * Something that the {@link SearchPlayer} measures, with a weight in each {@link Style}. A sequence of placements
 * scores the weighted features of each of its moves, plus those of the state that it ends in. Here T stands for any
 * piece that spins by the three-corner rule.
 */
public enum Feature {
    /** Of a move: rows of attack. */
    ATTACK,
    /** Of a move: one row cleared without a spin. */
    SINGLE,
    /** Of a move: two rows cleared without a spin. */
    DOUBLE,
    /** Of a move: three rows cleared without a spin. */
    TRIPLE,
    /** Of a move: four rows or more. */
    TETRIS,
    /** Of a move: rows cleared with a spin. */
    SPIN_ROWS,
    /** Of a move: a T-spin single, which uses up a T for half the attack of a double. */
    SPIN_SINGLE,
    /** Of a move: a mini spin that clears rows, by any piece. It sends little, but keeps back-to-back. */
    MINI_SPIN,
    /** Of a move: such a mini spin that uses up a T. */
    T_MINI,
    /** Of a move: a T that clears no rows by a spin. */
    WASTED_T,
    /** Of a move: the end of a back-to-back chain. */
    BACK_TO_BACK_BROKEN,
    /** Of a move: the row that the piece lands in. */
    LANDING,
    /** Of a move: rows of garbage cleared in a dig. */
    DUG,
    /** Of a move: other rows cleared in a dig. */
    WASTED_ROWS,

    /** The highest column, waiting garbage included. */
    HEIGHT,
    /** The square of how far the highest column is above half the field. */
    ABOVE_HALF,
    /** The square of how far the highest column is above three quarters of the field. */
    ABOVE_THREE_QUARTERS,
    /** Filled cells, for each ten columns. */
    CELLS,
    /** How far the middle columns stand above the outer ones. */
    MOUND,
    /** Steps up on the way from the middle to a wall, which a fast piece cannot climb. */
    CLIMBS,
    /** Filled cells beside empty ones. */
    ROW_TRANSITIONS,
    /** Filled cells above or below empty ones. */
    COLUMN_TRANSITIONS,
    /** Covered cells that are shut in from both sides. */
    HOLES,
    /** Covered cells that are open to one side. */
    OVERHANGS,
    /** Rows with a covered cell. */
    ROWS_WITH_HOLES,
    /** Filled cells above a covered one, up to six a column. */
    COVER,
    /** Height differences between neighbouring columns, leaving out the well, which is the lowest column. */
    BUMPINESS,
    /** The squares of those differences. */
    BUMPINESS_SQUARED,
    /** Neighbouring columns of equal height. */
    FLATS,
    /** Columns other than the well that are two or more rows below both neighbours. */
    DIPS,
    /** The depth of such columns beyond two rows, which only an I can fill. */
    PITS,
    /** How uneven the surface is between the black and white squares of a chessboard. */
    PARITY,
    /** Rows, up to four, that lack only the cell in the well. */
    READY_ROWS,
    /** How far the well is below its lower neighbour. */
    WELL_DEPTH,
    /** The well is at a wall. */
    WELL_AT_WALL,
    /** The well is one column from a wall. */
    WELL_NEAR_WALL,
    /** The well's neighbours are level, so that one overhang makes a T-slot. */
    NOTCH,
    /** A T-slot in which no row is ready. */
    SLOT,
    /** A T-slot that would clear one row. */
    SLOT_SINGLE,
    /** A T-slot that would clear two rows. The rest of the stack is measured as it would be after that spin. */
    SLOT_DOUBLE,
    /** A T-slot that would clear three rows, measured in the same way. */
    SLOT_TRIPLE,
    /** An upright T-slot that would clear less than two rows. */
    UPRIGHT_SLOT,
    /** A back-to-back chain is alive. */
    BACK_TO_BACK,
    /** The length of that chain, up to the length at which it starts to charge a surge. */
    SURGE_PROGRESS,
    /** The rows that the chain would send as a surge if it broke now. */
    SURGE,
    /** The length of the running combo. */
    COMBO,
    /** Where a combo multiplies attack, the rows that the running one would add to a tetris. */
    COMBO_MULTIPLIER,
    /** A T is in hold. */
    T_IN_HOLD,
    /** A piece that can clear four rows is in hold. */
    I_IN_HOLD,

    /** In a dig, the rows that must clear before the top row of garbage can. */
    FIRST_COVER,
    /** The empty cells in those rows. */
    FIRST_GAPS,
    /** The further rows that must clear before the second row of garbage can. */
    SECOND_COVER,
    /** The empty cells in those rows. */
    SECOND_GAPS,
    /** The same for the third row of garbage. */
    THIRD_COVER,
    /** The empty cells in those rows. */
    THIRD_GAPS,
    /** The same for the fourth row of garbage. */
    FOURTH_COVER,
    /** The empty cells in those rows. */
    FOURTH_GAPS;

    /** Returns the tuned weight of one unit of this feature in a style. */
    public int weight(Style style) {
        return TunedWeights.of(this, style);
    }
}
