package tetris.core;

import tetris.core.rules.Ending;

/**
 * Turns inputs into moments, and holds the order in which things happen in one.
 *
 * <p>Time only ever adds to counters, and nothing else changes until a counter reaches its deadline. That is why a wait
 * can jump from deadline to deadline, and why waiting a and then b is the same as waiting a + b.
 */
final class Stepping {
    /** Some rules clear rows for ever by themselves. Giving such a game up bounds the work and events of any wait. */
    private static final int MOST_LOCKED_ALONE = 1000;

    private Stepping() {}

    static void apply(Game game, Input input) {
        int buttons = game.terms.buttons;
        if (input instanceof Input.Tap tap) {
            tap(game, Buttons.bit(tap.button()) & buttons);
        } else if (input instanceof Input.Ticks ticks) {
            pass(game, Math.min(ticks.count(), GameState.LAST_TICK - game.time));
        } else if (input instanceof Input.Press press) {
            press(game, Buttons.bit(press.button()) & buttons & ~game.held);
        } else if (input instanceof Input.Release release) {
            release(game, Buttons.bit(release.button()) & game.held);
        } else if (input instanceof Input.Place place) {
            Locking.place(game, place.placement());
        } else if (input instanceof Input.Garbage garbage) {
            Rising.receive(game, garbage.rows());
        } else if (input instanceof Input.Abandon) {
            game.end(Ending.ABANDONED);
        } else {
            throw new IllegalStateException("unhandled input: " + input);
        }
    }

    private static void tap(Game game, int button) {
        if (button == 0) {
            return;
        }
        game.lockedAlone = 0;
        if (!game.terms.framed) {
            act(game, 0, button);
        } else if (game.taps.size() < game.terms.maxQueued) {
            game.taps = game.taps.plus(Buttons.first(button));
        }
    }

    private static void press(Game game, int button) {
        if (button == 0) {
            return;
        }
        game.lockedAlone = 0;
        game.held = Buttons.with(game.held, button);
        if (Buttons.any(button, Buttons.SHIFTS)) {
            game.rightIsNewer = button == Buttons.RIGHT;
        }
        if (game.terms.framed) {
            game.fresh = Buttons.with(game.fresh, button);
        } else {
            act(game, button, 0);
        }
    }

    private static void release(Game game, int button) {
        if (button == 0) {
            return;
        }
        int direction = Shifting.direction(game);
        game.held = Buttons.without(game.held, button);
        if (Buttons.any(game.fresh, button)) {
            // No frame saw it down, but no press is lost.
            game.fresh = Buttons.without(game.fresh, button);
            tap(game, button);
        } else {
            Entering.release(game, button);
            if (Shifting.direction(game) != direction) {
                Shifting.handBack(game);
            }
        }
        if (button == Buttons.SOFT) {
            Falling.letGo(game);
        }
        if (!game.terms.framed && game.active && Buttons.any(button, Buttons.SHIFTS)) {
            act(game, 0, 0);
        }
    }

    private static void pass(Game game, long ticks) {
        for (long left = ticks; left > 0 && !game.isOver(); ) {
            long due = untilDeadline(game);
            long span = Math.min(left, due);
            left -= span;
            elapse(game, span);
            if (span == due) {
                reachDeadline(game);
            }
        }
    }

    /** Returns the ticks until something happens by itself: at least 1, and about {@link Terms#NEVER} for never. */
    static long untilDeadline(Game game) {
        if (game.fresh != 0 || !game.taps.isEmpty()) {
            return 1;
        }
        long due = game.active ? Math.min(Shifting.untilRepeat(game), Falling.untilDue(game)) : game.timer;
        return Math.max(1, Math.min(due, game.terms.timeLimit - game.time));
    }

    static void elapse(Game game, long ticks) {
        Shifting.elapse(game, ticks);
        if (game.active) {
            Falling.elapse(game, ticks);
        } else {
            game.timer -= (int) ticks;
        }
        game.time += ticks;
    }

    static void reachDeadline(Game game) {
        long pieces = game.position.tally().pieces();
        readFrame(game);
        if (game.isOver()) {
            return;
        }
        if (game.time == game.terms.timeLimit) {
            game.end(Ending.WON);
        } else if (game.position.tally().pieces() > pieces && ++game.lockedAlone == MOST_LOCKED_ALONE) {
            game.end(Ending.ABANDONED);
        }
    }

    private static void readFrame(Game game) {
        int pressed = Byte.toUnsignedInt(game.fresh);
        int tapped = 0;
        game.fresh = 0;
        // A tap of a button that was also pressed in this frame waits for the next, or the two would act as one.
        if (!game.taps.isEmpty() && !Buttons.any(pressed, kindOf(Buttons.bit(game.taps.first())))) {
            tapped = Buttons.bit(game.taps.first());
            game.taps = game.taps.withoutFirst();
        }
        act(game, pressed, tapped);
    }

    private static int kindOf(int button) {
        return Buttons.any(button, Buttons.SHIFTS)
                ? Buttons.SHIFTS
                : Buttons.any(button, Buttons.TURNS) ? Buttons.TURNS : button;
    }

    /** One moment: hold, then turn and shift in the rules' order, then fall, then lock. */
    private static void act(Game game, int pressed, int tapped) {
        int acting = pressed | tapped;
        if (!game.active) {
            Shifting.pressBetweenPieces(game, pressed);
            Entering.remember(game, acting);
            if (game.timer == 0) {
                Entering.next(game);
            }
            return;
        }
        if (Buttons.any(acting, Buttons.HOLD)) {
            // A turn of this very moment comes next, and must not also count as held.
            Entering.hold(game, Buttons.any(acting, Buttons.TURNS) ? 0 : game.held);
            if (game.isOver()) {
                return;
            }
        }
        boolean shiftFirst = game.terms.rules.controls().shiftFirst();
        if (shiftFirst) {
            Shifting.act(game, pressed, tapped);
        }
        if (Buttons.any(acting, Buttons.TURNS)) {
            turn(game, acting & Buttons.TURNS);
        }
        if (!shiftFirst) {
            Shifting.act(game, pressed, tapped);
        }
        if (Buttons.any(acting, Buttons.HARD)) {
            Falling.hardDrop(game);
        } else {
            Falling.act(game, pressed, tapped);
        }
    }

    private static void turn(Game game, int turns) {
        var turned = game.position.turned(game.piece, Buttons.first(turns));
        if (turned.isPresent()) {
            game.piece = turned.get();
            game.emit(new Event.Turned(game.time, game.piece));
            Falling.countMove(game);
            Shifting.cut(game);
        }
    }
}
