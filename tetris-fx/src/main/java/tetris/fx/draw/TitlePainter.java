package tetris.fx.draw;

import java.util.List;
import javafx.geometry.HPos;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import tetris.frontend.input.Gesture;
import tetris.frontend.view.MenuView;
import tetris.frontend.view.Row;

/** Draws a menu of banners under its poster, with its other rows in a column beside them. Sizes are in the theme's units. */
record TitlePainter(Theme theme, DisplayList out, MenuView menu) {
    private static final double WIDTH = 39;
    private static final double HEIGHT = 26.6;
    private static final double POSTER = 5.4;
    private static final double SIDE = 10.4;
    private static final double GAP = 0.28;
    private static final double MAX_LINK_HEIGHT = 3.2;

    void draw(Box area) {
        double unit = theme.unit;
        Box page = area.centred(WIDTH * unit, HEIGHT * unit);
        menu.poster().ifPresent(poster -> theme.blocks.picture(out, poster, page.row(0.3 * unit, 4.2 * unit), unit));
        Box body = page.below(POSTER * unit);
        Box main = body.column(0, body.width() - (SIDE + 0.7) * unit);
        int banners = (int) menu.rows().stream()
                .filter(row -> row.detail(Row.Banner.class).isPresent())
                .count();
        double bannerHeight = body.height() / banners;
        double links = menu.rows().stream()
                .skip(banners)
                .mapToDouble(TitlePainter::linkShare)
                .sum();
        double linkHeight = Math.min(MAX_LINK_HEIGHT * unit, body.height() / links);
        double linkTop = 0;
        for (int index = 0; index < menu.rows().size(); index++) {
            out.layer();
            Row row = menu.rows().get(index);
            boolean selected = index == menu.selected();
            Box slot = index < banners
                    ? main.row(index * bannerHeight, bannerHeight)
                    : body.lastColumn(SIDE * unit).row(linkTop, linkShare(row) * linkHeight);
            linkTop += index < banners ? 0 : slot.height();
            Box box = slot.inset(0, GAP / 2 * unit);
            out.target(slot, new Gesture.Click(index, 0));
            row.detail(Row.Banner.class)
                    .ifPresentOrElse(banner -> banner(row, banner, box, selected), () -> link(row, box, selected));
        }
    }

    /** A link with a second line is taller than the others. */
    private static double linkShare(Row row) {
        return row.cells().size() > 1 ? 1.4 : 1;
    }

    private void banner(Row row, Row.Banner banner, Box box, boolean selected) {
        double unit = theme.unit;
        double radius = theme.radius(0.35 * unit);
        Color colour = Theme.colour(banner.icon().tiles().get(0).colour());
        out.fill(
                box,
                Theme.sideways(
                        theme.card.interpolate(colour, selected ? 0.5 : 0.2),
                        theme.card.interpolate(colour, selected ? 0.16 : 0.03)),
                radius);
        out.outline(box, selected ? colour.brighter() : Theme.alpha(colour, 0.3), radius, unit / (selected ? 11 : 24));
        Box icon = box.column(0.55 * unit, 2.3 * unit).centred(1.9 * unit, box.height() - 0.45 * unit);
        theme.blocks.picture(out, banner.icon(), icon, 0.38 * unit);

        Box words = box.column(3.4 * unit, box.width() - 4 * unit);
        Box heading = words.row(words.height() / 2 - 1.05 * unit, 1.2 * unit);
        List<String> cells = row.cells();
        Font name = theme.bold(0.92 * unit);
        String caption = theme.caption(cells.get(0));
        double after = theme.width(caption, name) + 0.6 * unit;
        out.text(caption, heading, HPos.LEFT, name, selected ? Color.WHITE : colour.interpolate(Color.WHITE, 0.55));
        out.text(
                cells.get(1),
                heading.column(after, words.width() - after - 6 * unit).below(0.14 * unit),
                HPos.LEFT,
                theme.font(0.7 * unit),
                Theme.TEXT);
        out.text(
                banner.about(),
                words.column(0, words.width() - 7 * unit).row(words.height() / 2 + 0.15 * unit, 0.85 * unit),
                HPos.LEFT,
                theme.font(0.58 * unit),
                selected ? Theme.TEXT : Theme.MUTED);
        if (cells.size() > 2) {
            Box best = words.lastColumn(8 * unit).column(0, 6.3 * unit);
            out.text(cells.get(2), best, HPos.RIGHT, theme.bold(0.72 * unit), Theme.GOLD);
        }
        if (!banner.key().isEmpty()) {
            Box cap = words.lastColumn(1.05 * unit).centred(1.05 * unit, 1.05 * unit);
            out.fill(cap, Theme.BUTTON, theme.radius(0.2 * unit));
            out.text(banner.key(), cap, HPos.CENTER, theme.font(0.6 * unit), Theme.TEXT);
        } else if (selected) {
            new Buttons(theme, out).draw(menu.rowButtons(), words, HPos.RIGHT);
        }
    }

    private void link(Row row, Box box, boolean selected) {
        double unit = theme.unit;
        out.fill(box, theme.card, theme.radius(0.35 * unit));
        out.outline(box, theme.rim, theme.radius(0.35 * unit), unit / 24);
        if (selected) {
            theme.cursor(out, box.inset(0, -1));
        }
        Box words = box.inset(0.8 * unit, 0);
        Color colour = selected ? Color.WHITE : Theme.TEXT;
        if (row.cells().size() > 1) {
            Box both = words.centred(words.width(), 1.9 * unit);
            out.text(row.cells().get(0), both.row(0, 1.05 * unit), HPos.LEFT, theme.font(0.8 * unit), colour);
            out.text(row.cells().get(1), both.below(1.05 * unit), HPos.LEFT, theme.font(0.62 * unit), theme.accent);
        } else {
            out.text(row.cells().get(0), words, HPos.LEFT, theme.font(0.8 * unit), colour);
        }
    }
}
