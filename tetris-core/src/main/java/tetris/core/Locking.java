package tetris.core;

import tetris.core.rules.Ending;
import tetris.core.search.Lock;
import tetris.core.search.MoveGenerator;
import tetris.core.search.Placement;
import tetris.core.search.Tally;

/**
 * Locks the piece and plays what follows: a new level, garbage, and then the end of the game or the wait for the next
 * piece. Rows are cleared and scored by {@link tetris.core.search.Position#place}, which search uses too.
 */
final class Locking {
    private Locking() {}

    /** Plays an {@link Input.Place}. */
    static void place(MutableState game, Placement target) {
        if (!game.active) {
            return;
        }
        if (!target.piece().equals(game.piece.piece())) {
            Spawning.hold(game, 0);
            // The piece that hold brought in had no room to spawn.
            if (game.isOver() && target.piece().equals(game.piece.piece())) {
                return;
            }
        }
        if (!target.piece().equals(game.piece.piece()) || !MoveGenerator.reaches(game.position, game.piece, target)) {
            throw new IllegalArgumentException("placement: the piece cannot come to rest as " + target);
        }
        game.piece = target;
        game.idleLocks = 0;
        lock(game);
        if (game.compiled.setup.revision() > 1) {
            // A placement takes no time, so without this, garbage would never rise in a game of placements.
            game.garbage = game.garbage.withWaitOver();
        }
    }

    static void lock(MutableState game) {
        Tally before = game.position.tally();
        Lock lock = game.position
                .at(game.time)
                .place(game.piece, game.queue.current().colour(), game.softDropTicks / game.compiled.ticksPerFrame);
        game.position = lock.after();
        game.active = false;
        Falling.onLock(game);
        game.emit(new Event.Locked(game.time, lock));
        Leveling.afterLock(game, before);
        GarbageRules.afterLock(game, lock);
        if (game.isOver()) {
            return;
        }
        if (hasWon(game)) {
            game.end(Ending.WON);
        } else if (lock.ending().isPresent()) {
            game.end(lock.ending().get());
        } else {
            Spawning.afterLock(game, lock);
        }
    }

    private static boolean hasWon(MutableState game) {
        CompiledRules.Target target = game.compiled.target;
        Tally tally = game.position.tally();
        return game.compiled.rules.levels().isLast(tally.level())
                || tally.lines() >= target.lines()
                || game.garbage.dug() >= target.dugRows();
    }
}
