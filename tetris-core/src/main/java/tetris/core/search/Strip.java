package tetris.core.search;

import java.util.Optional;

/**
 * The places of one turn of a piece in one {@linkplain Bands band}. A place is the bit of the shape's leftmost column and
 * lowest row, so turns with the same cells agree on what their bits mean.
 *
 * <p>Strips are linked objects, not entries of arrays: a search touches so few that bounds checks and the set-up of
 * counted loops would cost more than the work.
 */
final class Strip {
    /** The band's lowest row; negative for the empty strip that stands for all outside the field. */
    final int row;

    /** The places between the walls and under the ceiling. */
    final long inside;

    final Strip below;

    /** The same band of the first turn with these cells, which may be this one. */
    Strip twin = this;

    long fits;
    long rests;
    long reached;

    /** The resting places where a turn would be a spin. */
    long cornered;

    /** In a first twin: the places that any of the twins has {@linkplain #claim claimed}. */
    long claimed;

    /** The tests of every turn that lands here, once they have been asked for. */
    Optional<Kick[]> arrivals = Optional.empty();

    /** Makes the strip outside the field. */
    Strip() {
        row = -1;
        inside = 0;
        below = this;
    }

    Strip(int row, long inside, Strip below) {
        this.row = row;
        this.inside = inside;
        this.below = below;
    }

    boolean isInField() {
        return row >= 0;
    }

    /** Returns those of some places that neither it nor a twin has claimed before. */
    long claim(long places) {
        long fresh = places & ~twin.claimed;
        twin.claimed |= fresh;
        return fresh;
    }
}
