package tetris.core;

import java.util.ArrayList;
import java.util.List;
import tetris.core.rules.Ending;
import tetris.core.rules.Garbage;
import tetris.core.search.Lock;

/** Garbage: queueing attacks, cancelling them, and raising their rows or those of a dig. */
final class GarbageRules {
    private static final int DIG_DEPTH = 9;
    private static final int DIG_DEPTH_AFTER_CLEAR = 4;

    private GarbageRules() {}

    /** Queues an opponent's attack, whose wait starts after some ticks of lag. */
    static void receive(MutableState game, Input.Garbage attack, int lag) {
        attack.checkFits(game.compiled.rules.field());
        queue(game, attack, game.time + lag + game.compiled.rules.garbage().delay());
    }

    /** Queues the setup's garbage, which has done its waiting, or raises the first rows of a dig. */
    static void onStart(MutableState game) {
        for (Input.Garbage attack : game.compiled.setup.start().garbage()) {
            queue(game, attack, 0);
        }
        refillDig(game, 0);
    }

    /** A dig takes no attacks. */
    private static void queue(MutableState game, Input.Garbage attack, long ready) {
        int rows = (int) Math.min(attack.rows(), game.compiled.maxQueued - game.garbage.rows());
        if (rows > 0 && !(game.compiled.setup.goal() instanceof Goal.Dig)) {
            List<Integer> holes =
                    attack.holes().isEmpty() ? List.of() : attack.holes().subList(0, rows);
            game.garbage = game.garbage.plus(new GarbageQueue.Attack(rows, holes, ready));
            game.emit(new Event.GarbageQueued(game.time, rows, holes));
        }
    }

    /** Cancels garbage with a lock's attack, counts the rows that it dug, and raises the garbage that is due. */
    static void afterLock(MutableState game, Lock lock) {
        if (lock.attack() > 0) {
            lock.attackParts().inOrder().forEach(attack -> cancel(game, attack));
        }
        int rows = lock.clear().rows();
        if (rows > 0 && game.compiled.setup.goal() instanceof Goal.Dig) {
            // A dig's garbage is always at the bottom of the stack.
            long depth = game.garbage.risen() - game.garbage.dug();
            long dug = lock.stamped().fullRows().stream().filter(y -> y < depth).count();
            game.garbage = game.garbage.withDugRows((int) dug);
        }
        if (lock.ending().isEmpty()) {
            refillDig(game, rows);
            if (rows == 0) {
                raiseAttacks(game);
            }
        }
    }

    /** Tops up the garbage of a dig, after a lock that cleared the given number of rows. */
    private static void refillDig(MutableState game, int cleared) {
        if (!(game.compiled.setup.goal() instanceof Goal.Dig goal)) {
            return;
        }
        int depth = Math.min(
                cleared == 0 ? DIG_DEPTH : DIG_DEPTH_AFTER_CLEAR,
                game.compiled.rules.field().height() / 2);
        long wanted = Math.min(goal.count(), game.garbage.dug() + depth);
        int width = game.position.board().width();
        List<Integer> holes = new ArrayList<>();
        while (game.garbage.risen() < wanted && hasHeadroom(game)) {
            // The hole is drawn from all the columns but that of the last one.
            int last = game.garbage.hole();
            int hole = Dice.HOLE.roll(game.compiled.setup.seed(), game.garbage.risen(), last < 0 ? width : width - 1);
            raiseRow(game, last >= 0 && hole >= last ? hole + 1 : hole);
            holes.add(game.garbage.hole());
        }
        announce(game, holes, game.garbage.risen() < wanted);
    }

    private static void cancel(MutableState game, int attack) {
        Garbage rules = game.compiled.rules.garbage();
        long piece = game.position.tally().pieces();
        int cancelled = rules.cancelled(attack, game.garbage.rows(), piece, game.garbage.sentInOpener());
        int sent = Math.max(0, attack - cancelled);
        if (piece <= rules.opener()) {
            game.garbage = game.garbage.withSentInOpener(sent);
        }
        for (int row = 0; row < cancelled; row++) {
            game.garbage = game.garbage.withoutRow(false);
        }
        game.emit(new Event.Attacked(game.time, cancelled, sent));
    }

    private static void raiseAttacks(MutableState game) {
        if (!game.garbage.isReady(game.time)) {
            return;
        }
        int cap = game.compiled.rules.garbage().cap();
        List<Integer> holes = new ArrayList<>();
        while (holes.size() < cap && game.garbage.isReady(game.time) && hasHeadroom(game)) {
            raiseRow(game, game.garbage.givenHole().orElseGet(() -> nextHole(game)));
            holes.add(game.garbage.hole());
            game.garbage = game.garbage.withoutRow(true);
        }
        announce(game, holes, holes.size() < cap && game.garbage.isReady(game.time));
    }

    private static int nextHole(MutableState game) {
        Garbage garbage = game.compiled.rules.garbage();
        GarbageQueue queue = game.garbage;
        long seed = game.compiled.setup.seed();
        int chance = queue.begun() ? garbage.newHoleWithin() : garbage.newHoleBetween();
        boolean redrawn = queue.hole() < 0 || Dice.NEW_HOLE.roll(seed, queue.risen(), 100) < chance;
        return redrawn
                ? Dice.HOLE.roll(seed, queue.risen(), game.position.board().width())
                : queue.hole();
    }

    private static boolean hasHeadroom(MutableState game) {
        return game.position.board().height() < game.compiled.rules.field().ceiling();
    }

    private static void raiseRow(MutableState game, int hole) {
        game.position = game.position.withGarbage(hole);
        game.garbage = game.garbage.withRisenRow(hole);
    }

    private static void announce(MutableState game, List<Integer> holes, boolean toppedOut) {
        if (!holes.isEmpty()) {
            game.emit(new Event.GarbageRose(game.time, holes));
        }
        if (toppedOut) {
            game.end(Ending.TOP_OUT);
        }
    }
}
