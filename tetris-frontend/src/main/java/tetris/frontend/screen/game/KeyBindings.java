package tetris.frontend.screen.game;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tetris.frontend.Mode;
import tetris.frontend.Plan;
import tetris.frontend.input.Key;
import tetris.frontend.input.PadButton;
import tetris.frontend.input.PadStyle;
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

/** The keys and buttons of one person in one game, under the settings of the moment, and the hints for them. */
final class KeyBindings {
    /** These keep their meaning in a menu over the game, whatever they are bound to. */
    private static final List<Key> MENU_KEYS =
            List.of(Key.UP, Key.DOWN, Key.ENTER, PadButton.UP.key(), PadButton.DOWN.key(), PadButton.A.key());

    private final Context context;
    private final Texts texts;
    private final Keymap keymap;
    private final List<Action> actions;

    /** The hints for each style of gamepad, and for none. They are kept because every frame asks for them. */
    private final Map<Optional<PadStyle>, List<Hint>> hints = new HashMap<>();

    private KeyBindings(Context context, Texts texts, Keymap keymap, List<Action> actions) {
        this.context = context;
        this.texts = texts;
        this.keymap = keymap;
        this.actions = actions;
    }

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
        for (Action action : actions) {
            for (Key key : keymap.overridden(action)) {
                Action winner = keymap.action(key).orElseThrow();
                context.notices.add(texts.get("keys.conflict", key.label(), texts.get("action", winner)));
            }
        }
        return new KeyBindings(context, texts, keymap, actions);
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

    boolean doesInMenu(Key key, Action action) {
        return does(key, action) && !MENU_KEYS.contains(key);
    }

    Keymap keymap() {
        return keymap;
    }

    /** Returns an action's keys, or its buttons while the player holds a gamepad. */
    List<Key> shownKeys(Action action) {
        return keymap.shownKeys(action, context.pads.inHand());
    }

    /** Returns hints for all but the slides. */
    List<Hint> hints() {
        return hints.computeIfAbsent(
                context.pads.inHand(),
                pad -> actions.stream()
                        .filter(action -> !action.slides())
                        .flatMap(action -> hint(action, label(action)).stream())
                        .toList());
    }

    /** Returns a hint for an action, or none if it has no key. */
    List<Hint> hint(Action action, String label) {
        List<Key> keys = shownKeys(action);
        return keys.isEmpty() ? List.of() : List.of(new Hint(keys, label));
    }

    /** Returns a page that lists some hints and the slides, since some looks show them nowhere else. */
    Page page(Screen opener, List<Hint> listed) {
        Stream<Hint> slides = Stream.of(Action.values())
                .filter(Action::slides)
                .flatMap(slide -> hint(slide, context.texts().get("action", slide)).stream());
        return new Page(
                opener,
                opener.text("keys.title"),
                List.of(),
                Stream.concat(listed.stream(), slides)
                        .map(hint -> Item.text(hint.action(), hint.label()))
                        .toList());
    }

    /** With one way to rotate, its direction is not worth naming; in some games it is not even clockwise. */
    private String label(Action action) {
        boolean onlyTurn = action == Action.CW && !actions.contains(Action.CCW);
        return onlyTurn ? texts.get("action.turn") : texts.get("action", action);
    }
}
