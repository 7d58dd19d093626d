package tetris.core.bot.network;

import java.util.stream.IntStream;
import tetris.core.board.Board;
import tetris.core.bot.eval.ColumnBoard;
import tetris.core.bot.eval.Context;
import tetris.core.bot.eval.GarbageCover;
import tetris.core.search.HoldQueue;
import tetris.core.search.Placement;

/**
 * Describes a state to a {@link Network}, as the numbers of the inputs that are on. Each input is one value of one small
 * pattern, such as "column 3 is 7 high" or "some row is {@code ###..#####}", so a placement changes few of them. After a
 * change here, the networks must be trained again.
 */
public final class Inputs {
    /** The only width of field that can be described. */
    public static final int WIDTH = 10;

    static final int FULL_ROW = (1 << WIDTH) - 1;

    private static final String PIECES = "IOTLJSZ";

    // How many values each measure has. Larger values count as the last one.
    private static final int WAITS = 19;
    private static final int COMBOS = 14;
    private static final int GARBAGE_ROWS = 16;
    private static final int HEIGHTS = 24;
    private static final int NEIGHBOURS = 36;
    private static final int ROOFS = 12;
    private static final int HOLE_HEIGHTS = 5;
    private static final int LOWER_HOLES = 5;
    private static final int COVERS = 8;
    private static final int COVER_GAPS = 32;

    // Where the numbers of each kind of input start.
    private static final int HOLD = 0;
    private static final int T_WAIT = HOLD + 2 * (1 + 7);
    private static final int I_WAIT = T_WAIT + WAITS;
    private static final int COMBO = I_WAIT + WAITS;
    private static final int WAITING = COMBO + COMBOS;
    private static final int RISEN = WAITING + GARBAGE_ROWS;
    private static final int ROWS_TO_DIG = RISEN + GARBAGE_ROWS;
    private static final int ROWS_TO_GO = ROWS_TO_DIG + GARBAGE_ROWS;
    private static final int HEIGHT = ROWS_TO_GO + GARBAGE_ROWS;
    private static final int SURFACE = HEIGHT + WIDTH * HEIGHTS;
    private static final int HOLES = SURFACE + NEIGHBOURS * NEIGHBOURS;
    private static final int ROW = HOLES + ROOFS * HOLE_HEIGHTS * LOWER_HOLES;
    private static final int DIG_COVER = ROW + FULL_ROW;
    private static final int DIG_GAPS = DIG_COVER + GarbageCover.DEPTH * COVERS;

    /** How many inputs there are. */
    public static final int COUNT = DIG_GAPS + GarbageCover.DEPTH * COVER_GAPS;

    /** The part of {@link #neighbour} that depends on the difference in height, by that difference's low byte. */
    private static final byte[] STEP = new byte[1 << Byte.SIZE];

    static {
        for (int rise = Byte.MIN_VALUE; rise <= Byte.MAX_VALUE; rise++) {
            STEP[rise & 0xFF] = (byte) (rise < 0 ? 31 + Math.min(-rise, 4) : rise > 4 ? 16 : 0);
        }
    }

    private Inputs() {}

    /** Returns all the inputs that are on in a state. */
    public static int[] of(Board board, Context context) {
        IntStream.Builder on = IntStream.builder();
        IntStream.of(ofContext(context)).forEach(on);
        ColumnBoard stack = new ColumnBoard(WIDTH);
        stack.load(board);
        long[] columns = stack.bits;
        for (int i = 1; i <= WIDTH; i++) {
            on.add(surface(columns[i - 1], columns[i], columns[i + 1]));
            on.add(height(i, columns[i], context.pending().risen()));
            if (ColumnBoard.hasHoles(columns[i])) {
                on.add(holes(columns[i]));
            }
        }
        for (int y = 0; y < board.height(); y++) {
            if (board.row(y) != 0) {
                on.add(row(board.row(y)));
            }
        }
        GarbageCover cover = new GarbageCover(stack);
        for (int nth = cover.measure(context.garbageRows()) - 1; nth >= 0; nth--) {
            on.add(coverRows(cover, nth)).add(coverGaps(cover, nth));
        }
        return on.build().toArray();
    }

