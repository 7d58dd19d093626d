package tetris.core.search.perft;

import java.util.Arrays;
import java.util.List;
import tetris.core.board.Cell;
import tetris.core.board.Shape;
import tetris.core.search.bitboard.BandShift;
import tetris.core.search.bitboard.Bands;
import tetris.core.search.bitboard.PieceSearch;
import tetris.core.search.bitboard.RotationMap;
import tetris.core.search.rotation.KickTable;

/**
 * One pass of a piece's search, on a board in each lane: every shape drops and shifts, every rotation is tried once,
 * and the resting placements are counted. The real generator skips what a board does not need, but this runs every step
 * on every board. The stacks all fill the same number of bands, and have open rows above those.
 */
final class BatchPass {
    // Inputs, by lane: the bands of the stack, and -1 where the lane has the same board as in the last pass.
    final long[][] blocks;
    final long[] stays = new long[BatchOps.LANES];

    // Outputs, by lane: how many resting placements are reached, those that are not, and those new in this pass.
    final long[] counts = new long[BatchOps.LANES];
    final long[] missed = new long[BatchOps.LANES];
    final long[] gained = new long[BatchOps.LANES];

    private final Bands bands;
    private final BatchOps ops;
    private final int height;

    // By rotation, band and lane.
    private final long[][][] fits;
    private final long[][][] reached;

    // During a rotation: the placements whose tests have all failed so far, and those that the piece lands on.
    private final long[][] unrotated;
    private final long[][] incoming;

    /** Lists the steps for stacks that fill some number of bands. */
    BatchPass(Bands bands, PieceSearch search, int height) {
        this.bands = bands;
        this.height = height;
        ops = new BatchOps(bands);
        // Enough open bands that a rotation which tests above them cannot then be kicked down to the stack.
        int kickBands = bands.of(search.kickBounds.span()) + 1;
        blocks = new long[height][BatchOps.LANES];
        unrotated = new long[height + kickBands][BatchOps.LANES];
        incoming = new long[height + 1][BatchOps.LANES];
        fits = new long[search.maps.length][][];
        reached = new long[search.maps.length][][];
        for (RotationMap map : search.maps) {
            fits[map.rotation] = map.isCanonical() ? underOpenRows(map, kickBands) : fits[map.canonical.rotation];
            reached[map.rotation] = underOpenRows(map, kickBands);
            computeFits(map);
        }
        ops.fill(gained, 0);
        for (RotationMap map : search.maps) {
            rotateInto(map.rotation, search.kickTables);
        }
        ops.fill(counts, 0);
        ops.fill(missed, 0);
        for (RotationMap map : search.maps) {
            if (map.isCanonical()) {
                count(map, search.maps);
            }
        }
    }

    void run() {
        ops.run();
    }

    private long[][] underOpenRows(RotationMap map, int openBands) {
        long[][] bitmap = new long[height + openBands][BatchOps.LANES];
        for (int band = height; band < bitmap.length; band++) {
            Arrays.fill(bitmap[band], map.columns);
        }
        return bitmap;
    }

    private void computeFits(RotationMap map) {
        Shape shape = map.shape;
        for (int band = height - 1; band >= 0; band--) {
            if (map.isCanonical()) {
                long[] open = fits[map.rotation][band];
                ops.fill(open, map.columns);
                for (Cell cell : shape.cells()) {
                    BandShift under = new BandShift(bands, cell.x() - shape.left(), cell.y() - shape.bottom(), -1);
                    ops.andNotShifted(open, open, band, under, blocks);
                }
            }
            ops.and(reached[map.rotation][band], stays);
            spread(map.rotation, band);
        }
    }

    /** A fall and two steps nearly always reach everything. The next pass finds any more. */
    private void spread(int rotation, int band) {
        long[] own = reached[rotation][band];
        long[] above = reached[rotation][band + 1];
        ops.fall(own, above, fits[rotation][band]);
        ops.step(own, own, above, fits[rotation][band]);
        ops.step(own, own, above, fits[rotation][band]);
    }

    private void rotateInto(int rotation, List<KickTable> kickTables) {
        // Plain steps count as incoming too, so that a pass which gains nothing proves that the search is complete.
        for (int band = 0; band < height; band++) {
            ops.step(incoming[band], reached[rotation][band], reached[rotation][band + 1], fits[rotation][band]);
        }
        for (KickTable table : kickTables) {
            if (table.to() == rotation) {
                rotate(table);
            }
        }
        for (int band = height - 1; band >= 0; band--) {
            ops.gain(reached[rotation][band], incoming[band], fits[rotation][band], gained);
            spread(rotation, band);
        }
    }

    private void rotate(KickTable table) {
        long[][] origins = reached[table.from()];
        for (int test = 0; test < table.tests().size(); test++) {
            if (test > 0) {
                Cell failed = table.tests().get(test - 1);
                BandShift ahead = new BandShift(bands, failed.x(), failed.y(), -1);
                for (int band = 0; band < unrotated.length; band++) {
                    ops.andNotShifted(unrotated[band], origins[band], band, ahead, fits[table.to()]);
                }
                origins = unrotated;
            }
            Cell by = table.tests().get(test);
            BandShift back = new BandShift(
                    bands, -by.x(), -by.y(), bands.columns(table.first() + by.x(), table.last() + by.x()));
            for (int band = 0; band < height; band++) {
                ops.orShifted(incoming[band], band, back, origins);
            }
        }
    }

    private void count(RotationMap first, RotationMap[] maps) {
        long[][] open = fits[first.rotation];
        for (int band = 0; band <= height; band++) {
            ops.fill(incoming[band], 0);
            for (RotationMap map : maps) {
                if (map.canonical.rotation == first.rotation) {
                    ops.or(incoming[band], reached[map.rotation][band]);
                }
            }
            ops.count(counts, missed, incoming[band], open[band], ops.band(open, band - 1));
        }
    }
}
