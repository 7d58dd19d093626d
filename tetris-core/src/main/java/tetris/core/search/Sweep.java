package tetris.core.search;

import java.util.List;
import java.util.Optional;
import tetris.core.board.Board;
import tetris.core.rules.Spin;

/** Goes over a piece's surveyed {@link Strip}s, falling, shifting and turning, until nothing new is reached. */
final class Sweep {
    private final Bands bands;
    private final Layer[] layers;
    private final List<Turn> turns;

    /** Whether to note the spins of landings. */
    private final boolean spins;

    /** How many bands under the floor a kick can look. */
    private final int kickBands;

    private final Strip first;

    /** The band with the floor in it. */
    private int lowest;

    // How many resting places there are, and how many of them are not reached.
    private int rests;
    private int missing;

    /** The flags of the strips that had wanted or cornered places at the start. No other is worth turning into. */
    private long wanting;

    /** Chains the strips of layers that have some number of bands each. */
    Sweep(Bands bands, Layer[] layers, List<Turn> turns, boolean spins, int count, int kickBands) {
        this.bands = bands;
        this.layers = layers;
        this.turns = turns;
        this.spins = spins;
        this.kickBands = kickBands;
        first = layers[0].strip(0);
        Strip last = first;
        for (int band = 0; band < count; band++) {
            for (Layer layer : layers) {
                last.next = layer.strip(band);
                last = last.next;
            }
        }
    }

    /** Starts with what falls and shifts reach from the sky. */
    void start(int floorBand) {
        int all = 0;
        int missed = 0;
        long flags = 0;
        Strip strip = first;
        do {
            long fits = strip.twin.fits;
            long reached =
                    strip.twin == strip ? bands.flood(bands.fallingOut(strip.above.reached), fits) : strip.twin.reached;
            strip.fits = fits;
            strip.reached = reached;
            strip.fresh = reached;
            strip.arrived = 0;
            strip.wanted = fits & ~reached;
            strip.unclaimed = strip.rests & ~reached;
            all += Long.bitCount(strip.rests);
            missed += Long.bitCount(strip.unclaimed);
            flags |= Bands.allIfAny(strip.wanted | strip.cornered) & strip.flag;
            strip = strip.next;
        } while (strip.band <= floorBand);
        do {
            strip.fits = 0;
            strip.wanted = 0;
            strip = strip.next;
        } while (strip.band <= floorBand + kickBands);
        lowest = floorBand;
        rests = all;
        missing = missed;
        wanting = flags;
    }

    /** Adds a place to start from. */
    void enter(Placement place) {
        for (Strip strip = first; strip.band <= lowest; strip = strip.next) {
            strip.arrived |= strip.bit(place);
        }
    }

    /**
     * Turns from all that is reached, and returns how many resting places that leads to.
     *
     * @param everyWay whether to go on once it has them all
     */
    int run(Board board, boolean everyWay) {
        boolean turned = true;
        while (turned && (missing > 0 || everyWay)) {
            turned = false;
            for (Strip strip = first; strip.band <= lowest; strip = strip.next) {
                if ((strip.arrived & strip.wanted) != 0) {
                    spread(strip);
                }
                if (strip.fresh != 0) {
                    turnFrom(board, strip);
                    turned = true;
                }
            }
        }
        return rests - missing;
    }

    private void turnFrom(Board board, Strip strip) {
        if (strip.turns.isEmpty()) {
            strip.turns = Optional.of(kicks(strip));
        }
        long fresh = strip.fresh;
        strip.fresh = 0;
        for (Kick kick : strip.turns.get()) {
            if ((wanting & kick.targets) != 0) {
                kick.take(board, fresh);
            }
        }
    }

    private Kick[] kicks(Strip strip) {
        return turns.stream()
                .filter(turn -> turn.from() == strip.turn)
                .map(turn -> new Kick(bands, turn, strip, layers[turn.to()], spins))
                .toArray(Kick[]::new);
    }

    private void spread(Strip strip) {
        long reached = bands.flood(strip.reached | strip.arrived, strip.fits);
        strip.fresh |= reached & ~strip.reached;
        strip.reached = reached;
        strip.wanted = strip.fits & ~reached;
        strip.below.arrived |= bands.fallingOut(reached);
        missing -= Long.bitCount(strip.claim(reached));
    }

    /** Lists the resting places that it reached, each set of cells once. */
    void list(Found found) {
        for (Strip strip = first; strip.band <= lowest; strip = strip.next) {
            strip.list(strip.reached, Spin.NONE, found);
        }
    }
}
