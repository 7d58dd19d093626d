package tetris.frontend.screen;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import tetris.frontend.input.Gesture;
import tetris.frontend.input.Key;
import tetris.frontend.view.Hint;
import tetris.frontend.view.MenuView;
import tetris.frontend.view.Picture;
import tetris.frontend.view.Row;
import tetris.frontend.view.Sound;
import tetris.frontend.view.View;

/** A screen that is a list of items with a cursor. The items are made afresh each time, so they are never stale. */
abstract class Menu extends Screen {
    static final Key QUIT = Key.of('q');

    private static final int PAGE = 10;

    private int cursor;

    Menu(Context context) {
        super(context);
    }

    abstract String title();

    abstract List<Item> items();

    List<String> paragraphs() {
        return List.of();
    }

    List<String> columns() {
        return List.of();
    }

    Optional<Picture> poster() {
        return Optional.empty();
    }

    List<String> ornament() {
        return List.of();
    }

    /** Returns whether the items are numbered, and chosen by typing their numbers. */
    boolean isNumbered() {
        return false;
    }

    /** Esc was struck. */
    void back() {
        context.back();
    }

    @Override
    View view() {
        return menuView();
    }

    final MenuView menuView() {
        List<Item> items = items();
        int selected = selected(items);
        List<String> numbers = new ArrayList<>();
        for (int number = 1; isNumbered() && number <= items.size(); number++) {
            numbers.add(Integer.toString(number));
        }
        return new MenuView(
                title(),
                poster(),
                ornament(),
                paragraphs(),
                columns(),
                lazily(items.size(), index -> items.get(index).row()),
                selected,
                selected < 0 ? "" : items.get(selected).help(),
                isNumbered() ? Optional.of(text("menu.prompt", String.join(" ", numbers))) : Optional.empty());
    }

    @Override
    List<Hint> hints() {
        List<Hint> hints = new ArrayList<>();
        current().ifPresent(item -> {
            hints.add(new Hint(List.of(Key.UP, Key.DOWN), text("hint.move")));
            if (item.row().kind() == Row.Kind.VALUE) {
                hints.add(new Hint(List.of(Key.LEFT, Key.RIGHT), text("hint.change")));
            }
            chooseHint().ifPresent(action -> hints.add(new Hint(Key.ENTER, action)));
        });
        hints.addAll(otherHints());
        return hints;
    }

    /** Returns what Enter does on the row with the cursor, if anything. */
    Optional<String> chooseHint() {
        return Optional.of(text("hint.choose"));
    }

    List<Hint> otherHints() {
        return List.of(new Hint(Key.ESCAPE, text("hint.back")));
    }

    @Override
    void tap(Key key) {
        List<Item> items = items();
        int number = key.name().length() == 1 ? Character.digit(key.name().charAt(0), 10) : -1;
        switch (key.name()) {
            case "Up" -> move(items, -1, true);
            case "Down", "Tab" -> move(items, 1, true);
            case "PageUp" -> move(items, -PAGE, false);
            case "PageDown" -> move(items, PAGE, false);
            case "Home" -> move(items, -items.size(), false);
            case "End" -> move(items, items.size(), false);
            case "Left" -> act(-1);
            case "Right" -> act(1);
            case "Enter" -> act(0);
            case "Esc", "Q" -> back();
            default -> {
                if (isNumbered() && number >= 1) {
                    handle(new Gesture.Click(number - 1, 0));
                }
            }
        }
    }

    @Override
    void handle(Gesture gesture) {
        if (gesture instanceof Gesture.Point point) {
            select(point.row());
        } else if (gesture instanceof Gesture.Click click && select(click.row())) {
            act(click.step());
        }
    }

    /** Puts the cursor on a row if it can rest there, and returns whether it can. */
    final boolean select(int row) {
        List<Item> items = items();
        boolean selectable =
                row >= 0 && row < items.size() && items.get(row).row().isSelectable();
        cursor = selectable ? row : cursor;
        return selectable;
    }

    /** Returns the index of the row with the cursor, or -1. */
    final int selected() {
        return selected(items());
    }

    /** Returns a list whose elements are made when they are asked for. */
    static <T> List<T> lazily(int size, IntFunction<T> element) {
        return new AbstractList<>() {
            @Override
            public T get(int index) {
                return element.apply(index);
            }

            @Override
            public int size() {
                return size;
            }
        };
    }

    private Optional<Item> current() {
        List<Item> items = items();
        int selected = selected(items);
        return selected < 0 ? Optional.empty() : Optional.of(items.get(selected));
    }

    private void act(int step) {
        current().ifPresent(item -> {
            context.sounds.add(Sound.MENU);
            if (step == 0) {
                item.choose().run();
            } else {
                item.step().accept(step);
            }
        });
    }

    private int selected(List<Item> items) {
        return nearest(items, Math.min(cursor, items.size() - 1), 1);
    }

    private void move(List<Item> items, int rows, boolean wraps) {
        if (selected(items) >= 0) {
            int target = selected(items) + rows;
            cursor = wraps
                    ? nearest(items, Math.floorMod(target, items.size()), rows)
                    : nearest(items, Math.max(0, Math.min(target, items.size() - 1)), -Integer.signum(rows));
            context.sounds.add(Sound.MENU);
        }
    }

    /** Returns the first selectable row from one onward, going round, or -1. */
    private static int nearest(List<Item> items, int from, int direction) {
        for (int i = 0; i < items.size(); i++) {
            int row = Math.floorMod(from + i * direction, items.size());
            if (items.get(row).row().isSelectable()) {
                return row;
            }
        }
        return -1;
    }
}
