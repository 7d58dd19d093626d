package tetris.core.search;

import java.util.Optional;
import tetris.core.rules.Piece;
import tetris.core.rules.Spin;

/**
 * The places of one turn of a piece in one {@linkplain Bands band}. A place is the bit of the shape's leftmost column and
 * lowest row, so turns with the same cells agree on what their bits mean.
 *
 * <p>Strips are linked objects, not entries of arrays: a search touches so few that bounds checks and the set-up of
 * counted loops would cost more than the work. At the end of a chain, a strip links to itself.
 */
final class Strip {
    final int turn;

    /** How many bands down from the top one it is. The sky is -1. */
    final int band;

    /** Its lowest row, from the {@linkplain Windows brim}. */
    final int row;

    /** Its bit in a set of strips. Strips 16 bands apart share one, which only makes such a set too large. */
    final long flag;

    final Footprint footprint;

    // The same turn in the next bands.
    Strip above = this;
    Strip below = this;

    /** The next turn in this band, or after the last, the first turn in the band below. */
    Strip next = this;

    /** The same band of the first turn with these cells, which may be this one. */
    Strip twin = this;

    long fits;
    long reached;

    /** The places that a turn or a fall has led to, which may be reached already. */
    long arrived;

    /** The reached places that no turn has been tried from yet. */
    long fresh;

    /** The places that fit and are not reached. */
    long wanted;

    /** In a first twin: the places that the shape cannot fall from. */
    long rests;

    /** In a first twin: the resting places that none of the twins has {@linkplain #claim claimed}. */
    long unclaimed;

    /** The resting places where a turn would be a spin. */
    long cornered;

    // The places that a turn has landed on with each spin.
    long mini;
    long full;

    /** The first test of every turn from here, once they have been asked for. */
    Optional<Kick[]> turns = Optional.empty();

    private final Bands bands;
    private final Windows stack;

    Strip(Bands bands, Windows stack, Footprint footprint, int turn, int band, int row) {
        this.bands = bands;
        this.stack = stack;
        this.footprint = footprint;
        this.turn = turn;
        this.band = band;
        this.row = row;
        flag = band < 0 ? 0 : 1L << (band * Piece.MAX_SHAPES + turn);
    }

    /** Returns those of some places that are resting places, and that neither it nor a twin has claimed before. */
    long claim(long places) {
        long claimed = places & twin.unclaimed;
        twin.unclaimed &= ~places;
        return claimed;
    }

    /** Lists the resting places among some, apart from those that a twin has listed. Call it on a first twin first. */
    void list(long places, Spin spin, Found found) {
        // The other twins have no resting places of their own, so only the first starts the claims afresh.
        unclaimed = rests;
        found.add(this, claim(places), spin);
    }

    void spin(Spin spin, long places) {
        if (spin == Spin.FULL) {
            full |= places;
        } else {
            mini |= places;
        }
    }

    /** Returns its lowest row, from the floor. */
    int bottom() {
        return stack.brim() + row;
    }

    /** Returns the lowest row that the shape covers in a place. */
    int bottom(long place) {
        return bottom() + Long.numberOfTrailingZeros(place) / bands.width;
    }

    /** Returns the leftmost column that the shape covers in a place. */
    int left(long place) {
        return Long.numberOfTrailingZeros(place) % bands.width;
    }

    /** Returns the bit of a placement with its turn, or none if that is in another band. */
    long bit(Placement place) {
        int y = place.bottom() - bottom();
        return place.turn() == turn && y >= 0 && y < bands.rows ? 1L << (y * bands.width + place.left()) : 0;
    }
}
