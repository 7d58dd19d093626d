package tetris.frontend.pad;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import tetris.frontend.input.PadButton;
import tetris.frontend.input.PadState;
import tetris.frontend.input.PadStyle;

/**
 * One gamepad. It turns the pad's states into presses, repeats and releases.
 *
 * <p>A thumb often brushes a second direction, or rolls through it. So a hard drop, and a direction in a menu, wait
 * until theirs is the only direction that is held. All other buttons act at once.
 */
public final class Gamepad {
    /** What a button does on the screen of the moment. */
    public enum Use {
        /** It acts at once. The engine repeats a held move. */
        PLAY,
        /** As {@link #PLAY}, except that a diagonal must not give it. */
        HARD_DROP,
        /** It repeats while it is held, and a diagonal must not give it. */
        MENU
    }

    /** Takes what a pad does. */
    public interface Listener {
        Use use(PadButton button);

        /** The button went down; or if it is down already, it repeats. */
        void press(PadButton button);

        void release(PadButton button);
    }

    /** The two directions of a diagonal land about this far apart at most. A stick that springs back is quicker too. */
    private static final long HARD_DROP_WAIT = TimeUnit.MILLISECONDS.toNanos(20);

    /** What is left of a diagonal is meant, if it stays down for this long. */
    private static final long AFTER_DIAGONAL = TimeUnit.MILLISECONDS.toNanos(80);

    private static final long REPEAT_DELAY = TimeUnit.MILLISECONDS.toNanos(350);
    private static final long REPEAT_INTERVAL = TimeUnit.MILLISECONDS.toNanos(80);
    private static final long NEVER = Long.MAX_VALUE;

    /** A direction that is held but not yet pressed: how long it must be held alone, and when that will be so. */
    private record Wait(Use use, long length, long due) {}

    private record Repeat(PadButton button, long due) {}

    private final String name;
    private final PadStyle style;
    private final Listener listener;
    private final Analog analog = new Analog();
    private final Set<PadButton> pressed = EnumSet.noneOf(PadButton.class);
    private final Map<PadButton, Wait> waiting = new EnumMap<>(PadButton.class);
    private Set<PadButton> held;
    private Optional<Repeat> repeat = Optional.empty();

    /** What is held in the first state does nothing: it woke the pad, or was meant for another window. */
    public Gamepad(String name, PadStyle style, PadState first, int deadZone, Listener listener) {
        this.name = name;
        this.style = style;
        this.listener = listener;
        held = heldIn(first, deadZone);
    }

    public String name() {
        return name;
    }

    public PadStyle style() {
        return style;
    }

    /** Takes the pad's next state. The dead zone is in percent. */
    public void update(PadState state, int deadZone, long now) {
        Set<PadButton> before = held;
        held = heldIn(state, deadZone);
        for (PadButton button : before) {
            if (!held.contains(button)) {
                release(button);
            }
        }
        for (PadButton button : held) {
            if (!before.contains(button)) {
                begin(button, now);
            }
        }
        waiting.replaceAll((direction, wait) -> {
            if (held.stream().filter(PadButton::isDirection).count() > 1) {
                return new Wait(wait.use, AFTER_DIAGONAL, NEVER);
            }
            boolean meant = wait.use == Use.MENU
                    || state.buttons().contains(direction)
                    || Analog.isPushedFirmly(state, deadZone);
            return new Wait(wait.use, wait.length, meant ? Math.min(wait.due, now + wait.length) : NEVER);
        });
        advance(now);
    }

    /** Gives the presses and the repeat that have come due. */
    public void advance(long now) {
        for (PadButton direction : List.copyOf(waiting.keySet())) {
            Wait wait = waiting.get(direction);
            if (wait != null && wait.due <= now) {
                waiting.remove(direction);
                // It may have waited into another screen, as from a pause menu into the game.
                if (listener.use(direction) == wait.use) {
                    press(direction, wait.use, now);
                }
            }
        }
        repeat.filter(next -> next.due <= now).ifPresent(next -> {
            repeat = Optional.of(new Repeat(next.button, now + REPEAT_INTERVAL));
            listener.press(next.button);
        });
    }

    /** Returns when {@link #advance} next has work, or {@code Long.MAX_VALUE}. */
    public long wake() {
        long wake = repeat.map(Repeat::due).orElse(NEVER);
        for (Wait wait : waiting.values()) {
            wake = Math.min(wake, wait.due);
        }
        return wake;
    }

    /** Releases every button. One that is still held does nothing until it is pressed afresh. */
    public void letGo() {
        held.forEach(this::release);
    }

    private Set<PadButton> heldIn(PadState state, int deadZone) {
        Set<PadButton> buttons = EnumSet.noneOf(PadButton.class);
        buttons.addAll(state.buttons());
        buttons.addAll(analog.read(state, deadZone));
        return buttons;
    }

    private void begin(PadButton button, long now) {
        Use use = listener.use(button);
        if (button.isDirection() && use != Use.PLAY) {
            waiting.put(button, new Wait(use, use == Use.HARD_DROP ? HARD_DROP_WAIT : 0, NEVER));
        } else {
            press(button, use, now);
        }
    }

    private void press(PadButton button, Use use, long now) {
        pressed.add(button);
        if (use == Use.MENU) {
            repeat = Optional.of(new Repeat(button, now + REPEAT_DELAY));
        }
        listener.press(button);
    }

    private void release(PadButton button) {
        waiting.remove(button);
        repeat = repeat.filter(next -> next.button != button);
        if (pressed.remove(button)) {
            listener.release(button);
        }
    }
}
