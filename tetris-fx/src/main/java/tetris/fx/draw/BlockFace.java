package tetris.fx.draw;

import java.util.ArrayList;
import java.util.List;
import javafx.geometry.HPos;
import javafx.scene.paint.Color;
import tetris.frontend.look.Cells;
import tetris.frontend.view.Tile;

/** Paints one cell, in the square from the origin to its size. */
record BlockFace(Theme theme, Pen pen, int size) {
    private static final Color SPENT = Color.web("#565d72");

    void draw(Tile.Kind kind, char piece, Color colour) {
        switch (kind) {
            case LOCKED -> block(piece, colour);
            case ACTIVE -> block(piece, theme.sleek ? colour.interpolate(Color.WHITE, 0.12) : colour);
            case SPENT -> block(piece, SPENT);
            case GHOST -> ghost(colour);
            case ADVICE -> advice(colour);
        }
    }

    /** Draws characters at a terminal's size. */
    void characters(String text, Color colour) {
        pen.text(text, square(), HPos.CENTER, theme.bold(Math.floor(size * 0.82)), colour);
    }

    private void block(char piece, Color colour) {
        Cells cells = theme.look.cells();
        // A pattern needs a plain ground.
        switch (cells.marked() && !theme.sleek ? Cells.Style.FLAT : cells.style()) {
            case BEVELLED -> bevelled(colour);
            case GLINT -> glinting(colour);
            case FLAT -> pen.fill(tile(), colour);
            case GLYPH -> glyph(cells.block().strip(), colour);
            case ON_COLOUR -> {
                pen.fill(square(), colour);
                characters(cells.block(), Theme.TEXT);
            }
        }
        if (cells.marked()) {
            pattern(piece);
        }
    }

    private void bevelled(Color colour) {
        double bevel = Math.max(1, Math.rint(size * 0.13));
        Color light = colour.interpolate(Color.WHITE, 0.42);
        Color shade = colour.deriveColor(0, 1.1, 0.58, 1);
        pen.fill(tile(), Pen.fade(light, shade), size * 0.12);
        pen.fill(
                tile().inset(bevel),
                Pen.fade(colour.deriveColor(0, 1.05, 0.93, 1), colour.interpolate(Color.WHITE, 0.08)),
                size * 0.05);
    }

    /** Seven dots by seven, of eight. */
    private void glinting(Color colour) {
        double dot = size / 8.0;
        Box face = new Box(0, 0, 7 * dot, 7 * dot);
        if (colour.getSaturation() < 0.1 && colour.getBrightness() > 0.9) {
            pen.fill(face, colour.deriveColor(0, 1, 0.62, 1));
            pen.fill(face.inset(dot), colour);
        } else {
            pen.fill(face, colour);
            pen.fill(new Box(dot, dot, 2 * dot, dot), Color.WHITE);
            pen.fill(new Box(dot, dot, dot, 2 * dot), Color.WHITE);
        }
        pen.fill(new Box(0, 0, dot, dot), Color.WHITE);
    }

    private void glyph(String text, Color colour) {
        if (text.equals("□")) {
            // Fonts disagree about this one's size and place.
            pen.outline(tile().inset(Math.rint(size * 0.06)), colour, 0, size * 0.09);
        } else if (text.length() == 1) {
            pen.text(text, square(), HPos.CENTER, theme.bold(size * 1.2), colour);
        } else {
            characters(text, colour);
        }
    }

    private void ghost(Color colour) {
        Cells cells = theme.look.cells();
        if (cells.style() == Cells.Style.GLYPH || cells.style() == Cells.Style.ON_COLOUR) {
            characters(cells.ghost().strip(), colour.interpolate(Color.WHITE, 0.25));
        } else {
            pen.fill(tile(), Pen.faint(colour, 0.16), theme.radius(size * 0.12));
            pen.outline(tile(), Pen.faint(colour, 0.8), theme.radius(size * 0.12), size * 0.06);
        }
    }

    /** White and hollow, so that it is taken for neither a block nor the ghost. */
    private void advice(Color colour) {
        pen.outline(tile(), Color.WHITE, theme.radius(size * 0.12), size * 0.06);
        pen.fill(tile().centred(size * 0.3, size * 0.3), colour, size * 0.15);
    }

    private void pattern(char piece) {
        switch (piece) {
            case 'I' -> line(0.27, 0.5, 0.73, 0.5);
            case 'O' -> line(0.32, 0.32, 0.68, 0.32, 0.68, 0.68, 0.32, 0.68, 0.32, 0.32);
            case 'T' -> line(0.28, 0.64, 0.5, 0.33, 0.72, 0.64);
            case 'L' -> line(0.3, 0.7, 0.7, 0.3);
            case 'J' -> pen.fill(tile().centred(size * 0.36, size * 0.36), Pen.faint(Color.WHITE, 0.9), size * 0.18);
            case 'S' -> {
                line(0.27, 0.5, 0.73, 0.5);
                line(0.5, 0.27, 0.5, 0.73);
            }
            case 'Z' -> line(0.5, 0.27, 0.5, 0.73);
            default -> {}
        }
    }

    /** Takes x and y in turn, as shares of the tile. */
    private void line(double... shares) {
        List<Double> points = new ArrayList<>();
        for (double share : shares) {
            points.add(share * tile().width());
        }
        pen.add(new Mark.Stroke(points, Color.web("#14161f"), Math.max(1.2, size * 0.11)));
    }

    private Box square() {
        return new Box(0, 0, size, size);
    }

    /** The square, less the seam between neighbours. */
    private Box tile() {
        double seam = size < 6 ? 0 : Math.max(1, Math.rint(size / 28.0));
        return new Box(0, 0, size - seam, size - seam);
    }
}
