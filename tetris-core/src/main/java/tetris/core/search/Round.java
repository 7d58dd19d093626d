package tetris.core.search;

import java.util.Arrays;
import java.util.List;
import tetris.core.board.Cell;
import tetris.core.board.Shape;

/**
 * One round of a piece's search, on a board in each of the {@link Lanes}: every shape falls and shifts, every turn is
 * tried once, and the resting places are counted. Where a {@link Sweep} skips what one board does not need, this takes every
 * step on every board. The stacks all fill the same number of bands, and have {@link Sky} above those.
 */
final class Round {
    // Given, by lane: the stack, by band; and all bits where a board keeps what it reached in the round before.
    final long[][] blocks;
    final long[] stays = new long[Lanes.COUNT];

    // Found, by lane: how many resting places are reached, any that are not, and any places new to this round.
    final long[] counts = new long[Lanes.COUNT];
    final long[] missed = new long[Lanes.COUNT];
    final long[] news = new long[Lanes.COUNT];

    private final Bands bands;
    private final Lanes lanes;
    private final int height;

    // By turn, band and lane.
    private final long[][][] fits;
    private final long[][][] reached;

    // During a turn: the places that no test has moved yet, and those that the piece is moved to.
    private final long[][] unturned;
    private final long[][] arrivals;

    /** Lists the steps for stacks that fill some number of bands. */
    Round(Bands bands, Reach reach, int height) {
        this.bands = bands;
        this.height = height;
        lanes = new Lanes(bands);
        // Enough sky that a turn which looks out of the top of it cannot then be kicked down to the stack.
        int kickBands = bands.of(reach.swing.span()) + 1;
        blocks = new long[height][Lanes.COUNT];
        unturned = new long[height + kickBands][Lanes.COUNT];
        arrivals = new long[height + 1][Lanes.COUNT];
        fits = new long[reach.layers.length][][];
        reached = new long[reach.layers.length][][];
        for (Layer layer : reach.layers) {
            fits[layer.turn] = layer.isFirstTwin() ? underSky(layer, kickBands) : fits[layer.twin.turn];
            reached[layer.turn] = underSky(layer, kickBands);
            survey(layer);
        }
        lanes.fill(news, 0);
        for (Layer layer : reach.layers) {
            turnInto(layer.turn, reach.turns);
        }
        lanes.fill(counts, 0);
        lanes.fill(missed, 0);
        for (Layer layer : reach.layers) {
            if (layer.isFirstTwin()) {
                count(layer, reach.layers);
            }
        }
    }

    void run() {
        lanes.run();
    }

    private long[][] underSky(Layer layer, int skyBands) {
        long[][] map = new long[height + skyBands][Lanes.COUNT];
        for (int band = height; band < map.length; band++) {
            Arrays.fill(map[band], layer.columns);
        }
        return map;
    }

    private void survey(Layer layer) {
        Shape shape = layer.shape;
        for (int band = height - 1; band >= 0; band--) {
            if (layer.isFirstTwin()) {
                long[] open = fits[layer.turn][band];
                lanes.fill(open, layer.columns);
                for (Cell cell : shape.cells()) {
                    Look under = new Look(bands, cell.x() - shape.left(), cell.y() - shape.bottom(), -1);
                    lanes.keepUnseeing(open, open, band, under, blocks);
                }
            }
            lanes.keep(reached[layer.turn][band], stays);
            spread(layer.turn, band);
        }
    }

    /** A fall and two slides are nearly always all there is to reach; the next round finds any more. */
    private void spread(int turn, int band) {
        long[] own = reached[turn][band];
        long[] above = reached[turn][band + 1];
        lanes.fall(own, above, fits[turn][band]);
        lanes.slide(own, own, above, fits[turn][band]);
        lanes.slide(own, own, above, fits[turn][band]);
    }

    private void turnInto(int turn, List<Turn> turns) {
        // With the slides among the arrivals, a round that gains nothing proves that there is nothing to gain.
        for (int band = 0; band < height; band++) {
            lanes.slide(arrivals[band], reached[turn][band], reached[turn][band + 1], fits[turn][band]);
        }
        for (Turn from : turns) {
            if (from.to() == turn) {
                take(from);
            }
        }
        for (int band = height - 1; band >= 0; band--) {
            lanes.gain(reached[turn][band], arrivals[band], fits[turn][band], news);
            spread(turn, band);
        }
    }

    private void take(Turn turn) {
        long[][] origins = reached[turn.from()];
        for (int test = 0; test < turn.tests().size(); test++) {
            if (test > 0) {
                Cell failed = turn.tests().get(test - 1);
                Look ahead = new Look(bands, failed.x(), failed.y(), -1);
                for (int band = 0; band < unturned.length; band++) {
                    lanes.keepUnseeing(unturned[band], origins[band], band, ahead, fits[turn.to()]);
                }
                origins = unturned;
            }
            Cell by = turn.tests().get(test);
            Look back = new Look(bands, -by.x(), -by.y(), bands.columns(turn.first() + by.x(), turn.last() + by.x()));
            for (int band = 0; band < height; band++) {
                lanes.addSeeing(arrivals[band], band, back, origins);
            }
        }
    }

    private void count(Layer first, Layer[] layers) {
        long[][] open = fits[first.turn];
        for (int band = 0; band <= height; band++) {
            lanes.fill(arrivals[band], 0);
            for (Layer layer : layers) {
                if (layer.twin.turn == first.turn) {
                    lanes.add(arrivals[band], reached[layer.turn][band]);
                }
            }
            lanes.count(counts, missed, arrivals[band], open[band], lanes.band(open, band - 1));
        }
    }
}
