package tetris.core;

import java.util.ArrayList;
import java.util.List;
import tetris.core.board.Board;
import tetris.core.rules.Ending;
import tetris.core.rules.Garbage;
import tetris.core.search.Lock;

/** Garbage: queueing attacks, cancelling them, and raising their rows or those of a dig. */
final class Rising {
    /** Far more than any field holds. Rows past it are dropped, which bounds a state's size. */
    private static final int MOST_WAITING = 1000;

    private static final int DIG_DEPTH = 9;
    private static final int DIG_DEPTH_AFTER_CLEAR = 4;

    private Rising() {}

    static void receive(Game game, int sent) {
        int rows = Math.min(sent, MOST_WAITING - game.incoming.rows());
        if (rows > 0 && !(game.terms.setup.goal() instanceof Goal.Dig)) {
            List<Incoming.Attack> attacks = new ArrayList<>(game.incoming.attacks());
            attacks.add(new Incoming.Attack(
                    rows, game.time + game.terms.rules.garbage().delay(), false));
            game.incoming = game.incoming.withAttacks(attacks);
            game.emit(new Event.GarbageQueued(game.time, rows));
        }
    }

    /** Does all that a lock does to garbage. */
    static void settle(Game game, Lock lock) {
        if (lock.attack() > 0) {
            cancel(game, lock.attack());
        }
        int rows = lock.clear().rows();
        if (rows > 0 && game.terms.setup.goal() instanceof Goal.Dig) {
            Incoming was = game.incoming;
            // Dug rows are always the lowest.
            long dug = lock.stamped().fullRows().stream()
                    .filter(y -> y < was.risen() - was.dug())
                    .count();
            game.incoming = new Incoming(was.attacks(), was.risen(), was.hole(), was.dug() + (int) dug);
        }
        if (lock.ending().isEmpty()) {
            dig(game, rows);
            if (rows == 0 && !game.incoming.attacks().isEmpty()) {
                raiseAttacks(game);
            }
        }
    }

    /** Tops up the garbage of a dig, after a lock that cleared the given number of rows. */
    static void dig(Game game, int cleared) {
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
            int last = game.incoming.hole();
            int hole = Dice.HOLE.roll(game.terms.setup.seed(), game.incoming.risen(), last < 0 ? width : width - 1);
            raise(game, last >= 0 && hole >= last ? hole + 1 : hole);
        }
        finish(game, rows, game.incoming.risen() < wanted);
    }

    private static void cancel(Game game, int attack) {
        int left = attack;
        if (!game.incoming.attacks().isEmpty()) {
            List<Incoming.Attack> attacks = new ArrayList<>(game.incoming.attacks());
            for (; left > 0 && !attacks.isEmpty(); left--) {
                takeRow(attacks, attacks.get(0).begun());
            }
            game.incoming = game.incoming.withAttacks(attacks);
        }
        game.emit(new Event.Attacked(game.time, attack - left, left));
    }

    private static void raiseAttacks(Game game) {
        Garbage garbage = game.terms.rules.garbage();
        long seed = game.terms.setup.seed();
        List<Incoming.Attack> attacks = new ArrayList<>(game.incoming.attacks());
        int rows = 0;
        boolean crushed = false;
        while (rows < garbage.cap() && !attacks.isEmpty() && attacks.get(0).ready() <= game.time) {
            crushed = !hasHeadroom(game);
            if (crushed) {
                break;
            }
            Incoming was = game.incoming;
            int chance = attacks.get(0).begun() ? garbage.newHoleWithin() : garbage.newHoleBetween();
            boolean moves = was.hole() < 0 || Dice.NEW_HOLE.roll(seed, was.risen(), 100) < chance;
            raise(
                    game,
                    moves
                            ? Dice.HOLE.roll(
                                    seed, was.risen(), game.position.board().width())
                            : was.hole());
            takeRow(attacks, true);
            rows++;
        }
        game.incoming = game.incoming.withAttacks(attacks);
        finish(game, rows, crushed);
    }

    private static void takeRow(List<Incoming.Attack> attacks, boolean begun) {
        Incoming.Attack oldest = attacks.get(0);
        if (oldest.rows() == 1) {
            attacks.remove(0);
        } else {
            attacks.set(0, new Incoming.Attack(oldest.rows() - 1, oldest.ready(), begun));
        }
    }

    private static boolean hasHeadroom(Game game) {
        return game.position.board().height() < game.terms.rules.field().ceiling();
    }

    private static void raise(Game game, int hole) {
        Board board = game.position.board().withGarbage(hole);
        Incoming was = game.incoming;
        game.position = game.position.with(board);
        game.incoming = new Incoming(was.attacks(), was.risen() + 1, hole, was.dug());
    }

    private static void finish(Game game, int rows, boolean crushed) {
        if (rows > 0) {
            game.emit(new Event.GarbageRose(game.time, rows));
        }
        if (crushed) {
            game.end(Ending.TOP_OUT);
        }
    }
}
