package tetris.fx.draw;

import java.util.Optional;
import javafx.geometry.HPos;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import tetris.frontend.input.Gesture;
import tetris.frontend.view.MenuView;
import tetris.frontend.view.Row;

/** Draws a menu whose rows show all their options, as cards or as a line of buttons. Sizes are in the theme's units. */
record FormPainter(Theme theme, DisplayList out, MenuView menu) {
    private static final double WIDTH = 40;
    private static final double HEIGHT = 27;
    private static final double TITLE = 2.3;
    private static final double PICTURE_CARD = 7.2;
    private static final double PLAIN_CARD = 2.5;
    private static final double CAPTION = 1.5;
    private static final double MAX_ROW = 2;
    private static final double HELP = 1.2;
    private static final double LABEL = 7;
    private static final double BUTTON = 24;

    /** A row with more options than this shows them a page at a time, between two arrows. */
    private static final int MAX_CARDS = 10;

    void draw(Box area) {
        double unit = theme.unit;
        Box page = area.centred(WIDTH * unit, HEIGHT * unit);
        out.text(menu.title(), page.row(0, TITLE * unit), HPos.CENTER, theme.bold(1.25 * unit), Theme.TEXT);
        Box rest = page.below(TITLE * unit);
        String help = menu.help();
        for (int index = 0; index < menu.rows().size(); index++) {
            out.layer();
            Optional<Row.Options> cards =
                    menu.rows().get(index).detail(Row.Options.class).filter(FormPainter::hasCards);
            double height = cards.map(options -> (cardHeight(options) + CAPTION) * unit)
                    .orElse(Math.min(
                            MAX_ROW * unit,
                            (rest.height() - HELP * unit) / (menu.rows().size() - index)));
            Box box = rest.row(0, height);
            if (cards.isPresent()) {
                cards(cards.get(), index, box);
                help = index == menu.selected() ? "" : help;
            } else {
                row(index, box.centred((BUTTON + 2 * LABEL) * unit, height));
            }
            rest = rest.below(height);
        }
        out.layer();
        String warning = String.join(" ", menu.paragraphs());
        out.text(warning, rest.row(0, 3 * unit), HPos.CENTER, theme.font(0.8 * unit), Theme.GOLD);
        out.text(help, page.lastRow(HELP * unit), HPos.CENTER, theme.font(0.66 * unit), Theme.MUTED);
    }

    private static boolean hasCards(Row.Options options) {
        return !options.caption().isEmpty();
    }

    private static double cardHeight(Row.Options options) {
        return options.all().get(0).thumbnail().isPresent() ? PICTURE_CARD : PLAIN_CARD;
    }

    private void cards(Row.Options options, int index, Box box) {
        double unit = theme.unit;
        boolean selected = index == menu.selected();
        int count = options.all().size();
        int shown = Math.min(count, MAX_CARDS);
        int first = Math.min(options.chosen() / shown * shown, count - shown);
        Box line = box.row(0, cardHeight(options) * unit);
        Box strip = line.inset(shown < count ? unit : 0, 0);
        Color caption = selected ? Theme.TEXT : Theme.MUTED;
        out.text(options.caption(), box.below(line.height()), HPos.CENTER, theme.font(0.66 * unit), caption);
        if (first > 0) {
            arrow(line.column(0, unit), -1, new Gesture.Click(index, first - 1 - options.chosen()));
        }
        if (first + shown < count) {
            arrow(line.lastColumn(unit), 1, new Gesture.Click(index, first + shown - options.chosen()));
        }
        for (int at = first; at < first + shown; at++) {
            out.layer();
            Box slot = strip.column((at - first) * strip.width() / shown, strip.width() / shown);
            Box card = slot.inset(0.14 * unit, 0);
            Color colour = face(card, at == options.chosen(), selected);
            out.target(slot, new Gesture.Click(index, at - options.chosen()));
            card(options.all().get(at), card.inset(0.2 * unit, 0), colour);
        }
    }

