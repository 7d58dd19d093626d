package tetris.core.search.bitboard;

import java.util.List;
import java.util.Optional;
import tetris.core.board.Board;
import tetris.core.collect.Bits;
import tetris.core.rules.Spin;
import tetris.core.search.Placement;
import tetris.core.search.rotation.KickTable;

/** Drops, shifts and rotates a piece through its {@link RotationBand}s until it reaches nothing new. */
final class FloodFill {
    private final Bands bands;
    private final RotationMap[] maps;
    private final List<KickTable> kickTables;

    /** Whether to record the spin of each landing. */
    private final boolean spins;

    /** How many bands under the floor a kick can test. */
    private final int kickBands;

    private final RotationBand first;

    /** The band with the floor in it. */
    private int lowest;

    // How many resting placements there are, and how many of them are not reached yet.
    private int resting;
    private int missing;

    /** The flags of the bands with unreached placements or spin slots. Rotating into any other finds nothing. */
    private long worthEntering;

    /** Links the bands of all the maps into one chain, top band first. Each map has {@code count} of them. */
    FloodFill(Bands bands, RotationMap[] maps, List<KickTable> kickTables, boolean spins, int count, int kickBands) {
        this.bands = bands;
        this.maps = maps;
        this.kickTables = kickTables;
        this.spins = spins;
        this.kickBands = kickBands;
        first = maps[0].band(0);
        RotationBand last = first;
        for (int index = 0; index < count; index++) {
            for (RotationMap map : maps) {
                last.next = map.band(index);
                last = last.next;
            }
        }
    }

    /** Starts with what drops and shifts reach from the open rows. */
    void start(int floorBand) {
        int all = 0;
        int missed = 0;
        long flags = 0;
        RotationBand band = first;
        do {
            long fits = band.canonical.fits;
            long reached = band.canonical == band
                    ? bands.flood(bands.fallingOut(band.above.reached), fits)
                    : band.canonical.reached;
            band.fits = fits;
            band.reached = reached;
            band.frontier = reached;
            band.incoming = 0;
            band.unreached = fits & ~reached;
            band.unclaimed = band.resting & ~reached;
            all += Long.bitCount(band.resting);
            missed += Long.bitCount(band.unclaimed);
            flags |= Bits.allIfAny(band.unreached | band.spinSlots) & band.flag;
            band = band.next;
        } while (band.index <= floorBand);
        do {
            band.fits = 0;
            band.unreached = 0;
            band = band.next;
        } while (band.index <= floorBand + kickBands);
        lowest = floorBand;
        resting = all;
        missing = missed;
        worthEntering = flags;
    }

    /** Adds a placement to start from. */
    void enter(Placement placement) {
        for (RotationBand band = first; band.index <= lowest; band = band.next) {
            band.incoming |= band.bit(placement);
        }
    }

    /**
     * Runs the fill, and returns how many resting placements it reached.
     *
     * @param exhaustive whether to go on once all are reached, so as to find every spin into them
     */
    int run(Board board, boolean exhaustive) {
        boolean rotated = true;
        while (rotated && (missing > 0 || exhaustive)) {
            rotated = false;
            for (RotationBand band = first; band.index <= lowest; band = band.next) {
                if ((band.incoming & band.unreached) != 0) {
                    spread(band);
                }
                if (band.frontier != 0) {
                    rotateFrom(board, band);
                    rotated = true;
                }
            }
        }
        return resting - missing;
    }

    private void rotateFrom(Board board, RotationBand band) {
        if (band.kickTests.isEmpty()) {
            band.kickTests = Optional.of(kicks(band));
        }
        long frontier = band.frontier;
        band.frontier = 0;
        for (KickTest kick : band.kickTests.get()) {
            if ((worthEntering & kick.targets) != 0) {
                kick.rotate(board, frontier);
            }
        }
    }

    private KickTest[] kicks(RotationBand band) {
        return kickTables.stream()
                .filter(table -> table.from() == band.rotation)
                .map(table -> new KickTest(bands, table, band, maps[table.to()], spins))
                .toArray(KickTest[]::new);
    }

    private void spread(RotationBand band) {
        long reached = bands.flood(band.reached | band.incoming, band.fits);
        band.frontier |= reached & ~band.reached;
        band.reached = reached;
        band.unreached = band.fits & ~reached;
        band.below.incoming |= bands.fallingOut(reached);
        missing -= Long.bitCount(band.claim(reached));
    }

    /** Lists the resting placements that it reached, each set of cells once. */
    void list(MoveList moves) {
        for (RotationBand band = first; band.index <= lowest; band = band.next) {
            band.list(band.reached, Spin.NONE, moves);
        }
    }
}
