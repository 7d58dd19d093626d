package tetris.fx.draw;

import java.util.Optional;
import tetris.frontend.input.Gesture;
import tetris.frontend.view.MenuView;

/** How far a menu has scrolled. It moves only to keep the cursor in sight, so that rows stay put under the mouse. */
final class Scroll {
    private Optional<MenuView> menu = Optional.empty();
    private int rows;
    private int first;

    /** Starts a frame. The wheel does nothing until {@link #firstRow} is called for a menu in that frame. */
    void forget() {
        menu = Optional.empty();
    }

    int firstRow(MenuView shown, int visible) {
        if (shown.rows().size() != rows) {
            rows = shown.rows().size();
            first = shown.firstRow(visible);
        }
        int selected = Math.max(0, shown.selected());
        int top = selected > 0 && !shown.rows().get(selected - 1).isSelectable() ? selected - 1 : selected;
        first = Math.max(0, Math.min(Math.max(Math.min(first, top), selected - visible + 1), rows - visible));
        menu = Optional.of(shown);
        return first;
    }

    /** Returns the gesture that moves the cursor to the next row in a direction, if there is one. */
    Optional<Gesture> step(int direction) {
        return menu.flatMap(shown -> {
            for (int row = shown.selected() + direction; row >= 0 && row < rows; row += direction) {
                if (shown.rows().get(row).isSelectable()) {
                    return Optional.of(new Gesture.Point(row));
                }
            }
            return Optional.empty();
        });
    }
}