    private void card(Row.Option option, Box card, Color colour) {
        double unit = theme.unit;
        if (option.thumbnail().isPresent()) {
            Font font = theme.bold(0.55 * unit);
            out.text(
                    Ellipsis.fit(theme, option.label(), font, card),
                    card.lastRow(1.4 * unit),
                    HPos.CENTER,
                    font,
                    colour);
            out.layer();
            Box room = card.row(0.45 * unit, card.height() - 1.85 * unit).inset(0.15 * unit, 0);
            new ThumbnailPainter(out, option.thumbnail().get()).draw(room);
        } else {
            Box label = option.note().isEmpty() ? card : card.row(0.25 * unit, 1.2 * unit);
            out.text(theme.caption(option.label()), label, HPos.CENTER, theme.bold(0.78 * unit), colour);
            out.text(
                    option.note(), card.row(1.35 * unit, 0.9 * unit), HPos.CENTER, theme.font(0.62 * unit), Theme.GOLD);
        }
    }

    private void row(int index, Box slot) {
        double unit = theme.unit;
        Row row = menu.rows().get(index);
        boolean selected = index == menu.selected();
        Box box = slot.inset(0, 0.14 * unit);
        Font font = theme.font(0.74 * unit);
        String label = row.cells().get(0);
        if (row.cells().size() == 1) {
            Box button = box.inset(LABEL * unit, 0);
            out.target(button, new Gesture.Click(index, 0));
            if (row.detail(Row.Primary.class).isPresent()) {
                out.fill(button, selected ? Theme.GOOD : Theme.GOOD.darker(), theme.radius(0.3 * unit));
                out.outline(button, selected ? Color.WHITE : Theme.GOOD, theme.radius(0.3 * unit), unit / 12);
                out.text(theme.caption(label), button, HPos.CENTER, theme.bold(0.85 * unit), theme.well);
            } else {
                out.text(label, button, HPos.CENTER, font, face(button, selected, selected));
            }
            return;
        }
        Box name = box.column(0, (LABEL - 0.7) * unit);
        Box values = box.inset(LABEL * unit, 0);
        out.text(label, name, HPos.RIGHT, font, selected ? theme.accent : Theme.MUTED);
        out.target(name, new Gesture.Click(index, 0));
        row.detail(Row.Options.class)
                .ifPresentOrElse(options -> buttons(options, index, values), () -> value(row, index, values));
    }

    private void buttons(Row.Options options, int index, Box box) {
        double unit = theme.unit;
        int count = options.all().size();
        double width = box.width() + 0.25 * unit;
        for (int at = 0; at < count; at++) {
            Box button = box.column(at * width / count, width / count - 0.25 * unit);
            Color colour = face(button, at == options.chosen(), index == menu.selected());
            out.text(options.all().get(at).label(), button, HPos.CENTER, theme.font(0.7 * unit), colour);
            out.target(button, new Gesture.Click(index, at - options.chosen()));
        }
    }

    private void value(Row row, int index, Box box) {
        double unit = theme.unit;
        boolean selected = index == menu.selected();
        face(box, selected, selected);
        Font font = theme.font(0.7 * unit);
        Box words = box.inset(2 * unit, 0);
        out.text(Ellipsis.fit(theme, row.cells().get(1), font, words), words, HPos.CENTER, font, Theme.TEXT);
        out.target(box, new Gesture.Click(index, 0));
        if (row.kind() == Row.Kind.VALUE) {
            arrow(box.column(0, 4 * unit), -1, new Gesture.Click(index, -1));
            arrow(box.lastColumn(4 * unit), 1, new Gesture.Click(index, 1));
        }
    }

    private void arrow(Box button, int direction, Gesture click) {
        theme.arrow(out, button, direction, theme.accent);
        out.target(button, click);
    }

    /** Draws what lies behind an option, and returns the colour for its label. It is brightest on the cursor's row. */
    private Color face(Box box, boolean chosen, boolean selected) {
        double radius = theme.radius(0.3 * theme.unit);
        boolean lit = chosen && selected;
        out.fill(box, theme.card.interpolate(theme.accent, lit ? 0.38 : chosen ? 0.18 : 0), radius);
        out.outline(box, lit ? Color.WHITE : chosen ? theme.accent : theme.rim, radius, theme.unit / (lit ? 11 : 24));
        return chosen ? Color.WHITE : Theme.MUTED;
    }
}
