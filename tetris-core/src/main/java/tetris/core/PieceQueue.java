package tetris.core;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * The current piece, the hold piece and the next pieces.
 *
 * @param current the piece in play, or the one that was last in play
 * @param hold the piece in hold
 * @param holdUsed whether the current piece came in by holding
 * @param coming the next pieces; there is at least one, even if the rules show no preview
 * @param randomizer generates the pieces after those
 */
record PieceQueue(
        Dealt current, Optional<Dealt> hold, boolean holdUsed, List<Dealt> coming, RandomizerState randomizer) {
    /** Returns the queue before the first piece is taken. */
    static PieceQueue of(Setup setup) {
        Dealt[] coming = new Dealt[Math.max(1, setup.rules().deal().previews())];
        RandomizerState randomizer = RandomizerState.first(setup);
        coming[0] = randomizer.last();
        for (int i = 1; i < coming.length; i++) {
            randomizer = randomizer.next(setup);
            coming[i] = randomizer.last();
        }
        Optional<Dealt> hold = setup.start().hold().isEmpty()
                ? Optional.empty()
                : Optional.of(Dealt.plain(setup.rules(), setup.start().hold().charAt(0)));
        return new PieceQueue(coming[0], hold, false, List.of(coming), randomizer);
    }

    PieceQueue withHoldUsed(boolean used) {
        return new PieceQueue(current, hold, used, coming, randomizer);
    }

    /** Returns what a player knows of the pieces after the previews. */
    RandomizerState.Known known(Setup setup) {
        return randomizer.known(setup, hidesNext(setup));
    }

    /** Keeps what is known, and leaves the rest to a setup that has another seed and only the known queue. */
    PieceQueue reseeded(RandomizerState.Known known, Setup reseeded) {
        RandomizerState kept = new RandomizerState(known.count(), known.memory(), randomizer.last());
        if (!hidesNext(reseeded)) {
            return new PieceQueue(current, hold, holdUsed, coming, kept);
        }
        RandomizerState next = kept.next(reseeded);
        return new PieceQueue(current, hold, holdUsed, List.of(next.last()), next);
    }

    private static boolean hidesNext(Setup setup) {
        return setup.rules().deal().previews() == 0;
    }

    /** Takes the next piece. */
    PieceQueue advanced(Setup setup) {
        return advanced(setup, hold, false);
    }

    /** Holds the current piece, and takes the one that was in hold, or the next if hold was empty. */
    PieceQueue swapped(Setup setup) {
        return hold.isPresent()
                ? new PieceQueue(hold.get(), Optional.of(current), true, coming, randomizer)
                : advanced(setup, Optional.of(current), true);
    }

    private PieceQueue advanced(Setup setup, Optional<Dealt> newHold, boolean byHolding) {
        RandomizerState next = randomizer.next(setup);
        Dealt[] shifted = new Dealt[coming.size()];
        for (int i = 1; i < shifted.length; i++) {
            shifted[i - 1] = coming.get(i);
        }
        shifted[shifted.length - 1] = next.last();
        return new PieceQueue(coming.get(0), newHold, byHolding, Arrays.asList(shifted), next);
    }
}
