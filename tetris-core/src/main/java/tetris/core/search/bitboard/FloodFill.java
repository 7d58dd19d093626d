package tetris.core.search.bitboard;

import java.util.List;
import java.util.Optional;
import tetris.core.board.Board;
import tetris.core.collect.Bits;
import tetris.core.rules.Spin;
import tetris.core.search.Placement;
import tetris.core.search.rotation.KickTable;
import tetris.core.search.rotation.Rotating;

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

    /** The flags of the bands with unreached or three-corner placements. Rotating into any other finds nothing. */
    private long worthEntering;

    /** Links the bands of all the maps into one chain, top band first. Each map has {@code count} of them. */
    FloodFill(Bands bands, RotationMap[] maps, List<KickTable> kickTables, boolean spins, int count, int kickBands) {
        this.bands = bands;
        this.maps = maps;
        this.kickTables = kickTables;
        this.spins = spins;
        this.kickBands = kickBands;
        first = maps[0].slice(0);
        RotationBand last = first;
        for (int band = 0; band < count; band++) {
            for (RotationMap map : maps) {
                last.next = map.slice(band);
                last = last.next;
            }
        }
    }

    /** Starts with what drops and shifts reach from the open rows. */
    void start(int floorBand) {
        int all = 0;
        int missed = 0;
        long flags = 0;
        RotationBand slice = first;
        do {
            long fits = slice.canonical.fits;
            long reached =
                    slice.canonical == slice ? bands.flood(bands.fallingOut(slice.above.reached), fits) : slice.canonical.reached;
            slice.fits = fits;
            slice.reached = reached;
            slice.frontier = reached;
            slice.incoming = 0;
            slice.unreached = fits & ~reached;
            slice.unclaimed = slice.resting & ~reached;
            all += Long.bitCount(slice.resting);
            missed += Long.bitCount(slice.unclaimed);
            flags |= Bits.allIfAny(slice.unreached | slice.threeCorners) & slice.flag;
            slice = slice.next;
        } while (slice.band <= floorBand);
        do {
            slice.fits = 0;
            slice.unreached = 0;
            slice = slice.next;
        } while (slice.band <= floorBand + kickBands);
        lowest = floorBand;
        resting = all;
        missing = missed;
        worthEntering = flags;
    }

    /** Adds a placement to start from. */
    void enter(Placement placement) {
        for (RotationBand slice = first; slice.band <= lowest; slice = slice.next) {
            slice.incoming |= slice.bit(placement);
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
            for (RotationBand slice = first; slice.band <= lowest; slice = slice.next) {
                if ((slice.incoming & slice.unreached) != 0) {
                    spread(slice);
                }
                if (slice.frontier != 0) {
                    rotateFrom(board, slice);
                    rotated = true;
                }
            }
        }
        return resting - missing;
    }

    private void rotateFrom(Board board, RotationBand slice) {
        if (slice.kickTests.isEmpty()) {
            slice.kickTests = Optional.of(kicks(slice));
        }
        long frontier = slice.frontier;
        slice.frontier = 0;
        for (KickTest kick : slice.kickTests.get()) {
            if ((worthEntering & kick.targets) != 0) {
                kick.take(board, frontier);
            }
        }
    }

    private KickTest[] kicks(RotationBand slice) {
        return kickTables.stream()
                .filter(table -> table.from() == slice.rotation)
                .map(table -> new KickTest(bands, table, slice, maps[table.to()], spins))
                .toArray(KickTest[]::new);
    }

    private void spread(RotationBand slice) {
        long reached = bands.flood(slice.reached | slice.incoming, slice.fits);
        slice.frontier |= reached & ~slice.reached;
        slice.reached = reached;
        slice.unreached = slice.fits & ~reached;
        slice.below.incoming |= bands.fallingOut(reached);
        missing -= Long.bitCount(slice.claim(reached));
    }

    /** Lists the resting placements that it reached, each set of cells once. */
    void list(MoveList moves) {
        for (RotationBand slice = first; slice.band <= lowest; slice = slice.next) {
            slice.list(slice.reached, Spin.NONE, moves);
        }
    }
}
