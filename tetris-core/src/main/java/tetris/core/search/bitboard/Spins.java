package tetris.core.search.bitboard;

import java.util.Arrays;
import java.util.List;
import tetris.core.rules.Piece;
import tetris.core.rules.Spin;
import tetris.core.search.Placement;

/** Lists the resting placements of a piece that can spin, once for each kind of spin that reaches them. */
final class Spins {
    private static final Spin[] ALL = Spin.values();

    private final Bands bands;
    private final RotationBand first;
    private final boolean immobileSpins;

    /** By rotation. There are none unless the piece has the three-corner rule. */
    private final Corners[] corners;

    Spins(Bands bands, Piece piece, RotationMap[] maps) {
        this.bands = bands;
        first = maps[0].band(0);
        immobileSpins = piece.immobileSpins();
        corners = Arrays.stream(maps)
                .filter(map -> piece.spins())
                .map(map -> new Corners(bands, map.shape))
                .toArray(Corners[]::new);
    }

    /** Marks the resting placements in which a rotation would be a spin, and returns whether there are any. */
    boolean markSpinSlots(PackedBoard stack, int lowest) {
        long any = 0;
        for (RotationBand band = first; band.index <= lowest; band = band.next) {
            long byCorners = corners.length > 0 ? corners[band.rotation].three(stack, band.row) : 0;
            long byImmobility = immobileSpins ? ~canMoveUpOrSideways(band.canonical) : 0;
            band.spinSlots = band.canonical.resting & (byCorners | byImmobility);
            band.mini = 0;
            band.full = 0;
            any |= band.spinSlots;
        }
        return any != 0;
    }

    private long canMoveUpOrSideways(RotationBand band) {
        return bands.neighbours(band.fits, band.above.fits);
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
                    placements |= starts.get(i).spin() == spin ? band.bit(starts.get(i)) & band.spinSlots : 0;
                }
                band.list(placements, spin, moves);
            }
        }
    }

    private long reachedWith(Spin spin, RotationBand band) {
        return switch (spin) {
            case NONE -> band.reached & (~band.spinSlots | bands.stepped(band.reached, band.above.reached));
            case MINI -> band.mini;
            case FULL -> band.full;
        };
    }
}
