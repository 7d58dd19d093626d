package tetris.cli.draw;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tetris.cli.draw.Brush.Scale;
import tetris.frontend.look.Ink;
import tetris.frontend.view.MenuView;
import tetris.frontend.view.Row;

/** Draws a menu of banners, two lines each, with its other rows in a column beside them. */
record TitlePainter(Brush brush, MenuView menu) {
    private static final int BANNER_WIDTH = 56;
    private static final int LINK_WIDTH = 20;
    private static final int GAP = 2;

    /** Where a banner's words begin, after the stripe with its key, and the cursor. */
    private static final int INDENT = 6;

    /** Returns the page, if it fits. To fit, it shrinks the poster and then leaves it out. */
    Optional<Canvas> page(int columns, int rows) {
        List<Canvas> banners = new ArrayList<>();
        List<Canvas> links = new ArrayList<>();
        for (int index = 0; index < menu.rows().size(); index++) {
            Row row = menu.rows().get(index);
            boolean selected = index == menu.selected();
            row.detail(Row.Banner.class)
                    .ifPresentOrElse(
                            banner -> banners.add(banner(row, banner, selected)), () -> links.add(link(row, selected)));
        }
        Canvas main = Canvas.column(banners, 0);
        Canvas spaced = Canvas.column(links, 1);
        Canvas side = spaced.height() <= main.height() ? spaced : Canvas.column(links, 0);
        Canvas body = Canvas.row(List.of(main, side), GAP);
        MenuPainter painter = new MenuPainter(brush, menu);
        return Stream.of(painter.poster(Scale.FULL), painter.poster(Scale.HALF), Canvas.of(menu.title(), Inks.BOLD))
                .map(heading -> Canvas.column(List.of(heading, body), 1))
                .filter(page -> page.fitsIn(columns, rows))
                .findFirst();
    }

    private Canvas banner(Row row, Row.Banner banner, boolean selected) {
        Canvas canvas = new Canvas(BANNER_WIDTH, 2);
        Ink colour = Ink.of(banner.icon().tiles().get(0).colour());
        Ink bar = colour.with(Ink.Weight.INVERSE);
        List<String> cells = row.cells();
        String best = cells.size() > 2 ? cells.get(2) + " " : "";
        int detail = INDENT + TextWidth.width(cells.get(0)) + 2;
        int end = BANNER_WIDTH - TextWidth.width(best);
        canvas.text(0, 0, TextWidth.padded(selected ? "    >" : "", BANNER_WIDTH), selected ? bar : Ink.PLAIN);
        canvas.text(0, 0, TextWidth.padded(" " + banner.key(), 3), bar);
        canvas.text(0, 1, "   ", bar);
        canvas.text(INDENT, 0, cells.get(0), selected ? bar : colour.with(Ink.Weight.BOLD));
        canvas.text(detail, 0, TextWidth.shortened(cells.get(1), end - detail), selected ? bar : Ink.PLAIN);
        canvas.text(end, 0, best, selected ? bar : Inks.ALERT);
        canvas.text(INDENT, 1, banner.about(), selected ? Ink.PLAIN : Inks.DIM);
        return canvas;
    }

    private Canvas link(Row row, boolean selected) {
        Canvas canvas = new Canvas(LINK_WIDTH, Math.min(2, row.cells().size()));
        String label = TextWidth.padded((selected ? "> " : "  ") + row.cells().get(0), canvas.width());
        canvas.text(0, 0, label, selected ? Inks.INVERSE : Ink.PLAIN);
        row.cells().stream()
                .skip(1)
                .findFirst()
                .ifPresent(value -> canvas.text(2, 1, TextWidth.shortened(value, canvas.width() - 2), Inks.ACCENT));
        return canvas;
    }
}
