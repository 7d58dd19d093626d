package tetris.core;

import tetris.core.rules.AutoShift;
import tetris.core.rules.Rules;
import tetris.core.search.Lock;

/**
 * Sideways movement: presses, taps, slides and auto-repeat (DAS and ARR).
 *
 * <table>
 *   <caption>Which direction acts</caption>
 *   <tr><th>Down<th>Input<th>Result
 *   <tr><td>nothing<td>press<td>it shifts, and charges from zero
 *   <tr><td>one<td>the other is pressed<td>the newer shifts and charges from zero; the older one's charge is saved
 *   <tr><td>one<td>either is tapped<td>the tap shifts; the held one repeats again no sooner than one ARR later
 *   <tr><td>both<td>the newer is released<td>the older resumes with its saved charge, after at least one ARR
 *   <tr><td>both<td>the older is released<td>nothing changes
 * </table>
 *
 * A slide is a tap that goes as far as it can. The NES's DAS differs, as {@link AutoShift.Sticky} says.
 */
final class Shifting {
    private Shifting() {}

    /** Returns the held direction that acts: -1, 1, or 0 for none. */
    static int direction(MutableState game) {
        int down = game.buttonsDown & Buttons.SHIFTS;
        if (down == Buttons.SHIFTS) {
            return game.rightIsNewer || game.compiled.stickyDas ? 1 : -1;
        }
        return down == 0 ? 0 : down == Buttons.RIGHT ? 1 : -1;
    }

    static void elapse(MutableState game, long ticks) {
        int stillFrozen = (int) Math.min(ticks, game.dasFrozenTicks);
        game.dasFrozenTicks -= stillFrozen;
        if (direction(game) != 0 && !ignoresShifts(game)) {
            game.dasCharge = (int) Math.min(game.compiled.das, game.dasCharge + ticks - stillFrozen);
        }
    }

    /** TGM's DAS does not charge during a line clear, or the lock flash that opens the entry delay. */
    static void afterLock(MutableState game, Lock lock) {
        Rules rules = game.compiled.rules;
        if (rules.controls().autoShift() instanceof AutoShift.Charging charging) {
            game.dasFrozenTicks = Math.min(game.spawnTimer, lock.clearDelay(game.time) + charging.flash());
        }
    }

    static long untilRepeat(MutableState game) {
        return canRepeat(game) ? game.compiled.das - game.dasCharge : CompiledRules.NEVER;
    }

    static void pressBetweenPieces(MutableState game, int pressed) {
        if (Buttons.any(pressed, Buttons.SHIFTS) && !ignoresShifts(game)) {
            startCharging(game);
        }
    }

    static void act(MutableState game, int pressed, int tapped, int slid) {
        if (!Buttons.any(game.buttonsDown | tapped | slid, Buttons.SHIFTS) || ignoresShifts(game)) {
            return;
        }
        if (Buttons.any(pressed, Buttons.SHIFTS)) {
            startCharging(game);
            shiftOnce(game, direction(game));
        } else if (Buttons.any(tapped | slid, Buttons.SHIFTS)) {
            game.dasCharge = direction(game) == 0 ? 0 : oneArrBelowFull(game, game.dasCharge);
            int direction = (tapped | slid) == Buttons.RIGHT ? 1 : -1;
            if (slid == 0) {
                shiftOnce(game, direction);
            } else {
                slide(game, direction);
            }
        }
        repeat(game);
    }

    static void onHandlingChange(MutableState game) {
        game.dasCharge = Math.min(game.dasCharge, game.compiled.das);
    }

    /** Gives control back to the older direction, if it is held. */
    static void resumeOlderDirection(MutableState game) {
        if (!game.compiled.stickyDas) {
            boolean resumes = direction(game) != 0 && !game.compiled.switchCancelsDas;
            game.dasCharge = resumes ? oneArrBelowFull(game, game.olderDasCharge) : 0;
        }
    }

    /** Pauses auto-repeat after a rotation or a spawn, by lowering the charge (DAS cut delay, DCD). */
    static void applyDasCut(MutableState game) {
        if (game.compiled.dasCut > 0 && direction(game) != 0) {
            game.dasCharge = Math.min(game.dasCharge, game.compiled.das - game.compiled.dasCut);
        }
    }

    /** Shifts if the charge is full: once, or at ARR 0 as far as the piece can go. */
    static void repeat(MutableState game) {
        int columns = 0;
        while (game.dasCharge >= game.compiled.das && canRepeat(game) && !Falling.isOutOfLockResets(game)) {
            columns += direction(game);
            move(game, direction(game));
            game.dasCharge = game.compiled.das - game.compiled.arr;
        }
        announce(game, columns);
    }

    /** Shifts the piece by up to some columns, with no button. */
    static void drift(MutableState game, int columns) {
        int direction = Integer.signum(columns);
        int moved = 0;
        for (; moved != columns && game.position.canMove(game.piece, direction, 0); moved += direction) {
            move(game, direction);
        }
        announce(game, moved);
    }

    private static void startCharging(MutableState game) {
        game.olderDasCharge = game.dasCharge;
        game.dasCharge = 0;
    }

    private static void shiftOnce(MutableState game, int direction) {
        if (game.position.canMove(game.piece, direction, 0)) {
            move(game, direction);
            game.emit(new Event.Shifted(game.time, direction));
        } else if (game.compiled.stickyDas) {
            // NES wall charge: a blocked shift fills the counter.
            game.dasCharge = game.compiled.das;
        }
    }

    private static void slide(MutableState game, int direction) {
        int columns = 0;
        while (game.position.canMove(game.piece, direction, 0) && !Falling.isOutOfLockResets(game)) {
            columns += direction;
            move(game, direction);
        }
        announce(game, columns);
    }

    private static void announce(MutableState game, int columns) {
        if (columns != 0) {
            game.emit(new Event.Shifted(game.time, columns));
        }
    }

    private static void move(MutableState game, int direction) {
        game.piece = game.piece.moved(direction, 0);
        Falling.onMove(game);
    }

    private static int oneArrBelowFull(MutableState game, int charge) {
        return Math.min(charge, game.compiled.das - game.compiled.arr);
    }

    private static boolean canRepeat(MutableState game) {
        int direction = direction(game);
        return direction != 0 && !ignoresShifts(game) && game.position.canMove(game.piece, direction, 0);
    }

    /** The NES neither charges DAS nor reads left and right between pieces, or while Down is held. */
    private static boolean ignoresShifts(MutableState game) {
        return game.compiled.stickyDas && (!game.active || Buttons.any(game.buttonsDown, Buttons.SOFT));
    }
}
