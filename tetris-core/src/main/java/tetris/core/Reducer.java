package tetris.core;

import tetris.core.rules.Ending;

/**
 * Applies one input to a game. The game changes only in <em>moments</em>, each played by {@link #act}: when a deadline
 * is reached, and, in rules without frames, when a button is pressed.
 *
 * <p>Time only ever adds to counters, and nothing else changes until a counter reaches its deadline. That is why a wait
 * can jump from deadline to deadline, and why waiting a and then b is the same as waiting a + b.
 */
final class Reducer {
    /**
     * Some rules clear rows for ever with no player, such as a lone I in a field four wide. Such a game is abandoned
     * after this many pieces, so that any wait takes bounded time and memory.
     */
    private static final int MAX_IDLE_LOCKS = 1000;

    private Reducer() {}

    static void apply(MutableState game, Input input) {
        int buttons = game.compiled.buttons;
        if (input instanceof Input.Tap tap) {
            tapOrSlide(game, input, Buttons.bit(tap.button()) & buttons, 0);
        } else if (input instanceof Input.Ticks ticks) {
            passTime(game, Math.min(ticks.count(), GameState.LAST_TICK - game.time));
        } else if (input instanceof Input.Press press) {
            press(game, Buttons.bit(press.button()) & buttons & ~game.buttonsDown);
        } else if (input instanceof Input.Release release) {
            release(game, Buttons.bit(release.button()) & game.buttonsDown);
        } else if (input instanceof Input.Place place) {
            Locking.place(game, place.placement());
        } else {
            applyRare(game, input);
        }
    }

    /** These are apart so that {@link #apply} stays small enough for the JIT compiler to inline. */
    private static void applyRare(MutableState game, Input input) {
        if (input instanceof Input.Garbage garbage) {
            GarbageRules.receive(game, garbage, 0);
        } else if (input instanceof Input.Slide slide) {
            tapOrSlide(game, input, 0, Buttons.bit(slide.button()) & game.compiled.slides);
        } else if (input instanceof Input.ChangeHandling change) {
            changeHandling(game, change.handling());
        } else if (input instanceof Input.Scripted scripted) {
            Scripting.apply(game, scripted);
        } else if (input instanceof Input.TakeOver) {
            Scripting.takeOver(game);
        } else if (input instanceof Input.Abandon) {
            game.end(Ending.ABANDONED);
        } else {
            throw new IllegalStateException("unhandled input: " + input);
        }
    }

    private static void changeHandling(MutableState game, Handling handling) {
        game.compiled = new CompiledRules(game.compiled.setup, handling, game.compiled.scripted);
        Shifting.onHandlingChange(game);
        Falling.onHandlingChange(game);
        Spawning.onHandlingChange(game);
    }

    private static void tapOrSlide(MutableState game, Input input, int tapped, int slid) {
        if ((tapped | slid) == 0) {
            return;
        }
        game.idleLocks = 0;
        if (!game.compiled.framed) {
            act(game, 0, tapped, slid);
        } else if (game.queuedTaps.size() < game.compiled.maxQueued) {
            game.queuedTaps = game.queuedTaps.plus(input);
        }
    }

    private static void press(MutableState game, int button) {
        if (button == 0) {
            return;
        }
        game.idleLocks = 0;
        game.buttonsDown = Buttons.with(game.buttonsDown, button);
        if (Buttons.any(button, Buttons.SHIFTS)) {
            game.rightIsNewer = button == Buttons.RIGHT;
        }
        if (game.compiled.framed) {
            game.unreadPresses = Buttons.with(game.unreadPresses, button);
        } else {
            act(game, button, 0, 0);
        }
    }

    private static void release(MutableState game, int button) {
        if (button == 0) {
            return;
        }
        int direction = Shifting.direction(game);
        game.buttonsDown = Buttons.without(game.buttonsDown, button);
        if (Buttons.any(game.unreadPresses, button)) {
            // It was pressed and released between two frames. It becomes a tap, so that the press is not lost.
            game.unreadPresses = Buttons.without(game.unreadPresses, button);
            tapOrSlide(game, Input.tap(Buttons.first(button)), button, 0);
        } else {
            Spawning.onRelease(game, button);
            if (Shifting.direction(game) != direction) {
                Shifting.resumeOlderDirection(game);
            }
        }
        if (button == Buttons.SOFT) {
            game.compiled.softDrop.onRelease(game);
        }
        if (!game.compiled.framed && game.active && Buttons.any(button, Buttons.SHIFTS)) {
            act(game, 0, 0, 0);
        }
    }

