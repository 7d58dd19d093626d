package tetris.core.search;

import java.util.Arrays;

/**
 * Counts one piece's resting places on hundreds of boards at once, a board to a {@linkplain Lanes lane}. Their stacks
 * fill the same number of bands, and have {@link Sky} above those.
 *
 * <p>Where {@link Reach} skips what one board does not need, this takes every step on every board, in rounds. A board
 * leaves its lane to the next when a round has reached all of its resting places, or nothing new. A map here is an array
 * by band and then by lane.
 */
final class Batch {
    private final Lanes lanes;
    private final Layer[] layers;

    /** How many bands the stacks fill. */
    final int height;

    // By turn.
    private final Look[][] cells;
    private final Kick[][] kicks;
    private final Look[][] landings;
    private final long[][][] fits;
    private final long[][][] reached;

    private final long[][] blocks;

    /** During a turn: the places that no test has moved yet, and those that the piece is moved to. */
    private final long[][] unturned;

    private final long[][] arrivals;

    // By lane.
    private final long[] stays = new long[Lanes.COUNT];
    private final long[] news = new long[Lanes.COUNT];
    private final long[] missed = new long[Lanes.COUNT];
    private final long[] counts = new long[Lanes.COUNT];
    private final long[] rests = new long[Lanes.COUNT];
    private final long[] byAnyTwin = new long[Lanes.COUNT];

    /** The lanes in use, and then the free ones. */
    private final int[] order = new int[Lanes.COUNT];

    private int busy;
    private long total;

    Batch(Bands bands, Reach reach, int height) {
        this.height = height;
        lanes = new Lanes(bands);
        layers = reach.layers;
        cells = new Look[layers.length][];
        kicks = new Kick[layers.length][];
        landings = new Look[layers.length][];
        int kickBands = 1;
        for (Layer layer : layers) {
            cells[layer.turn] = layer.shape.cells().stream()
                    .map(cell -> new Look(bands, cell.x() - layer.shape.left(), cell.y() - layer.shape.bottom(), -1))
                    .toArray(Look[]::new);
            kicks[layer.turn] = reach.kickTable.into(layer, layer.strip(0));
            landings[layer.turn] = Arrays.stream(kicks[layer.turn])
                    .map(kick -> new Look(bands, -kick.origin.dx, -kick.origin.dy, -1))
                    .toArray(Look[]::new);
            for (Kick kick : kicks[layer.turn]) {
                kickBands = Math.max(kickBands, Math.abs(kick.origin.dy) / bands.rows + 1);
            }
        }
        blocks = new long[height][Lanes.COUNT];
        arrivals = new long[height][Lanes.COUNT];
        unturned = new long[height + kickBands][Lanes.COUNT];
        fits = new long[layers.length][][];
        reached = new long[layers.length][][];
        for (Layer layer : layers) {
            // A kick can start in the sky, and its earlier tests look as far again.
            fits[layer.turn] = layer.twin == layer ? underSky(layer, 2 * kickBands) : fits[layer.twin.turn];
            reached[layer.turn] = underSky(layer, kickBands);
        }
        Arrays.setAll(order, lane -> lane);
    }

    private long[][] underSky(Layer layer, int skyBands) {
        long[][] map = new long[height + skyBands][Lanes.COUNT];
        for (int band = height; band < map.length; band++) {
            Arrays.fill(map[band], layer.strip(band).inside);
        }
        return map;
    }

    /** Sets one band of the next board. */
    void put(int band, long bits) {
        blocks[band][order[busy]] = bits;
    }

    /** Takes the board whose bands have all been {@linkplain #put put}. */
    void add() {
        busy++;
        while (busy == Lanes.COUNT) {
            round();
        }
    }

    /** Returns the number of places on all of the boards together. */
    long total() {
        while (busy > 0) {
            round();
        }
        return total;
    }

    private void round() {
        for (Layer layer : layers) {
            survey(layer);
        }
        Arrays.fill(news, 0);
        for (Layer layer : layers) {
            turnInto(layer.turn);
        }
        Arrays.fill(missed, 0);
        Arrays.fill(counts, 0);
        for (Layer layer : layers) {
            if (layer.twin == layer) {
                count(layer);
            }
        }
        retire();
    }

    private void survey(Layer layer) {
        long[][] open = fits[layer.turn];
        long[][] own = reached[layer.turn];
        for (int band = height - 1; band >= 0; band--) {
            if (layer.twin == layer) {
                Arrays.fill(open[band], layer.strip(band).inside);
                for (Look cell : cells[layer.turn]) {
                    lanes.keepUnseeing(open[band], open[band], cell, blocks, band);
                }
            }
            Lanes.keep(own[band], stays);
            lanes.spread(own[band], own[band + 1], open[band]);
        }
    }

    private void turnInto(int turn) {
        long[][] own = reached[turn];
        for (int band = 0; band < height; band++) {
            lanes.slide(arrivals[band], own[band], own[band + 1]);
        }
        long[][] origins = unturned;
        for (int i = 0; i < kicks[turn].length; i++) {
            Kick kick = kicks[turn][i];
            if (kick.test() == 1) {
                origins = reached[kick.fromTurn];
            } else {
                for (int band = 0; band < unturned.length; band++) {
                    lanes.keepUnseeing(unturned[band], origins[band], landings[turn][i - 1], fits[turn], band);
                }
                origins = unturned;
            }
            for (int band = 0; band < height; band++) {
                lanes.addSeeing(arrivals[band], kick.origin, origins, band);
            }
        }
        for (int band = height - 1; band >= 0; band--) {
            Lanes.gain(own[band], arrivals[band], fits[turn][band], news);
            lanes.spread(own[band], own[band + 1], fits[turn][band]);
        }
    }

    private void count(Layer first) {
        long[][] open = fits[first.turn];
        for (int band = 0; band <= height; band++) {
            Arrays.fill(byAnyTwin, 0);
            for (Layer layer : layers) {
                if (layer.twin == first) {
                    Lanes.add(byAnyTwin, reached[layer.turn][band]);
                }
            }
            lanes.rest(rests, open[band], lanes.band(open, band - 1));
            Lanes.count(counts, missed, rests, byAnyTwin);
        }
    }

    /** Frees the lanes of the boards that are done. The others keep what they have reached. */
    private void retire() {
        int staying = 0;
        for (int i = 0; i < busy; i++) {
            int lane = order[i];
            long stay = allIfAny(missed[lane]) & allIfAny(news[lane]);
            stays[lane] = stay;
            total += counts[lane] & ~stay;
            order[i] = order[staying];
            order[staying] = lane;
            staying -= (int) stay;
        }
        busy = staying;
    }

    /** Returns -1 if any bit is set and otherwise 0, without a branch, which here would often be mispredicted. */
    private static long allIfAny(long bits) {
        return (bits | -bits) >> (Long.SIZE - 1);
    }
}
