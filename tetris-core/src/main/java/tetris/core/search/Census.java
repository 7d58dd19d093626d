package tetris.core.search;

import java.util.Arrays;
import tetris.core.board.Board;
import tetris.core.board.Shape;
import tetris.core.rules.Piece;
import tetris.core.rules.Rules;

/** Adds up one piece's resting places on many boards: in a {@link Batch} where it can, and otherwise one by one. */
final class Census {
    /** In taller stacks a batch would spend too long on bands that nothing reaches. */
    private static final int MOST_BANDS = 8;

    private final MoveGenerator moves;
    private final Bands bands;
    private final Reach reach;

    /** By the number of bands that a stack fills, each made when it is first needed. */
    private final Batch[] batches;

    /** The tallest stack that a batch takes; negative if none does. */
    private final int tallest;

    private final long[] packed = new long[MOST_BANDS];
    private long countedSingly;

    Census(Rules rules, Piece piece) {
        moves = MoveGenerator.of(rules);
        bands = new Bands(rules);
        reach = moves.reach(piece);
        // That rule judges each kick by the cells around it, one place at a time.
        int most = piece.centreColumnRule() ? -1 : MOST_BANDS;
        while (most >= 0 && !reach.hasSkyOver(most * bands.rows)) {
            most--;
        }
        batches = new Batch[most + 1];
        tallest = most * bands.rows;
    }

    void add(Board board) {
        if (board.height() > tallest) {
            countedSingly += moves.count(board, reach.piece);
            return;
        }
        pack(board, packed);
        Batch batch = batch(board.height());
        for (int band = 0; band < batch.height; band++) {
            batch.put(band, packed[band]);
        }
        batch.add();
    }

    long total() {
        long total = countedSingly;
        for (Batch batch : batches) {
            total += batch == null ? 0 : batch.total();
        }
        return total;
    }

    private Batch batch(int height) {
        int filled = bands.of(height + bands.rows - 1);
        if (batches[filled] == null) {
            batches[filled] = new Batch(bands, reach, filled);
        }
        return batches[filled];
    }

    private void pack(Board board, long[] into) {
        Arrays.fill(into, 0);
        for (int y = Math.min(board.height(), tallest) - 1; y >= 0; y--) {
            bands.addRow(into, y, board.row(y));
        }
    }

    /** Adds the boards that another piece leaves, by stamping it on packed bands, which is cheaper than making them. */
    final class Stamp {
        private final int[] heights = new int[Piece.MAX_SHAPES];

        /** By turn: the shape's bands, with {@link #MOST_BANDS} empty ones under them. */
        private final long[][] shapes = new long[Piece.MAX_SHAPES][2 * MOST_BANDS + Shape.MAX_SIZE];

        private final long[] stack = new long[MOST_BANDS];
        private int stackHeight;

        Stamp(Piece piece) {
            for (int turn = 0; turn < piece.shapes().size(); turn++) {
                Shape shape = piece.shape(turn);
                heights[turn] = shape.height();
                for (int y = 0; y < shape.height(); y++) {
                    bands.addRow(shapes[turn], MOST_BANDS * bands.rows + y, shape.row(y));
                }
            }
        }

        void load(Board board) {
            stackHeight = board.height();
            pack(board, stack);
        }

        /** Adds the loaded board with the piece in one of some places, unless that fills a row or is too tall. */
        boolean add(Found places, int index) {
            int turn = places.turn(index);
            int bottom = places.bottom(index);
            int height = Math.max(stackHeight, bottom + heights[turn]);
            if (height > tallest) {
                return false;
            }
            Batch batch = batch(height);
            long[] shape = shapes[turn];
            int floor = MOST_BANDS - bands.of(bottom);
            int bit = (bottom - bands.of(bottom) * bands.rows) * bands.width + places.left(index);
            int band = 0;
            do {
                long blocks = stack[band] | bands.advanced(shape[floor + band], shape[floor + band - 1], bit);
                if (bands.hasFullRow(blocks)) {
                    return false;
                }
                batch.put(band, blocks);
            } while (++band != batch.height);
            batch.add();
            return true;
        }
    }
}
