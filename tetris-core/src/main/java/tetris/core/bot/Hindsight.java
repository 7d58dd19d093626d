package tetris.core.bot;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import tetris.core.rules.Clear;
import tetris.core.rules.Spin;
import tetris.core.search.Lock;
import tetris.core.search.Placement;

/**
 * Tells whether the player's own next pieces made a placement good. People play openers, combos and spins that take
 * more pieces than the bot searches, and those pieces show what the plan was.
 *
 * @param locks the placement's own lock, and then the following ones
 */
record Hindsight(List<Lock> locks) {
    /** An opener ends within three bags. No later lock is read. */
    static final int OPENER_PIECES = 21;

    /** A big spin or a perfect clear comes at most two bags after a piece that prepares it. */
    private static final int PLAN_PIECES = 14;

    /** A clear that comes within one bag was put off, and not missed. */
    private static final int BAG = 7;

    /** The pieces that must find a place on a stack for it to be sound. */
    private static final int NEXT_FEW = 3;

    /** Nearly any overhang can be made into a mini spin some time, so only one that comes at once was a plan. */
    private static final int MINI_PIECES = 2;

    private static final int TETRIS_ROWS = 4;

    /** Returns whether the placement was made good, given what the bot holds against it and would have played. */
    boolean madeGood(Reason reason, Placement better) {
        if (reason == Reason.LATER_FINISH) {
            return false;
        } else if (isInOpener()) {
            return true;
        } else if (covers(0) && !wasPlanned()) {
            return false;
        }
        return switch (reason) {
            // A clever repair can end in a small spin, but it does not stumble on a triple or a perfect clear.
            case MISDROP ->
                nextClear()
                        .map(Lock::clear)
                        .filter(clear -> clear.perfect() || (clear.spin() == Spin.FULL && clear.rows() >= 3))
                        .isPresent();
            case TOP_OUT -> locks.size() > BAG;
            case MISSED_PERFECT_CLEAR -> comesSoon(Clear::perfect);
            // A mini spin sends too little for passing it up to be a mistake in itself.
            case MISSED_SPIN -> comesSoon(Hindsight::isSpinOrPerfect) || (better.spin() == Spin.MINI && isSound());
            case MISSED_TETRIS -> comesSoon(clear -> clear.rows() >= TETRIS_ROWS) || isInCombo(0);
            case BROKEN_BACK_TO_BACK -> better.spin() != Spin.FULL && burnPaid();
            default ->
                covers(0) || isSound() || nextClear().filter(Hindsight::isBig).isPresent();
        };
    }

    /** Returns whether the placement leads up to the game's first clear, and that is an early spin or perfect clear. */
    private boolean isInOpener() {
        return nextClear()
                .filter(lock -> isSpinOrPerfect(lock.clear()))
                .map(lock -> lock.after().tally().lines() == lock.clear().rows()
                        && lock.after().tally().pieces() <= OPENER_PIECES)
                .orElse(false);
    }

    private Optional<Lock> nextClear() {
        return locks.stream().filter(lock -> lock.clear().rows() > 0).findFirst();
    }

    /** Returns whether a lock is a perfect clear, or a full spin of two rows or more. */
    private static boolean isBig(Lock lock) {
        return lock.clear().perfect()
                || (lock.clear().spin() == Spin.FULL && lock.clear().rows() >= 2);
    }

    /** Returns whether a plain clear did what players give up a chain for: start a combo, dig, or release a surge. */
    private boolean burnPaid() {
        return isInCombo(0)
                || CoveredCells.opensAny(locks.get(0))
                || locks.get(0).attackParts().surge() > 0;
    }

    private boolean covers(int index) {
        return !CoveredCells.by(locks.get(index)).isEmpty();
    }

    private boolean comesSoon(Predicate<Clear> wanted) {
        return locks.stream().limit(BAG + 1).map(Lock::clear).anyMatch(wanted);
    }

    /** Returns whether the game went on, and the next few pieces fitted without leaving a hole that stayed. */
    private boolean isSound() {
        return locks.size() > BAG
                && IntStream.rangeClosed(1, NEXT_FEW)
                        .allMatch(index -> !covers(index)
                                || CoveredCells.opening(locks, index).isPresent());
    }

    /** Returns whether the cells that the placement covered were opened in a way that paid, and not by repairs. */
    private boolean wasPlanned() {
        OptionalInt opening = CoveredCells.opening(locks, 0);
        if (opening.isEmpty()) {
            return false;
        }
        int end = opening.getAsInt();

        boolean burnt = IntStream.range(1, end)
                .anyMatch(i -> locks.get(i).clear().rows() > 0
                        && !isDifficult(locks.get(i).clear()));
        return (!burnt && end <= worthWaitingFor(locks.get(end)))
                || (isInCombo(end) && end <= locks.get(end).clear().combo() + 1);
    }

    /** Returns for how many pieces a clear is worth leaving cells covered. The bigger it is, the longer a plan may take. */
    private static int worthWaitingFor(Lock lock) {
        Clear clear = lock.clear();
        if (isBig(lock)) {
            return PLAN_PIECES;
        } else if (!isDifficult(clear)) {
            return 0;
        }
        return clear.spin() == Spin.MINI ? MINI_PIECES : BAG;
    }

    /** Returns whether a lock is one of three or more clears in a row. */
    private boolean isInCombo(int index) {
        return locks.stream()
                .skip(index)
                .map(Lock::clear)
                .takeWhile(clear -> clear.rows() > 0)
                .anyMatch(clear -> clear.combo() >= 2);
    }

    private static boolean isSpinOrPerfect(Clear clear) {
        return clear.perfect() || (clear.rows() > 0 && clear.spin() != Spin.NONE);
    }

    private static boolean isDifficult(Clear clear) {
        return clear.perfect() || Clear.isDifficult(clear.rows(), clear.spin());
    }
}
