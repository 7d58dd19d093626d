package tetris.cli.draw;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tetris.cli.draw.Brush.Scale;
import tetris.frontend.look.Ink;
import tetris.frontend.view.MenuView;
import tetris.frontend.view.Row;

/** Draws a menu. */
record MenuPainter(Brush brush, MenuView menu) {
    private static final int TEXT_WIDTH = 74;
    private static final int VALUES_WIDTH = 44;
    private static final int MIN_ROWS = 3;
    private static final int MAX_HELP_ROWS = 3;
    private static final int MIN_NAME_WIDTH = 12;
    private static final int MAX_CELL_WIDTH = 30;

    /** Returns the menu as a page: in its own layout if that fits, and otherwise as a list. */
    Canvas page(int columns, int rows) {
        Optional<Canvas> arranged = switch (menu.layout()) {
            case BANNERS -> new TitlePainter(brush, menu).page(columns, rows);
            case FORM -> new FormPainter(menu).page(columns, rows);
            case LIST -> menu.plot().flatMap(plot -> new PlotPainter(plot).page(this, columns, rows));
        };
        return arranged.orElseGet(() -> list(columns, rows));
    }

    /** To fit, it shrinks the poster, and then leaves out the poster, gaps and paragraphs. */
    private Canvas list(int columns, int rows) {
        int width = Math.min(TEXT_WIDTH, columns - 2);
        Canvas title = Canvas.column(
                List.of(Canvas.of(menu.title(), Inks.BOLD), HintPainter.lines(menu.filters(), columns)), 0);
        List<Canvas> paragraphs = new ArrayList<>();
        menu.paragraphs().forEach(text -> paragraphs.add(Canvas.of(TextWidth.wrapped(text, width), Ink.PLAIN)));
        Canvas text = Canvas.column(paragraphs, 1);
        int helpRows = menu.selected() < 0 || menu.prompt().isPresent() ? 0 : width < TEXT_WIDTH ? 2 : 1;
        List<String> helpLines = TextWidth.wrapped(menu.help(), width);
        Canvas help = helpRows == 0
                ? Canvas.none()
                : new Canvas(width, Math.max(helpRows, Math.min(helpLines.size(), MAX_HELP_ROWS)));
        for (int y = 0; y < helpLines.size(); y++) {
            help.centred(y, helpLines.get(y), Inks.ALERT);
        }
        for (Scale scale : Scale.values()) {
            Canvas whole = Canvas.column(List.of(poster(scale), title, text, choices(columns, rows), help), 1);
            if (scale != Scale.NARROW && whole.fitsIn(columns, rows)) {
                return whole;
            }
        }
        int fixed = title.height() + help.height() + (menu.columns().isEmpty() ? 0 : 1);
        Canvas kept = menu.rows().isEmpty() || rows - fixed - text.height() >= MIN_ROWS ? text : Canvas.none();
        int gap = rows - fixed - kept.height() >= 4 * MIN_ROWS ? 1 : 0;
        int visible = rows - fixed - kept.height() - gap * (kept.height() > 0 ? 3 : 2);
        return Canvas.column(List.of(title, kept, choices(columns, Math.max(1, visible)), help), gap);
    }

    /** Returns the menu in a small box. */
    Canvas dialog() {
        Canvas rows = rows(TEXT_WIDTH, menu.rows().size());
        int width = Math.max(rows.width(), TextWidth.width(menu.title()) + 2);
        return brush.boxed(rows.within(width, rows.height()), menu.title(), Ink.PLAIN);
    }

    Canvas poster(Scale scale) {
        return menu.poster().map(poster -> brush.picture(poster, scale)).orElse(Canvas.none());
    }

    /** Returns the visible rows. A numbered menu has them in a box, with its prompt underneath. */
    Canvas choices(int columns, int visible) {
        Canvas rows = rows(columns, visible);
        return menu.prompt()
                .map(prompt -> Canvas.column(
                        List.of(
                                brush.boxed(rows.within(rows.width() + 10, rows.height()), "", Inks.ALERT),
                                Canvas.of(prompt, Ink.PLAIN)),
                        0))
                .orElse(rows);
    }

