package tetris.core.search.bitboard;

import java.util.Optional;
import tetris.core.rules.Piece;
import tetris.core.rules.Spin;
import tetris.core.search.Placement;

/**
 * The search state of one rotation of a piece in one {@linkplain Bands band}: a few sets of placements, each a {@code
 * long}.
 *
 * <p>These are linked objects, not entries of arrays: a search touches so few that bounds checks and the set-up of
 * counted loops would cost more than the work. The last of a chain links to itself.
 */
final class RotationBand {
    final int rotation;

    /** How many bands below the top one it is. The open rows above that are -1. */
    final int index;

    /** Its lowest row, counted from the {@linkplain PackedBoard#topRow() top row}. */
    final int row;

    /** Its bit in a set of rotation bands. Bands 16 apart share a bit, which can only cause needless kick tests. */
    final long flag;

    final CollisionMask mask;

    // The same rotation in the neighbouring bands.
    RotationBand above = this;
    RotationBand below = this;

    /** The next rotation in this band or, after the last, the first rotation in the band below. */
    RotationBand next = this;

    /** The same band of the first rotation with these cells, which may be this one. */
    RotationBand canonical = this;

    long fits;
    long reached;

    /** The placements that a rotation, or a fall from the band above, has led to. Some may be reached already. */
    long incoming;

    /** The reached placements that no rotation has been tried from yet. */
    long frontier;

    /** The placements that fit and are not reached. */
    long unreached;

    /** The placements that the shape cannot fall from. Only a canonical band has any. */
    long resting;

    /**
     * The resting placements that no rotation with these cells has {@linkplain #claim claimed}. Only in a canonical
     * band.
     */
    long unclaimed;

    /** The resting placements in which a rotation would be a spin: three corners are blocked, or it is immobile. */
    long spinSlots;

    // The placements that a rotation has landed on as a mini spin, and as a full one.
    long mini;
    long full;

    /** The first test of each kick table that starts here, made when first needed. */
    Optional<KickTest[]> kickTests = Optional.empty();

    private final Bands bands;
    private final PackedBoard stack;

    RotationBand(Bands bands, PackedBoard stack, CollisionMask mask, int rotation, int index, int row) {
        this.bands = bands;
        this.stack = stack;
        this.mask = mask;
        this.rotation = rotation;
        this.index = index;
        this.row = row;
        flag = index < 0 ? 0 : 1L << (index * Piece.MAX_SHAPES + rotation);
    }

    /** Returns the resting placements among some, leaving out cells that any rotation has claimed before. */
    long claim(long placements) {
        long claimed = placements & canonical.unclaimed;
        canonical.unclaimed &= ~placements;
        return claimed;
    }

    /** Lists the resting placements among some, each set of cells once. Call it on the canonical band first. */
    void list(long placements, Spin spin, MoveList moves) {
        // This resets the claims in the canonical band, and does nothing in the others.
        unclaimed = resting;
        moves.add(this, claim(placements), spin);
    }

    void spin(Spin spin, long placements) {
        if (spin == Spin.FULL) {
            full |= placements;
        } else {
            mini |= placements;
        }
    }

    /** Returns its lowest row, from the floor. */
    int bottom() {
        return stack.topRow() + row;
    }

    /** Returns the lowest row that the shape covers, given the bit of a placement. */
    int bottom(long placement) {
        return bottom() + Long.numberOfTrailingZeros(placement) / bands.width;
    }

    /** Returns the leftmost column that the shape covers, given the bit of a placement. */
    int left(long placement) {
        return Long.numberOfTrailingZeros(placement) % bands.width;
    }

    /** Returns the bit of a placement, or 0 if that has another rotation or is in another band. */
    long bit(Placement placement) {
        int y = placement.bottom() - bottom();
        return placement.turn() == rotation && y >= 0 && y < bands.rows
                ? 1L << (y * bands.width + placement.left())
                : 0;
    }
}
