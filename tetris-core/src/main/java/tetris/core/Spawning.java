package tetris.core;

import tetris.core.rules.Button;
import tetris.core.rules.Ending;
import tetris.core.rules.Piece;
import tetris.core.search.Lock;
import tetris.core.search.Placement;

/**
 * Brings pieces onto the field, from the queue or from hold. It runs the entry delay (ARE), and applies the rotation
 * and hold that were asked for during it (IRS and IHS).
 */
final class Spawning {
    private Spawning() {}

    /** Starts the wait for the next piece, or spawns that piece at once if the rules have no wait. */
    static void afterLock(MutableState game, Lock lock) {
        game.spawnTimer = lock.spawnDelay(game.time) + game.compiled.extraEntryDelay;
        Shifting.afterLock(game, lock);
        spawnIfDue(game);
    }

    static void elapse(MutableState game, long ticks) {
        game.spawnTimer -= (int) ticks;
    }

    /** Buffers a rotation or a hold that is pressed between pieces. Of several rotations, the last wins. */
    static void buffer(MutableState game, int buttons) {
        if (game.compiled.irsIhs != Handling.Initial.OFF) {
            if (Buttons.any(buttons, Buttons.ROTATIONS)) {
                game.bufferedIrsIhs = Buttons.without(game.bufferedIrsIhs, Buttons.ROTATIONS);
            }
            game.bufferedIrsIhs = Buttons.with(game.bufferedIrsIhs, buttons & (Buttons.ROTATIONS | Buttons.HOLD));
        }
    }

    /** Takes a released button out of the buffer, in rules that need it to be down at the spawn. */
    static void onRelease(MutableState game, int button) {
        if (game.compiled.rules.entry().releaseCancels()) {
            game.bufferedIrsIhs = Buttons.without(game.bufferedIrsIhs, button);
        }
    }

    static void onHandlingChange(MutableState game) {
        if (game.compiled.irsIhs == Handling.Initial.OFF) {
            game.bufferedIrsIhs = 0;
        }
    }

    /** Spawns the next piece of the queue, if the wait for it is over. */
    static void spawnIfDue(MutableState game) {
        if (game.spawnTimer != 0) {
            return;
        }
        Leveling.beforeSpawn(game);
        game.queue = game.queue.advanced(game.compiled.setup);
        int down = game.compiled.irsIhs == Handling.Initial.HELD ? game.buttonsDown : 0;
        int buffered = game.bufferedIrsIhs;
        game.bufferedIrsIhs = 0;
        if (Buttons.any(buffered | down, Buttons.HOLD)) {
            swapWithHold(game);
        }
        spawn(game, Buttons.any(buffered, Buttons.ROTATIONS) ? buffered : down);
    }

    static boolean canHold(MutableState game) {
        return game.active && !game.queue.holdUsed() && Buttons.any(game.compiled.buttons, Buttons.HOLD);
    }

    /** Holds the piece in play, if that is allowed. A rotation among {@code buttonsDown} is the new piece's IRS. */
    static void hold(MutableState game, int buttonsDown) {
        if (canHold(game)) {
            swapWithHold(game);
            spawn(game, game.compiled.irsIhs == Handling.Initial.OFF ? 0 : buttonsDown);
        }
    }

    private static void swapWithHold(MutableState game) {
        game.emit(new Event.Held(game.time, game.queue.current()));
        game.queue = game.queue.swapped(game.compiled.setup);
    }

    /** Puts the queue's current piece on the field. IRS does not kick: a piece that would not fit spawns unrotated. */
    private static void spawn(MutableState game, int irsButtons) {
        Dealt dealt = game.queue.current();
        Piece piece = dealt.piece();
        game.piece = dealt.entry(game.compiled.rules);
        if (Buttons.any(irsButtons, Buttons.ROTATIONS)) {
            Button rotation = Buttons.first(irsButtons & Buttons.ROTATIONS);
            Placement rotated =
                    new Placement(piece, piece.turnAfter(dealt.turn(), rotation), dealt.x(), game.piece.y());
            game.piece = game.position.fits(rotated) ? rotated : game.piece;
        }
        game.piece = game.position.clutched(game.piece);
        game.emit(new Event.Entered(game.time, game.piece));
        if (!game.position.fits(game.piece) && game.compiled.rules.endings().contains(Ending.BLOCK_OUT)) {
            game.end(Ending.BLOCK_OUT);
            return;
        }
        game.active = true;
        Falling.onSpawn(game);
        Shifting.applyDasCut(game);
        if (!game.compiled.framed) {
            Shifting.repeat(game);
        }
    }
}
