package tetris.core.bot.eval;

/** Measures, for each of the top rows of a dig's garbage, the further rows that must clear before it can. */
public final class GarbageCover {
    /** How many rows of garbage are measured. */
    public static final int DEPTH = 4;

    private final ColumnBoard stack;
    private final int[] rows = new int[DEPTH];
    private final int[] gaps = new int[DEPTH];

    public GarbageCover(ColumnBoard stack) {
        this.stack = stack;
    }

    /** Measures a stack whose lowest rows are garbage, and returns for how many of them it did. */
    public int measure(int garbage) {
        int measured = Math.max(0, Math.min(garbage, DEPTH));
        long counted = ColumnBoard.rowsBelow(Math.max(0, garbage));
        for (int nth = 0; nth < measured; nth++) {
            long covering = rowsCovering(1L << (garbage - 1 - nth), counted);
            for (long more = covering; more != 0; more = rowsCovering(more, counted)) {
                counted |= more;
                covering |= more;
            }
            rows[nth] = Long.bitCount(covering);
            gaps[nth] = 0;
            for (int i = 1; i <= stack.width && covering != 0; i++) {
                gaps[nth] += Long.bitCount(covering & ~stack.bits[i]);
            }
        }
        return measured;
    }

    /** Returns how many rows cover a row of garbage, counted from the top one, and cover none before it. */
    public int rows(int nth) {
        return rows[nth];
    }

    /** Returns the empty cells in those rows. */
    public int gaps(int nth) {
        return gaps[nth];
    }

    /** Returns the rows, apart from those already counted, that have a block above an empty cell of the given rows. */
    private long rowsCovering(long covered, long counted) {
        long over = 0;
        for (int i = 1; i <= stack.width; i++) {
            over |= ColumnBoard.above(stack.bits[i], covered & ~stack.bits[i]);
        }
        return over & ~counted;
    }
}
