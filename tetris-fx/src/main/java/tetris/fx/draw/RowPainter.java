package tetris.fx.draw;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import javafx.geometry.HPos;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import tetris.frontend.input.Gesture;
import tetris.frontend.view.MenuView;
import tetris.frontend.view.Row;

/** Draws the rows of a menu that are visible, and makes them clickable. */
record RowPainter(Theme theme, DisplayList out, MenuView menu) {
    private static final int FEW_ROWS = 9;
    private static final int JUMPS = 100;

    /** Returns the height of all the rows, and of a table's headings. */
    double height() {
        return (menu.rows().size() + (menu.columns().isEmpty() ? 0 : 1)) * rowHeight();
    }

    void draw(Box box, Scroll scroll) {
        Box list = menu.columns().isEmpty() ? box : box.below(rowHeight());
        int count = menu.rows().size();
        int visible = Math.max(0, Math.min(count, (int) (list.height() / rowHeight() + 0.01)));
        int first = scroll.firstRow(menu, visible);
        List<Row> rows = List.copyOf(menu.rows().subList(first, first + visible));
        List<Box> columns = columns(rows, words(box));
        cells(
                menu.columns().stream().map(theme::caption).toList(),
                columns,
                box.row(0, rowHeight()),
                theme.bold(0.56 * theme.unit),
                column -> Theme.MUTED);
        if (visible < count) {
            Box track = list.column(list.width() + 0.18 * theme.unit, 0.18 * theme.unit);
            double thumb = Math.max(theme.unit, track.height() * visible / count);
            Box place = track.row((track.height() - thumb) * first / (count - visible), thumb);
            out.fill(place, Theme.alpha(Theme.MUTED, 0.6), theme.radius(0.09 * theme.unit));
            jumps(track);
        }
        for (int i = 0; i < visible; i++) {
            out.layer();
            double height = list.height() / visible;
            row(rows.get(i), first + i, list.row(i * height, height), columns);
        }
    }

    /** Makes a click on the scroll bar jump to that part of the list. */
    private void jumps(Box track) {
        int last = menu.rows().size() - 1;
        for (int part = 0; part < JUMPS; part++) {
            Box stretch = track.row(part * track.height() / JUMPS, track.height() / JUMPS);
            out.target(stretch.inset(-0.18 * theme.unit, 0), new Gesture.Point(part * last / (JUMPS - 1)));
        }
    }

    /** Returns the part of a row that its buttons leave for its words. */
    private Box words(Box row) {
        Box inside = row.inset(0.7 * theme.unit, 0);
        return inside.column(0, inside.width() - new Buttons(theme, out).width(menu.rowButtons()));
    }

    /** A short menu has larger rows. */
    private boolean hasLargeRows() {
        return menu.rows().size() <= FEW_ROWS && menu.columns().isEmpty();
    }

    private double rowHeight() {
        return (hasLargeRows() ? 1.7 : 1.36) * theme.unit;
    }

    private Font font() {
        return theme.font((hasLargeRows() ? 0.84 : 0.74) * theme.unit);
    }

    private void row(Row row, int index, Box box, List<Box> columns) {
        double unit = theme.unit;
        boolean selected = index == menu.selected();
        if (selected) {
            theme.cursor(out, box);
        }
        if (row.isSelectable()) {
            out.target(box, new Gesture.Click(index, 0));
        }
        if (selected) {
            new Buttons(theme, out).draw(menu.rowButtons(), box.inset(0.2 * unit, 0), HPos.RIGHT);
        }
        Box inside = words(box);
        Color colour = row.kind() == Row.Kind.WARNING ? Theme.GOLD : selected ? Color.WHITE : Color.web("#cfd6e8");
        String label = row.cells().get(0);
        if (row.kind() == Row.Kind.HEADING) {
            out.text(theme.caption(label), inside.below(0.25 * unit), HPos.LEFT, theme.bold(0.56 * unit), theme.accent);
        } else if (!columns.isEmpty()) {
            Color second = row.detail(Row.Verdict.class)
                    .map(verdict -> Theme.colour(verdict.tone()))
                    .orElse(colour);
            cells(row.cells(), columns, box, font(), column -> column == 1 ? second : colour);
        } else if (row.cells().size() == 1) {
            out.text(label, inside, HPos.LEFT, font(), colour);
        } else {
            double labelWidth = Math.min(theme.width(label, font()), 0.55 * inside.width());
            out.text(label, inside.column(0, labelWidth), HPos.LEFT, font(), colour);
            String value = String.join("  ", row.cells().subList(1, row.cells().size()));
            if (row.kind() == Row.Kind.VALUE) {
                stepper(value, index, box.lastColumn(0.43 * box.width()), colour);
            } else {
                Box rest = inside.lastColumn(inside.width() - labelWidth - unit);
                out.text(
                        value,
                        rest,
                        HPos.RIGHT,
                        font(),
                        selected || row.kind() == Row.Kind.WARNING ? colour : Theme.MUTED);
            }
        }
    }

    /** Draws a value between two arrows. */
    private void stepper(String value, int index, Box box, Color colour) {
        double unit = theme.unit;
        out.text(value, box.inset(1.7 * unit, 0), HPos.CENTER, font(), colour);
        for (int step : List.of(-1, 1)) {
            Box button = step < 0 ? box.column(0, 2 * unit) : box.lastColumn(2 * unit);
            theme.arrow(out, button, step, index == menu.selected() ? theme.accent : Theme.alpha(Theme.MUTED, 0.5));
            out.target(button, new Gesture.Click(index, step));
        }
    }

    /** Shares a table's width among its columns, by what they hold. */
    private List<Box> columns(List<Row> rows, Box box) {
        double[] widths = new double[menu.columns().size()];
        double total = 0;
        for (int i = 0; i < widths.length; i++) {
            widths[i] = theme.width(menu.columns().get(i), font());
            for (Row row : rows) {
                widths[i] = Math.max(
                        widths[i],
                        i < row.cells().size() ? theme.width(row.cells().get(i), font()) : 0);
            }
            widths[i] += theme.unit;
            total += widths[i];
        }
        // A long name in the first column gives way, so that the figures keep their size.
        if (widths.length > 0 && total > box.width()) {
            double cut = Math.min(total - box.width(), widths[0] * 0.6);
            widths[0] -= cut;
            total -= cut;
        }
        List<Box> columns = new ArrayList<>();
        double across = 0;
        for (double width : widths) {
            columns.add(box.column(across, width * box.width() / total));
            across += width * box.width() / total;
        }
        return columns;
    }

    /** The first column names a row, and the others are figures. */
    private void cells(List<String> cells, List<Box> columns, Box row, Font font, IntFunction<Color> colours) {
        for (int i = 0; i < Math.min(cells.size(), columns.size()); i++) {
            Box cell = new Box(columns.get(i).x(), row.y(), columns.get(i).width(), row.height());
            out.text(
                    Ellipsis.fit(theme, cells.get(i), font, cell),
                    cell,
                    i == 0 ? HPos.LEFT : HPos.RIGHT,
                    font,
                    colours.apply(i));
        }
    }
}