    private Canvas rows(int columns, int visible) {
        int first = menu.firstRow(visible);
        int end = Math.min(menu.rows().size(), first + visible);
        int top = menu.columns().isEmpty() ? 0 : 1;
        List<List<String>> cells = new ArrayList<>(top == 0 ? List.of() : List.of(menu.columns()));
        boolean hasValues = false;
        for (int index = first; index < end; index++) {
            cells.add(cells(index));
            hasValues |= menu.rows().get(index).kind() == Row.Kind.VALUE;
        }
        int minWidth = hasValues ? Math.min(VALUES_WIDTH, columns - 4) : 0;
        List<List<String>> shown = narrowed(cells, minWidth, columns - 4);
        List<String> lines = TextWidth.table(shown, minWidth);
        Canvas canvas = new Canvas(lines.isEmpty() ? 0 : Math.min(columns, TextWidth.widest(lines) + 4), lines.size());
        if (top > 0) {
            canvas.text(2, 0, lines.get(0), Inks.ACCENT);
        }
        for (int index = first; index < end; index++) {
            int y = top + index - first;
            boolean selected = index == menu.selected();
            boolean more = (index == first && first > 0)
                    || (index == end - 1 && end < menu.rows().size());
            canvas.text(
                    0,
                    y,
                    (selected ? "> " : "  ") + lines.get(y) + "  ",
                    selected ? Inks.INVERSE : ink(menu.rows().get(index)));
            Row row = menu.rows().get(index);
            row.detail(Row.Verdict.class).filter(verdict -> !selected).ifPresent(verdict -> {
                String word = shown.get(y).get(1);
                int start = lines.get(y).indexOf(word, shown.get(y).get(0).length());
                String before = lines.get(y).substring(0, start);
                canvas.text(2 + TextWidth.width(before), y, word, Inks.of(verdict.tone()));
            });
            canvas.text(canvas.width() - 1, y, more && !selected ? (index == first ? "↑" : "↓") : "", Inks.DIM);
        }
        return canvas;
    }

    /** Returns the cells, with the first column cut short if they make a table that is too wide. */
    private List<List<String>> narrowed(List<List<String>> cells, int minWidth, int maxWidth) {
        int excess = TextWidth.widest(TextWidth.table(cells, minWidth)) - maxWidth;
        if (excess <= 0 || menu.columns().isEmpty()) {
            return cells;
        }
        int widest = TextWidth.widest(cells.stream().map(row -> row.get(0)).toList());
        List<List<String>> narrower = new ArrayList<>();
        for (List<String> row : cells) {
            List<String> copy = new ArrayList<>(row);
            copy.set(0, TextWidth.shortened(row.get(0), Math.max(MIN_NAME_WIDTH, widest - excess)));
            narrower.add(copy);
        }
        return narrower;
    }

    private List<String> cells(int index) {
        Row row = menu.rows().get(index);
        List<String> cells = new ArrayList<>(row.cells());
        if (menu.prompt().isPresent()) {
            cells.set(0, (index + 1) + " " + cells.get(0));
        } else if (row.detail(Row.Banner.class).isPresent()) {
            // Only a narrow screen lists banners, and it has room for the goal or the best.
            cells.subList(1, cells.size() - 1).clear();
        } else if (row.kind() == Row.Kind.VALUE) {
            cells.set(1, index == menu.selected() ? "‹ " + cells.get(1) + " ›" : "  " + cells.get(1) + "  ");
        }
        // A long name must not push the other columns off the screen.
        cells.replaceAll(cell -> TextWidth.shortened(cell, MAX_CELL_WIDTH));
        return cells;
    }

    private static Ink ink(Row row) {
        return switch (row.kind()) {
            case HEADING -> Inks.ACCENT;
            case WARNING -> Inks.BAD;
            case ACTION, VALUE, TEXT -> Ink.PLAIN;
        };
    }
}
