package tetris.frontend.screen;

import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import tetris.frontend.view.Row;

/**
 * A row of a menu, with what it does.
 *
 * @param step is given -1 for left and 1 for right, or the distance to an option that was clicked
 */
public record Item(Row row, String help, Runnable choose, IntConsumer step) {
    public static Item action(String label, Runnable choose) {
        return action(List.of(label), choose);
    }

    public static Item action(List<String> cells, Runnable choose) {
        return new Item(new Row(Row.Kind.ACTION, cells), "", choose, direction -> {});
    }

    /** Makes a row with a value that Left and Right change. Enter acts as Right does. */
    public static Item value(String label, String value, IntConsumer step) {
        return new Item(new Row(Row.Kind.VALUE, List.of(label, value)), "", () -> step.accept(1), step);
    }

    public static Item heading(String label) {
        return action(label, () -> {}).as(Row.Kind.HEADING);
    }

    public static Item text(String... cells) {
        return action(List.of(cells), () -> {}).as(Row.Kind.TEXT);
    }

    public Item as(Row.Kind kind) {
        return new Item(new Row(kind, row.cells(), row.detail()), help, choose, step);
    }

    public Item with(Row.Detail detail) {
        return new Item(new Row(row.kind(), row.cells(), Optional.of(detail)), help, choose, step);
    }

    public Item withoutDetail() {
        return new Item(new Row(row.kind(), row.cells()), help, choose, step);
    }

    public Item withHelp(String sentence) {
        return new Item(row, sentence, choose, step);
    }

    public Item onChoose(Runnable action) {
        return new Item(row, help, action, step);
    }
}
