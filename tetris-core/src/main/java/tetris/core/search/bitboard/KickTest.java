package tetris.core.search.bitboard;

import tetris.core.board.Board;
import tetris.core.board.Cell;
import tetris.core.collect.Bits;
import tetris.core.rules.Spin;
import tetris.core.search.rotation.KickTable;
import tetris.core.search.rotation.Rotating;

/**
 * One test of a {@link KickTable}, applied to all the placements of a {@link RotationBand} at once. It links to the
 * next test of its table.
 */
final class KickTest extends BandShift {
    /** The {@linkplain RotationBand#flag flags} of the bands that this test or a later one can land in. */
    final long targets;

    private final RotationMap target;
    private final KickTable table;
    private final RotationBand source;

    /** This test's number in its table. The rotation without a kick is 1. */
    private final int test;

    // The two neighbouring bands that this test lands in.
    private final RotationBand low;
    private final RotationBand high;

    /** Whether landings must be checked one by one, for a spin or for the centre-column rule. */
    private final boolean checksEach;

    /** The next test. The last one links to itself. */
    private final KickTest next;

    KickTest(Bands bands, KickTable table, RotationBand source, RotationMap target, boolean spins) {
        this(bands, table, source, target, spins, 1, table.tests().get(0));
    }

    private KickTest(
            Bands bands, KickTable table, RotationBand source, RotationMap target, boolean spins, int test, Cell kick) {
        super(bands, kick.x(), kick.y(), bands.columns(table.first(), table.last()));
        this.table = table;
        this.source = source;
        this.target = target;
        this.test = test;
        low = target.band(source.index - offset);
        high = target.band(source.index - offset - 1);
        checksEach = spins || (target.piece.centreColumnRule() && test > 1);
        next = test == table.tests().size()
                ? this
                : new KickTest(
                        bands,
                        table,
                        source,
                        target,
                        spins,
                        test + 1,
                        table.tests().get(test));
        targets = low.flag | high.flag | (next == this ? 0 : next.targets);
    }

    /** Rotates the piece from some placements. It runs every test, since an early exit is often mispredicted. */
    void rotate(Board board, long placements) {
        long unrotated = placements;
        for (KickTest current = this; ; current = current.next) {
            long rotated = unrotated & current.apply(current.low.fits, current.high.fits);
            unrotated &= ~rotated;
            if (current.checksEach) {
                rotated = current.checkEach(board, rotated);
            }
            current.low.incoming |= current.inLow(rotated);
            current.high.incoming |= current.inHigh(rotated);
            if (current.next == current) {
                return;
            }
        }
    }

    /** Records the spin of each landing that matters, and returns the placements that may rotate. */
    private long checkEach(Board board, long rotated) {
        long allowed = 0;
        long spinSlots = apply(low.spinSlots, high.spinSlots);
        for (long rest = rotated & (spinSlots | apply(low.unreached, high.unreached));
                rest != 0;
                rest = Bits.withoutLowestBit(rest)) {
            long placement = Long.lowestOneBit(rest);
            Cell kick = table.tests().get(test - 1);
            Cell unkicked = table.tests().get(0);
            int x = source.left(placement) - target.shape.left();
            int y = source.bottom(placement) - target.shape.bottom();
            if (test > 1
                    && Rotating.refusesKicks(
                            board, target.piece, table.from(), target.shape, x + unkicked.x(), y + unkicked.y())) {
                continue;
            }
            allowed |= placement;
            if ((placement & spinSlots) != 0) {
                Spin spin = Rotating.spin(
                        board, target.piece, target.shape, x + kick.x(), y + kick.y(), test == table.upgradingTest());
                low.spin(spin, inLow(placement));
                high.spin(spin, inHigh(placement));
            }
        }
        return allowed;
    }
}
