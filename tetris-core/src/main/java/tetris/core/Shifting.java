package tetris.core;

/**
 * Sideways movement: presses, taps and auto-repeat.
 *
 * <table>
 *   <caption>Who acts</caption>
 *   <tr><th>Held<th>Happens<th>Result
 *   <tr><td>nothing<td>press<td>it shifts, and charges from zero
 *   <tr><td>one<td>the other is pressed<td>the newer shifts and charges from zero; the older's charge is put aside
 *   <tr><td>one<td>either is tapped<td>the tap shifts; the held one goes on, no sooner than one repeat later
 *   <tr><td>both<td>the newer is let go<td>the older goes on likewise
 *   <tr><td>both<td>the older is let go<td>nothing changes
 * </table>
 *
 * A sticky counter differs as {@link tetris.core.rules.AutoShift.Sticky} says.
 */
final class Shifting {
    private Shifting() {}

    /** Returns the held direction that acts: -1, 1, or 0 for none. */
    static int direction(Game game) {
        int held = game.held & Buttons.SHIFTS;
        if (held == Buttons.SHIFTS) {
            return game.rightIsNewer || game.terms.sticky ? 1 : -1;
        }
        return held == 0 ? 0 : held == Buttons.RIGHT ? 1 : -1;
    }

    static void elapse(Game game, long ticks) {
        int stillFrozen = (int) Math.min(ticks, game.frozen);
        game.frozen -= stillFrozen;
        if (direction(game) != 0 && !isDeaf(game)) {
            game.charge = (int) Math.min(game.terms.das, game.charge + ticks - stillFrozen);
        }
    }

    static long untilRepeat(Game game) {
        return canRepeat(game) ? game.terms.das - game.charge : Terms.NEVER;
    }

    static void pressBetweenPieces(Game game, int pressed) {
        if (Buttons.any(pressed, Buttons.SHIFTS) && !isDeaf(game)) {
            startCharging(game);
        }
    }

    static void act(Game game, int pressed, int tapped) {
        if (!Buttons.any(game.held | tapped, Buttons.SHIFTS) || isDeaf(game)) {
            return;
        }
        if (Buttons.any(pressed, Buttons.SHIFTS)) {
            startCharging(game);
            shiftOnce(game, direction(game));
        } else if (Buttons.any(tapped, Buttons.SHIFTS)) {
            game.charge = direction(game) == 0 ? 0 : oneRepeatShort(game, game.charge);
            shiftOnce(game, tapped == Buttons.RIGHT ? 1 : -1);
        }
        repeat(game);
    }

    /** Gives control back to the older direction, if it is held. */
    static void handBack(Game game) {
        if (!game.terms.sticky) {
            boolean resumes = direction(game) != 0 && !game.terms.switchCancelsDas;
            game.charge = resumes ? oneRepeatShort(game, game.otherCharge) : 0;
        }
    }

    /** Applies the DAS cut. */
    static void cut(Game game) {
        if (game.terms.dasCut > 0 && direction(game) != 0) {
            game.charge = Math.min(game.charge, game.terms.das - game.terms.dasCut);
        }
    }

    /** Shifts if the charge is full: once, or at ARR 0 as far as the piece can go. */
    static void repeat(Game game) {
        int columns = 0;
        while (game.charge >= game.terms.das && canRepeat(game) && !Falling.isOutOfMoves(game)) {
            columns += direction(game);
            move(game, direction(game));
            game.charge = game.terms.das - game.terms.arr;
        }
        if (columns != 0) {
            game.emit(new Event.Shifted(game.time, columns));
        }
    }

    private static void startCharging(Game game) {
        game.otherCharge = game.charge;
        game.charge = 0;
    }

    private static void shiftOnce(Game game, int direction) {
        if (game.position.canMove(game.piece, direction, 0)) {
            move(game, direction);
            game.emit(new Event.Shifted(game.time, direction));
        } else if (game.terms.sticky) {
            game.charge = game.terms.das;
        }
    }

    private static void move(Game game, int direction) {
        game.piece = game.piece.moved(direction, 0);
        Falling.countMove(game);
    }

    private static int oneRepeatShort(Game game, int charge) {
        return Math.min(charge, game.terms.das - game.terms.arr);
    }

    private static boolean canRepeat(Game game) {
        int direction = direction(game);
        return direction != 0 && !isDeaf(game) && game.position.canMove(game.piece, direction, 0);
    }

    /** A sticky counter neither counts nor hears presses between pieces, or while soft drop is held. */
    private static boolean isDeaf(Game game) {
        return game.terms.sticky && (!game.active || Buttons.any(game.held, Buttons.SOFT));
    }
}
