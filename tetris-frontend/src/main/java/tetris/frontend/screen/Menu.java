package tetris.frontend.screen;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import tetris.frontend.input.Gesture;
import tetris.frontend.input.InputDevice;
import tetris.frontend.input.Key;
import tetris.frontend.view.Hint;
import tetris.frontend.view.MenuView;
import tetris.frontend.view.Picture;
import tetris.frontend.view.Plot;
import tetris.frontend.view.Row;
import tetris.frontend.view.Sound;
import tetris.frontend.view.View;

/** A screen that is a list of items with a cursor. The items are made afresh each time, so they are never stale. */
public abstract class Menu extends Screen {

    private static final int PAGE = 10;

    private int cursor;

    protected Menu(Context context) {
        super(context);
    }

    protected abstract String title();

    protected abstract List<Item> items();

    protected List<String> paragraphs() {
        return List.of();
    }

    protected List<String> columns() {
        return List.of();
    }

    protected Optional<Picture> poster() {
        return Optional.empty();
    }

    protected MenuView.Layout layout() {
        return MenuView.Layout.LIST;
    }

    protected Optional<Plot> plot() {
        return Optional.empty();
    }

    protected List<Hint> filters() {
        return List.of();
    }

    /** Returns the keys that act on the row with the cursor, apart from Enter. */
    protected List<Hint> rowButtons() {
        return List.of();
    }

    /** Returns whether the items are numbered, and chosen by typing their numbers. */
    protected boolean isNumbered() {
        return false;
    }

    /** The player has asked to go back. */
    protected void back() {
        context.back();
    }

    @Override
    protected View view() {
        return menuView();
    }

    protected final MenuView menuView() {
        List<Item> items = items();
        int selected = selected(items);
        List<String> numbers = new ArrayList<>();
        for (int number = 1; isNumbered() && number <= items.size(); number++) {
            numbers.add(Integer.toString(number));
        }
        return new MenuView(
                title(),
                poster(),
                List.of(),
                paragraphs(),
                columns(),
                lazily(items.size(), index -> items.get(index).row()),
                selected,
                selected < 0 ? "" : items.get(selected).help(),
                isNumbered() ? Optional.of(text("menu.prompt", String.join(" ", numbers))) : Optional.empty(),
                layout(),
                forDevice(filters()),
                selected < 0 ? List.of() : forDevice(rowButtons()),
                plot());
    }

    @Override
    protected List<Hint> hints() {
        List<Hint> hints = new ArrayList<>();
        current().ifPresent(item -> {
            hints.add(hint("hint.move", MenuAction.UP, MenuAction.DOWN));
            if (item.row().kind() == Row.Kind.VALUE) {
                hints.add(hint("hint.change", MenuAction.LEFT, MenuAction.RIGHT));
            }
            chooseHint().ifPresent(action -> hints.add(MenuAction.hint(action, MenuAction.CHOOSE)));
            hints.addAll(rowButtons());
        });
        hints.addAll(otherHints());
        return hints;
    }

    @Override
    protected final List<Hint> everyHint() {
        return Stream.concat(hints().stream(), filters().stream()).toList();
    }

    /** Returns what Enter does on the row with the cursor, if anything. */
    protected Optional<String> chooseHint() {
        return Optional.of(text("hint.choose"));
    }

    protected List<Hint> otherHints() {
        return List.of(hint("hint.back", MenuAction.BACK));
    }

    @Override
    protected void tap(Key key, InputDevice device) {
        if (isNumbered() && key.text().matches("[1-9]")) {
            handle(new Gesture.Click(Integer.parseInt(key.text()) - 1, 0));
        } else {
            super.tap(key, device);
        }
    }

    @Override
    protected void act(MenuAction action) {
        List<Item> items = items();
        switch (action) {
            case UP -> move(items, -1, true);
            case DOWN, NEXT -> move(items, 1, true);
            case PAGE_UP -> move(items, -PAGE, false);
            case PAGE_DOWN -> move(items, PAGE, false);
            case FIRST -> move(items, -items.size(), false);
            case LAST -> move(items, items.size(), false);
            case LEFT -> useRow(-1);
            case RIGHT -> useRow(1);
            case CHOOSE -> useRow(0);
            case BACK, QUIT -> back();
            default -> {}
        }
    }

    @Override
    protected void handle(Gesture gesture) {
        if (gesture instanceof Gesture.Point point) {
            select(point.row());
        } else if (gesture instanceof Gesture.Click click && select(click.row())) {
            useRow(click.step());
        }
    }

    /** Puts the cursor on a row if it can rest there, and returns whether it can. */
    protected final boolean select(int row) {
        List<Item> items = items();
        boolean selectable =
                row >= 0 && row < items.size() && items.get(row).row().isSelectable();
        cursor = selectable ? row : cursor;
        return selectable;
    }

    /** Returns the index of the row with the cursor, or -1. */
    protected final int selected() {
        return selected(items());
    }

    /** Returns a list whose elements are made when they are asked for. */
    protected static <T> List<T> lazily(int size, IntFunction<T> element) {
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

    /** Steps the selected row's value to the left (negative) or right (positive), or chooses the row (0). */
    private void useRow(int step) {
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

    /** Returns the first selectable row at or after {@code from} in a direction, wrapping round, or -1. */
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
