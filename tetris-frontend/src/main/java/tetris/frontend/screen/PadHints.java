package tetris.frontend.screen;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import tetris.frontend.input.Key;
import tetris.frontend.input.PadButton;
import tetris.frontend.input.PadStyle;
import tetris.frontend.view.Hint;

/**
 * Gives a screen's menu actions their buttons on a gamepad. A pad has fewer buttons than there are actions, so a button
 * does the action that the screen's hints offer.
 *
 * @param isBound says whether a game on the screen has a use of its own for a button
 */
record PadHints(Predicate<Key> isBound) {
    /** Returns hints with buttons in the place of their keys. One that has no button is left out. */
    List<Hint> of(List<Hint> hints, PadStyle style) {
        return hints.stream().flatMap(hint -> of(hint, style).stream()).toList();
    }

    private Optional<Hint> of(Hint hint, PadStyle style) {
        List<Key> buttons = hint.keys().stream()
                .flatMap(key -> PadButton.of(key).or(() -> MenuAction.of(key).flatMap(this::button)).stream())
                .map(button -> button.key(style))
                .toList();
        return buttons.isEmpty() ? Optional.empty() : Optional.of(new Hint(buttons, hint.action()));
    }

    /** Returns what a button does on a screen with some hints. If it is in none, it does the first action that has it. */
    Optional<MenuAction> action(PadButton button, List<Hint> hints) {
        return hints.stream()
                .flatMap(hint -> hint.keys().stream())
                .flatMap(key -> MenuAction.of(key).stream())
                .filter(action -> button(action).equals(Optional.of(button)))
                .findFirst()
                .or(() -> Stream.of(MenuAction.values())
                        .filter(action -> action.buttons().contains(button))
                        .findFirst());
    }

    private Optional<PadButton> button(MenuAction action) {
        return action.buttons().stream()
                .filter(button -> !isBound.test(button.key()))
                .findFirst();
    }
}
