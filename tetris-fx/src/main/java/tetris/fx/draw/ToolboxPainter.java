package tetris.fx.draw;

import java.util.List;
import javafx.geometry.HPos;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;
import tetris.frontend.input.Gesture;
import tetris.frontend.view.Hint;
import tetris.frontend.view.Toolbox;

/** Draws the editor's tools on a card, each as a button. Sizes are in the theme's units. */
record ToolboxPainter(Theme theme, DisplayList out, Toolbox toolbox) {
    static final double WIDTH = 15;

    private static final double PADDING = 0.6;
    private static final double TITLE = 1.6;
    private static final double PALETTE = 2.5;
    private static final double MAX_SWATCH = 1.5;
    private static final double BUTTON = 1.22;
    private static final double GAP = 0.4;
    private static final double NOTE = 3.2;

    /** Draws the card in the middle of a column. */
    void draw(Box column) {
        double unit = theme.unit;
        double height = 2 * PADDING + TITLE + PALETTE + toolbox.values().size() * BUTTON + GAP + NOTE;
        for (List<Hint> group : toolbox.tools()) {
            height += GAP + rows(group) * BUTTON;
        }
        Box card = column.centred(column.width(), height * unit);
        theme.card(out, card);
        Box rest = card.inset(PADDING * unit);
        Box heading = rest.row(0, (TITLE - 0.3) * unit).inset(0.1 * unit, 0);
        out.text(toolbox.title(), heading, HPos.LEFT, theme.bold(0.95 * unit), Theme.TEXT);
        out.text(toolbox.page(), heading, HPos.RIGHT, theme.bold(0.72 * unit), theme.accent);
        palette(rest.row(TITLE * unit, PALETTE * unit));
        rest = rest.below((TITLE + PALETTE) * unit);
        for (Toolbox.Value value : toolbox.values()) {
            value(value, rest.row(0, BUTTON * unit));
            rest = rest.below(BUTTON * unit);
        }
        for (List<Hint> group : toolbox.tools()) {
            rest = rest.below(GAP * unit);
            for (int index = 0; index < group.size(); index++) {
                int row = index / 2;
                double half = rest.width() / 2;
                button(
                        group.get(index),
                        rest.row(row * BUTTON * unit, BUTTON * unit).column(index % 2 * half, half));
            }
            rest = rest.below(rows(group) * BUTTON * unit);
        }
        note(rest.below(GAP * unit).inset(0.1 * unit, 0));
        out.layer();
    }

    private void palette(Box strip) {
        List<Toolbox.Swatch> swatches = toolbox.swatches();
        double slotWidth = Math.min(strip.width() / swatches.size(), 1.2 * MAX_SWATCH * theme.unit);
        double size = Math.max(1, Math.floor(0.72 * slotWidth));
        for (int index = 0; index < swatches.size(); index++) {
            Toolbox.Swatch swatch = swatches.get(index);
            Box slot = strip.column(index * slotWidth, slotWidth);
            Box square = slot.row(0, slotWidth).centred(size, size).snapped();
            boolean chosen = index == toolbox.chosen();
            theme.blocks.tile(out, swatch.tile(), swatch.tile().kind(), new Box(square.x(), square.y(), size, size));
            out.outline(
                    square.inset(-Math.rint(0.14 * slotWidth)),
                    chosen ? Theme.TEXT : Color.TRANSPARENT,
                    theme.radius(0.2 * slotWidth),
                    0.06 * slotWidth);
            out.text(
                    swatch.key(),
                    slot.row(slotWidth, 0.8 * theme.unit),
                    HPos.CENTER,
                    theme.font(0.56 * theme.unit),
                    chosen ? Theme.TEXT : Theme.MUTED);
            out.target(slot, new Gesture.Click(index, 0));
        }
    }

    private void value(Toolbox.Value value, Box slot) {
        button(value.tool(), slot);
        Box room = slot.inset(0.45 * theme.unit, 0).lastColumn(0.6 * slot.width());
        Font font = theme.bold(0.66 * theme.unit);
        out.text(Ellipsis.fit(theme, value.text(), font, room), room, HPos.RIGHT, font, Theme.TEXT);
    }

    private void button(Hint tool, Box slot) {
        double unit = theme.unit;
        Box face = slot.inset(0.08 * unit);
        Box words = face.inset(0.35 * unit, 0);
        Font font = theme.font(0.62 * unit);
        double key = Math.max(unit, theme.width(tool.label(), font) + 0.4 * unit);
        out.fill(face, Theme.alpha(Color.WHITE, theme.modern ? 0.07 : 0.12), theme.radius(0.25 * unit));
        out.text(tool.label(), words, HPos.LEFT, font, theme.modern ? theme.accent : Theme.GOLD);
        out.text(tool.action(), words.lastColumn(words.width() - key), HPos.LEFT, font, Theme.TEXT);
        out.target(slot, tool.click());
    }

    /** Draws as much of the note as its box holds. */
    private void note(Box box) {
        String text = toolbox.note();
        DrawOp.Paragraph paragraph = paragraph(text, box);
        while (text.length() > 1 && paragraph.height() > box.height() + theme.unit / 2) {
            text = text.substring(0, text.offsetByCodePoints(0, text.codePointCount(0, text.length()) * 9 / 10));
            paragraph = paragraph(text + "…", box);
        }
        out.add(paragraph);
    }

    private DrawOp.Paragraph paragraph(String text, Box box) {
        return new DrawOp.Paragraph(text, box, TextAlignment.LEFT, theme.font(0.62 * theme.unit), Theme.MUTED);
    }

    private static int rows(List<Hint> group) {
        return (group.size() + 1) / 2;
    }
}
