package tetris.core.search;

import java.util.Arrays;
import java.util.List;
import tetris.core.rules.Spin;

/** Tells a spinning piece's resting places apart by the spins that it can have on them. */
final class Spins {
    private static final Spin[] ALL = Spin.values();

    private final Bands bands;
    private final Strip first;
    private final Corners[] corners;

    Spins(Bands bands, Layer[] layers) {
        this.bands = bands;
        first = layers[0].strip(0);
        corners = Arrays.stream(layers)
                .map(layer -> new Corners(bands, layer.shape))
                .toArray(Corners[]::new);
    }

    /** Marks the surveyed resting places where a turn would be a spin, and returns whether there are any. */
    boolean markCorners(Windows stack, int lowest) {
        long any = 0;
        for (Strip strip = first; strip.band <= lowest; strip = strip.next) {
            strip.cornered = strip.twin.rests & corners[strip.turn].three(stack, strip.row);
            strip.mini = 0;
            strip.full = 0;
            any |= strip.cornered;
        }
        return any != 0;
    }

    /**
     * Lists what a {@link Sweep} reached. It must have gone every way, since each way into a place can give another spin.
     *
     * @param starts where it began, each with the spin that it had already
     */
    void list(int lowest, List<Placement> starts, Found found) {
        for (Spin spin : ALL) {
            for (Strip strip = first; strip.band <= lowest; strip = strip.next) {
                long places = reachedWith(spin, strip);
                for (int i = 0; i < starts.size(); i++) {
                    places |= starts.get(i).spin() == spin ? strip.bit(starts.get(i)) & strip.cornered : 0;
                }
                strip.list(places, spin, found);
            }
        }
    }

    private long reachedWith(Spin spin, Strip strip) {
        return switch (spin) {
            case NONE -> strip.reached & (~strip.cornered | bands.slid(strip.reached, strip.above.reached));
            case MINI -> strip.mini;
            case FULL -> strip.full;
        };
    }
}
