package tetris.core;

import tetris.core.rules.Ending;
import tetris.core.rules.Garbage;
import tetris.core.search.Lock;

/** Garbage: queueing attacks, cancelling them, and raising their rows or those of a dig. */
final class Rising {
    private static final int DIG_DEPTH = 9;
    private static final int DIG_DEPTH_AFTER_CLEAR = 4;

    private Rising() {}

    /** Queues an opponent's attack. A dig takes none. */
    static void receive(Game game, int sent) {
        int rows = (int) Math.min(sent, game.terms.maxQueued - game.incoming.rows());
        if (rows > 0 && !(game.terms.setup.goal() instanceof Goal.Dig)) {
            game.incoming = game.incoming.plus(rows, game.time + game.terms.rules.garbage().delay());
            game.emit(new Event.GarbageQueued(game.time, rows));
        }
    }

    /** Cancels garbage with a lock's attack, counts the rows that it dug, and raises the garbage that is due. */
    static void afterLock(Game game, Lock lock) {
        if (lock.attack() > 0) {
            cancel(game, lock.attack());
        }
        int rows = lock.clear().rows();
        if (rows > 0 && game.terms.setup.goal() instanceof Goal.Dig) {
            // A dig's garbage is always at the bottom of the stack.
            long depth = game.incoming.risen() - game.incoming.dug();
            long dug = lock.stamped().fullRows().stream().filter(y -> y < depth).count();
            game.incoming = game.incoming.withDugRows((int) dug);
        }
        if (lock.ending().isEmpty()) {
            refillDig(game, rows);
            if (rows == 0) {
                raiseAttacks(game);
            }
        }
    }

    /** Tops up the garbage of a dig, after a lock that cleared the given number of rows. */
    static void refillDig(Game game, int cleared) {
        if (!(game.terms.setup.goal() instanceof Goal.Dig goal)) {
            return;
        }
        int depth = Math.min(
                cleared == 0 ? DIG_DEPTH : DIG_DEPTH_AFTER_CLEAR,
                game.terms.rules.field().height() / 2);
        long wanted = Math.min(goal.count(), game.incoming.dug() + depth);
        int width = game.position.board().width();
        int rows = 0;
        for (; game.incoming.risen() < wanted && hasHeadroom(game); rows++) {
            // The hole is drawn from all the columns but that of the last one.
            int last = game.incoming.hole();
            int hole = Dice.HOLE.roll(game.terms.setup.seed(), game.incoming.risen(), last < 0 ? width : width - 1);
            raiseRow(game, last >= 0 && hole >= last ? hole + 1 : hole);
        }
        announce(game, rows, game.incoming.risen() < wanted);
    }

    private static void cancel(Game game, int attack) {
        int cancelled = (int) Math.min(attack, game.incoming.rows());
        for (int row = 0; row < cancelled; row++) {
            game.incoming = game.incoming.withoutRow(false);
        }
        game.emit(new Event.Attacked(game.time, cancelled, attack - cancelled));
    }

    private static void raiseAttacks(Game game) {
        int cap = game.terms.rules.garbage().cap();
        int rows = 0;
        for (; rows < cap && game.incoming.isReady(game.time) && hasHeadroom(game); rows++) {
            raiseRow(game, nextHole(game));
            game.incoming = game.incoming.withoutRow(true);
        }
        announce(game, rows, rows < cap && game.incoming.isReady(game.time));
    }

    private static int nextHole(Game game) {
        Garbage garbage = game.terms.rules.garbage();
        Incoming queue = game.incoming;
        long seed = game.terms.setup.seed();
        int chance = queue.begun() ? garbage.newHoleWithin() : garbage.newHoleBetween();
        boolean redrawn = queue.hole() < 0 || Dice.NEW_HOLE.roll(seed, queue.risen(), 100) < chance;
        return redrawn ? Dice.HOLE.roll(seed, queue.risen(), game.position.board().width()) : queue.hole();
    }

    private static boolean hasHeadroom(Game game) {
        return game.position.board().height() < game.terms.rules.field().ceiling();
    }

    private static void raiseRow(Game game, int hole) {
        game.position = game.position.with(game.position.board().withGarbage(hole));
        game.incoming = game.incoming.withRisenRow(hole);
    }

    private static void announce(Game game, int risen, boolean toppedOut) {
        if (risen > 0) {
            game.emit(new Event.GarbageRose(game.time, risen));
        }
        if (toppedOut) {
            game.end(Ending.TOP_OUT);
        }
    }
}
