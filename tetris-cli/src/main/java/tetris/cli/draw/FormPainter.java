package tetris.cli.draw;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tetris.frontend.look.Ink;
import tetris.frontend.view.MenuView;
import tetris.frontend.view.Row;

/** Draws a menu whose rows show all their options: labels on the left, and the options side by side on the right. */
record FormPainter(MenuView menu) {
    private static final int WIDTH = 78;
    private static final int USUAL_HEIGHT = 26;
    private static final int MAX_OPTION_WIDTH = 20;

    /** A row with more lines of options than this shows only those around the chosen one, and arrows for the rest. */
    private static final int MAX_LINES = 3;

    /** The column at the left of the options, which holds those arrows. */
    private static final int MARGIN = 1;

    /** Returns the page, if it fits. */
    Optional<Canvas> page(int columns, int rows) {
        int indent = 4
                + TextWidth.widest(menu.rows().stream()
                        .filter(row -> row.cells().size() > 1)
                        .map(row -> row.cells().get(0))
                        .toList());
        List<Canvas> spaced = new ArrayList<>();
        List<Canvas> tight = new ArrayList<>();
        for (int index = 0; index < menu.rows().size(); index++) {
            Canvas row = row(menu.rows().get(index), index == menu.selected(), indent);
            spaced.add(row);
            tight.add(row);
            if (row.height() > 1) {
                tight.add(new Canvas(WIDTH, 1));
            }
        }
        return Stream.of(Canvas.column(spaced, 1), Canvas.column(tight, 0))
                .map(body -> Canvas.column(List.of(Canvas.of(menu.title(), Inks.BOLD), body, footer()), 1))
                .filter(page -> page.fitsIn(columns, rows - 1))
                .findFirst()
                .map(page -> atTop(page, rows));
    }

    /** Keeps the first rows still while those below them come and go. */
    private static Canvas atTop(Canvas page, int rows) {
        Canvas screen = new Canvas(page.width(), Math.min(rows, Math.max(page.height() + 1, USUAL_HEIGHT)));
        screen.draw(0, 1, page);
        return screen;
    }

    private Canvas footer() {
        List<String> lines = new ArrayList<>(menu.paragraphs());
        lines.add(caption(menu.rows().get(menu.selected())).isEmpty() ? menu.help() : "");
        return Canvas.of(
                lines.stream().map(line -> TextWidth.shortened(line, WIDTH)).toList(), Inks.ALERT);
    }

    private static Canvas row(Row row, boolean selected, int indent) {
        Canvas value = row.detail(Row.Options.class)
                .map(options -> options(options, selected, WIDTH - indent))
                .orElseGet(() -> value(row, selected, WIDTH - indent));
        String caption = TextWidth.shortened(caption(row), WIDTH);
        Canvas canvas = new Canvas(WIDTH, Math.max(1, value.height()) + (caption.isEmpty() ? 0 : 1));
        canvas.text(Math.min(indent + 1, WIDTH - TextWidth.width(caption)), value.height(), caption, Inks.DIM);
        Ink resting = row.detail(Row.Primary.class).isPresent() ? Inks.GOOD : Ink.PLAIN;
        Ink active = row.kind() == Row.Kind.VALUE ? Inks.BOLD : resting.with(Ink.Weight.INVERSE);
        canvas.text(0, 0, (selected ? "> " : "  ") + row.cells().get(0) + " ", selected ? active : resting);
        canvas.draw(row.detail(Row.Options.class).isPresent() ? indent - MARGIN : indent, 0, value);
        return canvas;
    }

    private static String caption(Row row) {
        return row.detail(Row.Options.class).map(Row.Options::caption).orElse("");
    }

    private static Canvas value(Row row, boolean selected, int width) {
        if (row.cells().size() == 1) {
            return Canvas.none();
        }
        String value = TextWidth.shortened(row.cells().get(1), width - 4);
        return row.kind() == Row.Kind.VALUE
                ? Canvas.of("‹ " + value + " ›", chosen(selected))
                : Canvas.of(" " + value, Ink.PLAIN);
    }

    private static Canvas options(Row.Options options, boolean selected, int width) {
        List<Canvas> lines = new ArrayList<>();
        int chosenLine = 0;
        for (int index = 0; index < options.all().size(); index++) {
            Canvas option = option(options.all().get(index), index == options.chosen(), selected);
            int last = lines.size() - 1;
            if (last >= 0 && lines.get(last).width() + option.width() <= width) {
                lines.set(last, Canvas.row(List.of(lines.get(last), option), 0));
            } else {
                lines.add(option);
            }
            chosenLine = index == options.chosen() ? lines.size() - 1 : chosenLine;
        }
        int first = Math.max(0, Math.min(chosenLine - 1, lines.size() - MAX_LINES));
        List<Canvas> shown = new ArrayList<>(lines.subList(first, Math.min(lines.size(), first + MAX_LINES)));
        shown.replaceAll(line -> Canvas.row(List.of(line, new Canvas(Math.max(0, width - line.width()), 0)), 0));
        Canvas body = Canvas.column(shown, 0);
        Canvas canvas = new Canvas(MARGIN + body.width(), body.height());
        canvas.draw(MARGIN, 0, body);
        canvas.text(0, 0, first > 0 ? "↑" : "", Inks.ACCENT);
        canvas.text(0, canvas.height() - 1, first + MAX_LINES < lines.size() ? "↓" : "", Inks.ACCENT);
        return canvas;
    }

    /** Brackets mark the chosen option, for terminals without colour. */
    private static Canvas option(Row.Option option, boolean chosen, boolean selected) {
        String label = TextWidth.shortened(option.label(), MAX_OPTION_WIDTH);
        Canvas name = chosen ? Canvas.of("[" + label + "]", chosen(selected)) : Canvas.of(" " + label + " ", Ink.PLAIN);
        return option.note().isEmpty()
                ? name
                : Canvas.column(List.of(name, Canvas.of(" " + option.note() + " ", Inks.ALERT)), 0);
    }

    private static Ink chosen(boolean selected) {
        return Inks.ACCENT.with(selected ? Ink.Weight.INVERSE : Ink.Weight.BOLD);
    }
}
