package tetris.frontend.screen.menu;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import tetris.frontend.screen.MenuAction;
import tetris.frontend.text.Texts;
import tetris.frontend.view.Hint;

/** Tables of which a menu shows one at a time. Left and right turn to the others. */
final class TablePager<T> {
    private final Function<T, Object> identity;
    private List<T> tables = List.of();
    private int index;

    /** Takes what tells a table from the others, even once its rows have changed. */
    TablePager(Function<T, Object> identity) {
        this.identity = identity;
    }

    Optional<T> shown() {
        return tables.isEmpty() ? Optional.empty() : Optional.of(tables.get(index));
    }

    /** Returns the number of the shown table, from 1. */
    int number() {
        return index + 1;
    }

    int count() {
        return tables.size();
    }

    /** Takes new tables, and stays on the same one, wherever that now comes. */
    void replace(List<T> newer) {
        List<Object> identities = newer.stream().map(identity).toList();
        index = Math.max(0, shown().map(identity).map(identities::indexOf).orElse(0));
        tables = newer;
    }

    /** Turns to another table and returns true, if that is what an action does. */
    boolean turn(MenuAction action) {
        boolean turns = (action == MenuAction.LEFT || action == MenuAction.RIGHT) && !tables.isEmpty();
        if (turns) {
            index = Math.floorMod(index + (action == MenuAction.LEFT ? -1 : 1), tables.size());
        }
        return turns;
    }

    /** Returns the hints for turning, if there are several tables, and for going back. */
    List<Hint> hints(Texts texts) {
        Hint back = MenuAction.hint(texts.get("hint.back"), MenuAction.BACK);
        return tables.size() > 1
                ? List.of(MenuAction.hint(texts.get("hint.table"), MenuAction.RIGHT, MenuAction.LEFT), back)
                : List.of(back);
    }
}
