package tetris.core.search.bitboard;

import java.util.Arrays;
import java.util.List;
import tetris.core.rules.Spin;
import tetris.core.search.Placement;

/** Lists the resting placements of a piece that can spin, once for each kind of spin that reaches them. */
final class Spins {
    private static final Spin[] ALL = Spin.values();

    private final Bands bands;
    private final RotationBand first;
    private final Corners[] corners;

    Spins(Bands bands, RotationMap[] maps) {
        this.bands = bands;
        first = maps[0].band(0);
        corners = Arrays.stream(maps).map(map -> new Corners(bands, map.shape)).toArray(Corners[]::new);
    }

    /** Marks the resting placements that have three blocked corners, and returns whether there are any. */
    boolean markCorners(PackedBoard stack, int lowest) {
        long any = 0;
        for (RotationBand band = first; band.index <= lowest; band = band.next) {
            band.threeCorners = band.canonical.resting & corners[band.rotation].three(stack, band.row);
            band.mini = 0;
            band.full = 0;
            any |= band.threeCorners;
        }
        return any != 0;
    }

    /**
     * Lists what a {@link FloodFill} reached. The fill must have been exhaustive, since each way into a placement can
     * give another spin.
     *
     * @param starts where the fill began, each with the spin that it had already
     */
    void list(int lowest, List<Placement> starts, MoveList moves) {
        for (Spin spin : ALL) {
            for (RotationBand band = first; band.index <= lowest; band = band.next) {
                long placements = reachedWith(spin, band);
                for (int i = 0; i < starts.size(); i++) {
                    placements |= starts.get(i).spin() == spin ? band.bit(starts.get(i)) & band.threeCorners : 0;
                }
                band.list(placements, spin, moves);
            }
        }
    }

    private long reachedWith(Spin spin, RotationBand band) {
        return switch (spin) {
            case NONE -> band.reached & (~band.threeCorners | bands.stepped(band.reached, band.above.reached));
            case MINI -> band.mini;
            case FULL -> band.full;
        };
    }
}
