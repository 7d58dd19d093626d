package tetris.fx.draw;

import java.util.List;
import javafx.scene.paint.Color;
import tetris.frontend.look.Frame;

/** A look's frame around a box, in proportion to a cell of some size. */
record Border(Theme theme, double cell) {
    /** Returns a frame's thickness, in cells. */
    static double thickness(Frame frame) {
        return switch (frame.style()) {
            case THIN -> 0.16;
            case THICK, DOUBLE -> 0.36;
            case SOLID, GLYPH -> 0.8;
        };
    }

    double thickness() {
        return Math.ceil(thickness(theme.look.frame()) * cell);
    }

    /** Draws the frame around a box. The lid is its top edge, which only a thin frame or one of characters can leave out. */
    void around(DisplayList out, Box inside, boolean lid) {
        Frame frame = theme.look.frame();
        Color colour = Theme.colour(frame.colour());
        Box outside = inside.snapped().inset(-thickness());
        double line = Math.max(1, Math.rint(cell * 0.07));
        switch (frame.style()) {
            case THIN -> thin(out, outside, colour, line, lid);
            case THICK -> {
                out.outline(
                        outside, Theme.gradient(colour.brighter(), colour.darker()), cell * 0.25, thickness() - line);
                out.outline(outside.inset(thickness() - 2 * line), Theme.alpha(Color.BLACK, 0.4), 0, line);
            }
            case DOUBLE -> {
                out.outline(outside, colour, 0, line);
                out.outline(outside.inset(2 * line), colour, 0, line);
            }
            case SOLID -> out.outline(outside, colour, 0, thickness());
            case GLYPH -> characters(out, inside.inset(-thickness() / 2), lid);
        }
    }

    private void thin(DisplayList out, Box outside, Color colour, double line, boolean lid) {
        if (lid) {
            out.outline(outside, colour, theme.radius(cell * 0.2), line);
            return;
        }
        Box path = outside.inset(line / 2);
        double top = path.y() + thickness();
        out.add(new DrawOp.Stroke(
                List.of(path.x(), top, path.x(), path.bottom(), path.right(), path.bottom(), path.right(), top),
                Theme.gradient(Theme.alpha(theme.accent, 0.25), theme.accent),
                line));
    }

    /** Draws a frame of characters, each centred on the edge of a box. */
    private void characters(DisplayList out, Box path, boolean lid) {
        Frame frame = theme.look.frame();
        long across = Math.max(1, Math.round(path.width() / cell));
        long down = Math.max(1, Math.round(path.height() / cell));
        for (long row = lid ? 0 : 1; row <= down; row++) {
            boolean isEdge = row == 0 || row == down;
            for (long column = 0; column <= across; column += isEdge ? 1 : across) {
                int corner = (row == 0 ? 0 : 2) + (column == 0 ? 0 : 1);
                String text = !isEdge
                        ? frame.down()
                        : column == 0 || column == across
                                ? frame.corners()
                                        .substring(corner, corner + 1)
                                        .repeat(frame.down().length())
                                : frame.across().repeat(2);
                Box point =
                        new Box(path.x() + column * path.width() / across, path.y() + row * path.height() / down, 0, 0);
                theme.blocks.glyphs(out, text, frame.colour(), point.centred(Math.floor(cell), Math.floor(cell)));
            }
        }
    }
}
