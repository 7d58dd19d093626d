package tetris.core.search.perft;

import java.util.Arrays;
import tetris.core.board.Board;
import tetris.core.board.Shape;
import tetris.core.rules.Piece;
import tetris.core.rules.Rules;
import tetris.core.search.bitboard.Bands;
import tetris.core.search.bitboard.BitboardGenerator;
import tetris.core.search.bitboard.MoveList;
import tetris.core.search.bitboard.PieceSearch;

/** Adds up one piece's resting placements on many boards: in a {@link Batch} where it can, and otherwise one by one. */
public final class LeafCounter {
    /** In taller stacks a batch would spend too long on bands that nothing reaches. */
    private static final int MAX_BANDS = 8;

    private final Bands bands;
    private final PieceSearch search;

    /** By the number of bands that a stack fills, each made when it is first needed. */
    private final Batch[] batches;

    /** The tallest stack that a batch takes; negative if none does. */
    private final int maxHeight;

    private final long[] packed = new long[MAX_BANDS];
    private long countedSingly;

    public LeafCounter(Rules rules, Piece piece) {
        BitboardGenerator generator = new BitboardGenerator(rules, false);
        bands = generator.bands;
        search = generator.search(piece);
        // The centre-column rule checks each kick one placement at a time, which a batch cannot do.
        int maxBands = piece.centreColumnRule() ? -1 : MAX_BANDS;
        while (maxBands >= 0 && !search.hasOpenRowsOver(maxBands * bands.rows)) {
            maxBands--;
        }
        batches = new Batch[maxBands + 1];
        maxHeight = maxBands * bands.rows;
    }

    public void add(Board board) {
        if (board.height() > maxHeight) {
            countedSingly += search.count(board);
            return;
        }
        pack(board, packed);
        Batch batch = batch(board.height());
        for (int band = 0; band < batch.height; band++) {
            batch.put(band, packed[band]);
        }
        batch.add();
    }

    public long total() {
        long total = countedSingly;
        for (Batch batch : batches) {
            total += batch == null ? 0 : batch.total();
        }
        return total;
    }

    private Batch batch(int height) {
        int filled = bands.of(height + bands.rows - 1);
        if (batches[filled] == null) {
            batches[filled] = new Batch(bands, search, filled);
        }
        return batches[filled];
    }

    private void pack(Board board, long[] into) {
        Arrays.fill(into, 0);
        for (int y = Math.min(board.height(), maxHeight) - 1; y >= 0; y--) {
            bands.addRow(into, y, board.row(y));
        }
    }

    /** Adds the boards that another piece leaves, by stamping it on packed bands, which is cheaper than making them. */
    public final class Stamp {
        private final int[] heights = new int[Piece.MAX_SHAPES];

        /** By rotation: the shape's bands, with {@link #MAX_BANDS} empty ones under them. */
        private final long[][] shapes = new long[Piece.MAX_SHAPES][2 * MAX_BANDS + Shape.MAX_SIZE];

        private final long[] stack = new long[MAX_BANDS];
        private int stackHeight;

        public Stamp(Piece piece) {
            for (int rotation = 0; rotation < piece.shapes().size(); rotation++) {
                Shape shape = piece.shape(rotation);
                heights[rotation] = shape.height();
                for (int y = 0; y < shape.height(); y++) {
                    bands.addRow(shapes[rotation], MAX_BANDS * bands.rows + y, shape.row(y));
                }
            }
        }

        public void load(Board board) {
            stackHeight = board.height();
            pack(board, stack);
        }

        /**
         * Adds the loaded board with the piece locked on it. Returns false, adding nothing, if that fills a row or is
         * too tall.
         */
        public boolean add(MoveList placements, int index) {
            int rotation = placements.rotation(index);
            int bottom = placements.bottom(index);
            int height = Math.max(stackHeight, bottom + heights[rotation]);
            if (height > maxHeight) {
                return false;
            }
            Batch batch = batch(height);
            long[] shape = shapes[rotation];
            int floor = MAX_BANDS - bands.of(bottom);
            int bit = (bottom - bands.of(bottom) * bands.rows) * bands.width + placements.left(index);
            int band = 0;
            do {
                long blocks = stack[band] | bands.shiftedUp(shape[floor + band], shape[floor + band - 1], bit);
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
