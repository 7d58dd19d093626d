package tetris.fx.draw;

import javafx.geometry.HPos;
import javafx.scene.paint.Color;
import javafx.scene.text.TextAlignment;
import tetris.frontend.view.MenuView;

/** Lays out a menu: a heading, a card of paragraphs and rows, and a sentence of help. Sizes are in the theme's units. */
record MenuPainter(Theme theme, DisplayList out, Scroll scroll) {
    private static final double TITLE = 3;
    private static final double FILTERS = 1.6;
    private static final double PADDING = 0.55;
    private static final double HELP = 2.4;

    /** Draws a menu as a screen of its own. */
    void draw(MenuView menu, Box area) {
        switch (menu.layout()) {
            case BANNERS -> new TitlePainter(theme, out, menu).draw(area);
            case FORM -> new FormPainter(theme, out, menu).draw(area);
            case LIST ->
                menu.plot()
                        .ifPresentOrElse(
                                plot -> new PlotPainter(theme, out, plot).page(this, menu, area),
                                () -> list(menu, area));
        }
    }

    private void list(MenuView menu, Box area) {
        double unit = theme.unit;
        boolean filtered = !menu.filters().isEmpty();
        double heading = (TITLE + (filtered ? FILTERS : 0)) * unit;
        double width = width(menu) * unit;
        double card = Math.min(height(menu, width), area.height() - heading - (HELP + 0.3) * unit);
        // Filters stay under the pointer, however many rows they leave.
        Box block = filtered ? area : area.centred(area.width(), heading + card + HELP * unit);
        new Buttons(theme, out).draw(menu.filters(), block.row((TITLE - 0.3) * unit, FILTERS * unit), HPos.CENTER);
        title(menu.title(), block.row(0, TITLE * unit));
        card(menu, block.row(heading, card).centred(width, card));
        out.layer();
        help(menu.help(), block.lastRow((HELP - 0.4) * unit).centred(38 * unit, (HELP - 0.4) * unit));
    }

    /** Draws a menu over a game. */
    void dialog(MenuView menu, Box area) {
        double unit = theme.unit;
        double width = 14 * unit;
        double height = Math.min(height(menu, width) + 2.4 * unit, area.height());
        Box box = area.centred(width, height);
        out.fill(box, theme.modern ? Color.web("#161c38") : theme.card, theme.radius(unit / 2));
        out.outline(box, theme.modern ? theme.rim.brighter() : theme.accent, theme.radius(unit / 2), unit / 20);
        title(menu.title(), box.row(0.2 * unit, 2.6 * unit).inset(unit, 0));
        contents(menu, box.below(2.4 * unit));
    }

    /** Returns the height of a card that shows all of a menu. */
    double height(MenuView menu, double width) {
        double height = new RowPainter(theme, out, menu).height() + 2 * PADDING * theme.unit;
        for (String text : menu.paragraphs()) {
            height += height(paragraph(text, new Box(0, 0, width - 2 * PADDING * theme.unit, 0)));
        }
        return height;
    }

    void card(MenuView menu, Box box) {
        out.layer();
        theme.card(out, box);
        contents(menu, box);
    }

    void help(String sentence, Box box) {
        out.add(new DrawOp.Paragraph(sentence, box, TextAlignment.CENTER, theme.font(0.68 * theme.unit), Theme.MUTED));
    }

    private void contents(MenuView menu, Box card) {
        Box rest = card.inset(PADDING * theme.unit);
        for (String text : menu.paragraphs()) {
            DrawOp.Paragraph paragraph = paragraph(text, rest);
            out.add(paragraph);
            rest = rest.below(height(paragraph));
        }
        new RowPainter(theme, out, menu).draw(rest, scroll);
    }

    private static double width(MenuView menu) {
        return menu.columns().isEmpty() ? 27 : 40.5;
    }

    void title(String title, Box box) {
        out.text(title, box, HPos.CENTER, theme.bold(1.35 * theme.unit), Theme.TEXT);
    }

    private DrawOp.Paragraph paragraph(String text, Box rest) {
        double unit = theme.unit;
        Box box = rest.inset(0.7 * unit, 0).row(0.3 * unit, 0);
        return new DrawOp.Paragraph(text, box, TextAlignment.LEFT, theme.font(0.72 * unit), Theme.TEXT);
    }

    private double height(DrawOp.Paragraph paragraph) {
        return paragraph.height() + 0.5 * theme.unit;
    }
}
