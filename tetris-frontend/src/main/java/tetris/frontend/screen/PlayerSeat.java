package tetris.frontend.screen;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tetris.core.Input;
import tetris.core.rules.Button;
import tetris.frontend.input.Key;
import tetris.frontend.look.Look;
import tetris.frontend.play.Advice;
import tetris.frontend.play.Coach;
import tetris.frontend.play.Session;
import tetris.frontend.settings.Action;
import tetris.frontend.settings.Keymap;
import tetris.frontend.text.Texts;

/** The player's own hands on a game: its buttons, and the aids of practice. */
final class PlayerSeat implements Seat {
    private final Context context;
    private final Session session;
    private final Coach coach;

    /** The keys that are down, oldest first, and the buttons that they hold. */
    private final Map<Key, Button> held = new LinkedHashMap<>();

    PlayerSeat(Context context, Session session) {
        this.context = context;
        this.session = session;
        coach = new Coach(context.world.thinker());
    }

    @Override
    public Controller controller(Look look) {
        return Controller.of(
                context, look, session.state().rules(), session.tags().mode());
    }

    @Override
    public void tap(Key key, Optional<Action> action) {
        action.flatMap(this::button).ifPresent(button -> send(Input.tap(button)));
    }

    @Override
    public void press(Key key, Optional<Action> action) {
        action.flatMap(this::button).ifPresent(button -> {
            // A second key for a held button is a fresh press of it.
            if (session.state().isHeld(button)) {
                send(Input.release(button));
            }
            held.put(key, button);
            send(Input.press(button));
        });
    }

    @Override
    public void release(Key key) {
        Button button = held.remove(key);
        if (button != null && !held.containsValue(button)) {
            send(Input.release(button));
        }
    }

    @Override
    public void go() {
        // Only what repeats carries over: an early hard drop must not throw the first piece away.
        held.values().retainAll(List.of(Button.LEFT, Button.RIGHT, Button.SOFT_DROP));
        held.values().forEach(button -> send(Input.press(button)));
    }

    @Override
    public void letGo() {
        held.clear();
    }

    @Override
    public Optional<Advice> advice(Keymap keymap) {
        Texts texts = context.texts();
        return coach.advice(session.state(), keymap, texts)
                .or(() -> session.fault()
                        .map(fault -> Advice.of(
                                texts.get("advice.finesse"), fault.placement(), fault.shortest(), keymap, texts)));
    }

    @Override
    public boolean isThinking() {
        return coach.isThinking();
    }

    /** Does what an action asks if that is not to press a button, and otherwise returns the button. */
    private Optional<Button> button(Action action) {
        if (action == Action.UNDO) {
            session.undo(context.now);
        } else if (action == Action.REDO) {
            session.redo(context.now);
        } else if (action == Action.HINT && coach.ask(session.state())) {
            session.assist();
        }
        return action.button();
    }

    private void send(Input input) {
        session.send(input, context.now);
    }
}