    private static void passTime(MutableState game, long ticks) {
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

    /**
     * Returns the ticks until something happens by itself: at least 1, and about {@link CompiledRules#NEVER} for never.
     */
    static long untilDeadline(MutableState game) {
        if (game.unreadPresses != 0 || !game.queuedTaps.isEmpty()) {
            return 1;
        }
        long due = game.active ? Math.min(Shifting.untilRepeat(game), Falling.untilDue(game)) : game.spawnTimer;
        return Math.max(1, Math.min(due, game.compiled.target.ticks() - game.time));
    }

    static void elapse(MutableState game, long ticks) {
        Shifting.elapse(game, ticks);
        if (game.active) {
            Falling.elapse(game, ticks);
        } else {
            Spawning.elapse(game, ticks);
        }
        game.time += ticks;
    }

    static void reachDeadline(MutableState game) {
        long pieces = game.position.tally().pieces();
        readFrame(game);
        if (game.isOver()) {
            return;
        }
        if (game.time == game.compiled.target.ticks()) {
            game.end(Ending.WON);
        } else if (game.position.tally().pieces() > pieces && ++game.idleLocks == MAX_IDLE_LOCKS) {
            game.end(Ending.ABANDONED);
        }
    }

    private static void readFrame(MutableState game) {
        int pressed = Byte.toUnsignedInt(game.unreadPresses);
        game.unreadPresses = 0;
        Input queued = game.queuedTaps.isEmpty() ? null : game.queuedTaps.first();
        int tapped = queued instanceof Input.Tap tap ? Buttons.bit(tap.button()) : 0;
        int slid = queued instanceof Input.Slide slide ? Buttons.bit(slide.button()) : 0;
        // A tap waits for the next frame if a button of its group was pressed in this one, or the two would act as one.
        if (queued == null || Buttons.any(pressed, groupOf(tapped | slid))) {
            act(game, pressed, 0, 0);
            return;
        }
        game.queuedTaps = game.queuedTaps.withoutFirst();
        if (game.compiled.setup.revision() > 1) {
            // A long queue of taps can play many pieces, and that game is not an abandoned one.
            game.idleLocks = 0;
        }
        act(game, pressed, tapped, slid);
    }

    /** Returns the buttons of which only one can act in a frame. */
    private static int groupOf(int button) {
        return Buttons.any(button, Buttons.SHIFTS)
                ? Buttons.SHIFTS
                : Buttons.any(button, Buttons.ROTATIONS) ? Buttons.ROTATIONS : button;
    }

    /** Plays one moment: hold, then rotation and shift in the order that the rules give, then the fall and the lock. */
    private static void act(MutableState game, int pressed, int tapped, int slid) {
        int acting = pressed | tapped;
        if (!game.active) {
            Shifting.pressBetweenPieces(game, pressed);
            Spawning.buffer(game, acting);
            Spawning.spawnIfDue(game);
            return;
        }
        if (Buttons.any(acting, Buttons.HOLD)) {
            // A rotation pressed in this same moment is applied below, so it must not also act as IRS.
            Spawning.hold(game, Buttons.any(acting, Buttons.ROTATIONS) ? 0 : game.buttonsDown);
            if (game.isOver()) {
                return;
            }
        }
        boolean shiftFirst = game.compiled.rules.controls().shiftFirst();
        if (shiftFirst) {
            Shifting.act(game, pressed, tapped, slid);
        }
        if (Buttons.any(acting, Buttons.ROTATIONS)) {
            rotate(game, acting & Buttons.ROTATIONS);
        }
        if (!shiftFirst) {
            Shifting.act(game, pressed, tapped, slid);
        }
        if (Buttons.any(acting, Buttons.HARD)) {
            Falling.hardDrop(game);
        } else {
            Falling.act(game, pressed, tapped, slid);
        }
    }

    private static void rotate(MutableState game, int buttons) {
        var rotated = game.position.turned(game.piece, Buttons.first(buttons));
        if (rotated.isPresent()) {
            game.piece = rotated.get();
            game.emit(new Event.Turned(game.time, game.piece));
            Falling.onMove(game);
            Shifting.applyDasCut(game);
        }
    }
}
