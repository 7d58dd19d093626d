package tetris.core;

import tetris.core.rules.AutoShift;
import tetris.core.rules.Ending;
import tetris.core.rules.Timing;
import tetris.core.search.Lock;
import tetris.core.search.MoveGenerator;
import tetris.core.search.Placement;
import tetris.core.search.Tally;

/** A lock and what follows it: promotion, garbage, the end of the game or the wait for the next piece. */
final class Locking {
    private Locking() {}

    static void place(Game game, Placement target) {
        if (!game.active) {
            return;
        }
        if (!target.piece().equals(game.piece.piece())) {
            Entering.hold(game, 0);
            if (game.isOver() && target.piece().equals(game.piece.piece())) {
                return;
            }
        }
        if (!target.piece().equals(game.piece.piece()) || !MoveGenerator.reaches(game.position, game.piece, target)) {
            throw new IllegalArgumentException("placement: the piece cannot come to rest as " + target);
        }
        game.piece = target;
        game.lockedAlone = 0;
        lock(game);
        if (game.terms.setup.revision() > 1) {
            // A placement takes no time, so without this, garbage would never rise in a game of placements.
            game.incoming = game.incoming.withWaitOver();
        }
    }

    static void lock(Game game) {
        Tally before = game.position.tally();
        Lock lock = game.position.place(game.piece, game.supply.current().colour(), game.pushed / game.terms.frame);
        game.position = lock.after();
        game.active = false;
        game.opening = false;
        game.emit(new Event.Locked(game.time, lock));
        Promoting.afterLock(game, before);
        Rising.afterLock(game, lock);
        if (game.isOver()) {
            return;
        }
        if (hasWon(game)) {
            game.end(Ending.WON);
        } else if (lock.ending().isPresent()) {
            game.end(lock.ending().get());
        } else {
            await(game, lock);
        }
    }

    private static boolean hasWon(Game game) {
        Goal goal = game.terms.setup.goal();
        Tally tally = game.position.tally();
        return game.terms.rules.levels().isLast(tally.level())
                || (goal instanceof Goal.Lines lines && tally.lines() >= lines.count())
                || (goal instanceof Goal.Dig dig && game.incoming.dug() >= dig.count());
    }

    private static void await(Game game, Lock lock) {
        Timing timing = game.terms.rules.timing();
        int row = lock.placement().y();
        boolean cleared = lock.clear().rows() > 0;
        game.timer = timing.spawnDelayAt(game.time, row, cleared) + game.terms.extraEntryDelay;
        if (game.terms.rules.controls().autoShift() instanceof AutoShift.Charging charging) {
            int clearing = cleared ? timing.clearDelayAt(game.time, row) : 0;
            game.frozen = Math.min(game.timer, clearing + charging.flash());
        }
        if (game.timer == 0) {
            Entering.next(game);
        }
    }
}