    /** Returns the inputs for the hold, back-to-back, the waits for a T and an I, the combo, and the garbage. */
    static int[] ofContext(Context context) {
        HoldQueue<Placement> queue = context.queue();
        int hold = queue.hold().isEmpty()
                ? 0
                : 1 + PIECES.indexOf(queue.hold().get().piece().letter());
        return new int[] {
            HOLD + 2 * hold + (context.tally().chain() ? 1 : 0),
            T_WAIT + capped(wait('T', context), WAITS),
            I_WAIT + capped(wait('I', context), WAITS),
            COMBO + capped(context.tally().streak(), COMBOS),
            context.digging()
                    ? ROWS_TO_DIG + capped(context.garbageRows(), GARBAGE_ROWS)
                    : WAITING + capped(context.pending().waiting(), GARBAGE_ROWS),
            context.digging()
                    ? ROWS_TO_GO + capped(Math.max(0, context.rowsToGo()), GARBAGE_ROWS)
                    : RISEN + capped(context.pending().risen(), GARBAGE_ROWS)
        };
    }

    /** Returns twice the number of pieces that are expected to come before the next of some kind. */
    private static int wait(char letter, Context context) {
        HoldQueue<Placement> queue = context.queue();
        for (int i = 0; i < queue.size(); i++) {
            if (queue.get(i).piece().letter() == letter) {
                return 2 * i;
            }
        }
        int left = context.bag().length();
        return 2 * queue.size() + (context.bag().indexOf(letter) >= 0 ? left - 1 : 2 * left + PIECES.length() - 1);
    }

    /** Returns the input for the height of the column at an index, once garbage has lifted it. */
    static int height(int index, long column, int lift) {
        return HEIGHT + (index - 1) * HEIGHTS + capped(ColumnBoard.height(column) + lift, HEIGHTS);
    }

    /** Returns the input for how a column's neighbours look from its top. It shows steps, wells and T-slots. */
    static int surface(long left, long column, long right) {
        int height = ColumnBoard.height(column);
        return SURFACE + neighbour(left, height) * NEIGHBOURS + neighbour(right, height);
    }

    /**
     * Describes a column from a height beside it: 0 to 15 are its next four cells, 16 to 31 are the same with more above
     * them, and 32 to 35 mean that it is lower, by one to four or more.
     */
    private static int neighbour(long column, int from) {
        return (int) (column >>> from & 0b1111) + STEP[(ColumnBoard.height(column) - from) & 0xFF];
    }

    /** Returns the input for a column with holes: the blocks over the top hole, its height, and the empty cells below. */
    static int holes(long column) {
        long holes = ColumnBoard.holes(column);
        int holeTop = ColumnBoard.height(holes);
        int holeHeight = holeTop - ColumnBoard.height(column & ColumnBoard.rowsBelow(holeTop));
        int roof = capped(ColumnBoard.height(column) - holeTop - 1, ROOFS);
        return HOLES
                + (roof * HOLE_HEIGHTS + capped(holeHeight - 1, HOLE_HEIGHTS)) * LOWER_HOLES
                + capped(Long.bitCount(holes) - holeHeight, LOWER_HOLES);
    }

    /** Returns the input for the cells of a row that is not full, wherever it is. */
    static int row(long cells) {
        return ROW + (int) cells;
    }

    static int coverRows(GarbageCover cover, int nth) {
        return DIG_COVER + nth * COVERS + capped(cover.rows(nth), COVERS);
    }

    static int coverGaps(GarbageCover cover, int nth) {
        return DIG_GAPS + nth * COVER_GAPS + capped(cover.gaps(nth), COVER_GAPS);
    }

    private static int capped(int value, int values) {
        return Math.min(value, values - 1);
    }
}
