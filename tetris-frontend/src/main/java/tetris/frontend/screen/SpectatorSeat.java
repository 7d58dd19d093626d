package tetris.frontend.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import tetris.frontend.input.Key;
import tetris.frontend.look.Look;
import tetris.frontend.play.Session;
import tetris.frontend.settings.Action;
import tetris.frontend.settings.Keymap;
import tetris.frontend.text.Texts;
import tetris.frontend.view.Hint;

/** The keys of somebody who watches the bot play: they only set its pace. */
record SpectatorSeat(Context context, Session session) implements Seat {
    @Override
    public Controller controller(Look look) {
        Keymap keymap =
                new Keymap(context.settings(), look, Action.available(Set.of(), false), context.releasesReported);
        Controller plain = new Controller(keymap, List.of());
        Texts texts = context.texts(look);
        List<Hint> hints = new ArrayList<>(List.of(new Hint(List.of(Key.UP, Key.DOWN), texts.get("watch.pace"))));
        for (Action action : Action.available(Set.of(), false)) {
            hints.addAll(plain.hint(action, texts.get("action", action)));
        }
        return new Controller(keymap, List.copyOf(hints));
    }

    @Override
    public void tap(Key key, Optional<Action> action) {
        switch (key.name()) {
            case "Up", "+", "=" -> session.changePace(1);
            case "Down", "-" -> session.changePace(-1);
            default -> {}
        }
    }
}
