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
        return new PieceQueue(coming[0], Optional.empty(), false, List.of(coming), randomizer);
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
