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
        first = maps[0].slice(0);
        corners = Arrays.stream(maps)
                .map(map -> new Corners(bands, map.shape))
                .toArray(Corners[]::new);
    }

    /** Marks the resting placements that have three blocked corners, and returns whether there are any. */
    boolean markCorners(PackedBoard stack, int lowest) {
        long any = 0;
        for (RotationBand slice = first; slice.band <= lowest; slice = slice.next) {
            slice.threeCorners = slice.canonical.resting & corners[slice.rotation].three(stack, slice.row);
            slice.mini = 0;
            slice.full = 0;
            any |= slice.threeCorners;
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
            for (RotationBand slice = first; slice.band <= lowest; slice = slice.next) {
                long placements = reachedWith(spin, slice);
                for (int i = 0; i < starts.size(); i++) {
                    placements |= starts.get(i).spin() == spin ? slice.bit(starts.get(i)) & slice.threeCorners : 0;
                }
                slice.list(placements, spin, moves);
            }
        }
    }

    private long reachedWith(Spin spin, RotationBand slice) {
        return switch (spin) {
            case NONE -> slice.reached & (~slice.threeCorners | bands.stepped(slice.reached, slice.above.reached));
            case MINI -> slice.mini;
            case FULL -> slice.full;
        };
    }
}
