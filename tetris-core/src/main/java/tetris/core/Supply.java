package tetris.core;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * The pieces in hand, in hold and to come.
 *
 * @param current the piece in play, or the one that was last
 * @param hold the held piece
 * @param holdUsed whether the current piece came in by holding
 * @param coming never empty, even if the rules show no preview
 * @param dealer deals what follows
 */
record Supply(Dealt current, Optional<Dealt> hold, boolean holdUsed, List<Dealt> coming, Dealer dealer) {
    /** Returns the supply before the first piece is taken. */
    static Supply of(Setup setup) {
        Dealt[] coming = new Dealt[Math.max(1, setup.rules().deal().previews())];
        Dealer dealer = Dealer.first(setup);
        coming[0] = dealer.last();
        for (int i = 1; i < coming.length; i++) {
            dealer = dealer.next(setup);
            coming[i] = dealer.last();
        }
        return new Supply(coming[0], Optional.empty(), false, List.of(coming), dealer);
    }

    /** Takes the next piece. */
    Supply advanced(Setup setup) {
        return advanced(setup, hold, false);
    }

    /** Holds the current piece, and takes the held one or else the next. */
    Supply swapped(Setup setup) {
        return hold.isPresent()
                ? new Supply(hold.get(), Optional.of(current), true, coming, dealer)
                : advanced(setup, Optional.of(current), true);
    }

    private Supply advanced(Setup setup, Optional<Dealt> newHold, boolean byHolding) {
        Dealer next = dealer.next(setup);
        Dealt[] shifted = new Dealt[coming.size()];
        for (int i = 1; i < shifted.length; i++) {
            shifted[i - 1] = coming.get(i);
        }
        shifted[shifted.length - 1] = next.last();
        return new Supply(coming.get(0), newHold, byHolding, Arrays.asList(shifted), next);
    }
}
