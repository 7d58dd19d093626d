package tetris.core.search;

import java.util.Arrays;
import java.util.List;
import tetris.core.board.Board;
import tetris.core.rules.Spin;

/** Tells a spinning piece's resting places apart by the spins that it can have on them. */
final class Spins {
    private static final Spin[] ALL = Spin.values();

    private final Layer[] layers;
    private final KickTable kickTable;
    private final Corners[] corners;

    Spins(Bands bands, Layer[] layers, KickTable kickTable) {
        this.layers = layers;
        this.kickTable = kickTable;
        corners = Arrays.stream(layers)
                .map(layer -> new Corners(bands, layer.shape))
                .toArray(Corners[]::new);
    }

    /** Marks the surveyed resting places where a turn would be a spin, and returns whether there are any. */
    boolean markCorners(Windows stack, int top) {
        long any = 0;
        for (Layer layer : layers) {
            for (Strip strip = layer.strip(top); strip.isInField(); strip = strip.below) {
                strip.cornered = strip.twin.rests & corners[layer.turn].three(stack, strip.row);
                any |= strip.cornered;
            }
        }
        return any != 0;
    }

    /**
     * Replaces what a search found. It must have run to the end, since each way into a place can give another spin.
     *
     * @param starts where it began, each with the spin that it had already
     */
    void list(Board board, int top, List<Placement> starts, Found found) {
        found.clear();
        for (Spin spin : ALL) {
            for (Layer layer : layers) {
                for (Strip strip = layer.strip(top); strip.isInField(); strip = strip.below) {
                    long cornered = strip.cornered & strip.reached;
                    long places = spin == Spin.NONE ? strip.rests & strip.reached & ~cornered : 0;
                    if (cornered != 0) {
                        places |= cornered & startedOn(layer, strip, spin, starts);
                        places |= spin == Spin.NONE
                                ? cornered & layer.slidInto(strip)
                                : layer.spunInto(board, strip, cornered, spin, kickTable);
                    }
                    // A first twin comes before the others, so this clears the claims of them all.
                    strip.claimed = 0;
                    if (places != 0) {
                        found.add(layer.turn, strip, strip.claim(places), spin);
                    }
                }
            }
        }
    }

    private static long startedOn(Layer layer, Strip strip, Spin spin, List<Placement> starts) {
        long places = 0;
        for (int i = 0; i < starts.size(); i++) {
            Placement start = starts.get(i);
            if (start.turn() == layer.turn && start.spin() == spin && layer.stripOf(start) == strip) {
                places |= layer.bit(start);
            }
        }
        return places;
    }
}
