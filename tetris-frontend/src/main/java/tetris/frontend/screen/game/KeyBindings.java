package tetris.frontend.screen.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tetris.frontend.Mode;
import tetris.frontend.Plan;
import tetris.frontend.input.Key;
import tetris.frontend.look.Look;
import tetris.frontend.screen.Context;
import tetris.frontend.screen.Item;
import tetris.frontend.screen.Page;
import tetris.frontend.screen.Screen;
import tetris.frontend.settings.Action;
import tetris.frontend.settings.Keymap;
import tetris.frontend.settings.Profile;
import tetris.frontend.text.Texts;
import tetris.frontend.view.Hint;

/** The keys of one person in one game, under the settings of the moment, and hints for all but the slides. */
record KeyBindings(Keymap keymap, List<Hint> hints) {
    /** Returns the bindings of some actions, and gives a notice of any that are not as the player set them. */
    static KeyBindings of(Context context, Profile profile, Look look, List<Action> actions) {
        Keymap keymap = new Keymap(context.settings(), profile, look, actions, context.releasesReported);
        Texts texts = context.texts(look);
        if (!keymap.rescued().isEmpty()) {
            String names = keymap.rescued().stream()
                    .distinct()
                    .map(action -> texts.get("action", action))
                    .collect(Collectors.joining(", "));
            context.notices.add(texts.get("notice.no-keys", names));
        }
        List<Hint> hints = new ArrayList<>();
        for (Action action : actions) {
            for (Key key : keymap.overridden(action)) {
                Action winner = keymap.action(key).orElseThrow();
                context.notices.add(texts.get("keys.conflict", key.label(), texts.get("action", winner)));
            }
            // With one way to rotate, its direction is not worth naming; in some games it is not even clockwise.
            boolean onlyTurn = action == Action.CW && !actions.contains(Action.CCW);
            if (!keymap.keys(action).isEmpty() && !action.slides()) {
                hints.add(new Hint(
                        keymap.shownKeys(action), onlyTurn ? texts.get("action.turn") : texts.get("action", action)));
            }
        }
        return new KeyBindings(keymap, List.copyOf(hints));
    }

    /** Returns the bindings of a person who plays a plan alone or against a bot. */
    static KeyBindings solo(Context context, Look look, Plan plan) {

        return of(
                context,
                Profile.SOLO,
                look,
                Action.available(Action.moves(plan.setup()), plan.mode() == Mode.PRACTICE));
    }

    boolean does(Key key, Action action) {
        return keymap.action(key).equals(Optional.of(action));
    }

    /** Returns a hint for an action, or none if it has no key. */
    List<Hint> hint(Action action, String label) {
        return keymap.keys(action).isEmpty() ? List.of() : List.of(new Hint(keymap.shownKeys(action), label));
    }

    /** Returns the first key of each of some actions, as printed, with spaces between. */
    String labels(Action... actions) {
        return Stream.of(actions)
                .flatMap(action -> keymap.shownKeys(action).stream().limit(1))
                .map(Key::label)
                .collect(Collectors.joining(" "));
    }

    /** Returns a page that lists them, since some looks show them nowhere else. */
    Page page(Screen opener) {
        Stream<Hint> slides = Stream.of(Action.values())
                .filter(Action::slides)
                .flatMap(slide -> hint(slide, opener.context.texts().get("action", slide)).stream());
        return new Page(
                opener,
                opener.text("keys.title"),
                List.of(),
                Stream.concat(hints.stream(), slides)
                        .map(hint -> Item.text(hint.action(), hint.label()))
                        .toList());
    }
}
