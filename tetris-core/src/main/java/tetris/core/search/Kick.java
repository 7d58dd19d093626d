package tetris.core.search;

import tetris.core.board.Board;
import tetris.core.board.Cell;
import tetris.core.rules.Spin;

/** One test of one {@link Turn}, for all the places of a strip at once. It leads on to the tests after it. */
final class Kick extends Look {
    /** The {@linkplain Strip#flag flags} of the strips that it, or a later test, lands in. */
    final long targets;

    private final Layer target;
    private final Turn turn;
    private final Strip source;

    /** Which try it is, counting the unkicked one as 1. */
    private final int test;

    // The strips that it lands in.
    private final Strip low;
    private final Strip high;

    /** Whether a spin or the centre-column rule depends on the cells around each landing. */
    private final boolean judged;

    /** The last test has itself. */
    private final Kick next;

    Kick(Bands bands, Turn turn, Strip source, Layer target, boolean spins) {
        this(bands, turn, source, target, spins, 1, turn.tests().get(0));
    }

    private Kick(Bands bands, Turn turn, Strip source, Layer target, boolean spins, int test, Cell by) {
        super(bands, by.x(), by.y(), bands.columns(turn.first(), turn.last()));
        this.turn = turn;
        this.source = source;
        this.target = target;
        this.test = test;
        low = target.strip(source.band - offset);
        high = target.strip(source.band - offset - 1);
        judged = spins || (target.piece.centreColumnRule() && test > 1);
        next = test == turn.tests().size()
                ? this
                : new Kick(
                        bands,
                        turn,
                        source,
                        target,
                        spins,
                        test + 1,
                        turn.tests().get(test));
        targets = low.flag | high.flag | (next == this ? 0 : next.targets);
    }

    /** Turns the piece from some places. It takes every test, since a branch to stop early is often mispredicted. */
    void take(Board board, long places) {
        long unturned = places;
        for (Kick kick = this; ; kick = kick.next) {
            long turned = unturned & kick.seen(kick.low.fits, kick.high.fits);
            unturned &= ~turned;
            if (kick.judged) {
                turned = kick.judge(board, turned);
            }
            kick.low.arrived |= kick.inLow(turned);
            kick.high.arrived |= kick.inHigh(turned);
            if (kick.next == kick) {
                return;
            }
        }
    }

    /** Notes the spin of each landing that matters, and returns the places whose turn is not refused. */
    private long judge(Board board, long turned) {
        long allowed = 0;
        long cornered = seen(low.cornered, high.cornered);
        for (long rest = turned & (cornered | seen(low.wanted, high.wanted));
                rest != 0;
                rest = Bands.withoutLowestBit(rest)) {
            long place = Long.lowestOneBit(rest);
            Cell by = turn.tests().get(test - 1);
            Cell unkicked = turn.tests().get(0);
            int x = source.left(place) - target.shape.left();
            int y = source.bottom(place) - target.shape.bottom();
            if (test > 1
                    && Turning.refusesKicks(
                            board, target.piece, turn.from(), target.shape, x + unkicked.x(), y + unkicked.y())) {
                continue;
            }
            allowed |= place;
            if ((place & cornered) != 0) {
                Spin spin = Turning.spin(board, target.shape, x + by.x(), y + by.y(), turn.button(), test);
                low.spin(spin, inLow(place));
                high.spin(spin, inHigh(place));
            }
        }
        return allowed;
    }
}
