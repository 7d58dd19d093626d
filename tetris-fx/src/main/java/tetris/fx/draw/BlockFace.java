package tetris.fx.draw;

import java.util.ArrayList;
import java.util.List;
import javafx.geometry.HPos;
import javafx.scene.paint.Color;
import tetris.frontend.look.Cells;
import tetris.frontend.view.Tile;

/** Paints one cell, in the square from the origin to its size. */
record BlockFace(Theme theme, DisplayList out, int size) {
    private static final Color SPENT = Color.web("#565d72");

    void draw(Tile.Kind kind, char piece, Color colour) {
        switch (kind) {
            case LOCKED -> block(piece, colour);
            case ACTIVE -> block(piece, theme.modern ? colour.interpolate(Color.WHITE, 0.12) : colour);
            case SPENT -> block(piece, SPENT);
            case GHOST -> ghost(colour);
            case TARGET, TARGET_ON_GHOST -> target(piece, colour);
            case PLAYED -> played(colour);
            case ADVICE -> advice(colour);
            case OVERLAP -> {
                played(colour);
                advice(Color.WHITE);
            }
        }
    }

    /** Draws characters at a terminal's size. */
    void characters(String text, Color colour) {
        out.text(text, square(), HPos.CENTER, theme.bold(Math.floor(size * 0.82)), colour);
    }

    private void block(char piece, Color colour) {
        Cells cells = theme.look.cells();
        // The colour-blind palette's patterns need a plain block under them.
        switch (cells.marked() && !theme.modern ? Cells.Style.FLAT : cells.style()) {
            case BEVELLED -> bevelled(colour);
            case SOFT -> soft(colour);
            case NEON -> neon(colour);
            case GLINT -> glinting(colour);
            case FLAT -> out.fill(tile(), colour);
            case GLYPH -> glyph(cells.block().strip(), colour);
            case ON_COLOUR -> {
                out.fill(square(), colour);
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
        out.fill(tile(), Theme.gradient(light, shade), size * 0.12);
        out.fill(
                tile().inset(bevel),
                Theme.gradient(colour.deriveColor(0, 1.05, 0.93, 1), colour.interpolate(Color.WHITE, 0.08)),
                size * 0.05);
    }

    private void soft(Color colour) {
        Box face = tile().inset(Math.floor(size / 24.0));
        out.fill(face, colour.deriveColor(0, 0.95, 0.72, 1), size * 0.26);
        out.fill(
                face.row(0, face.height() - Math.rint(size * 0.08)),
                colour.interpolate(Color.WHITE, 0.14),
                size * 0.26);
    }

    /** The middle is opaque and tinted, which sets a block apart from the ghost. */
    private void neon(Color colour) {
        double line = Math.max(1, Math.rint(size * 0.07));
        out.fill(tile(), colour.interpolate(theme.well, 0.62), size * 0.16);
        out.outline(tile(), Theme.alpha(colour, 0.45), size * 0.16, 2 * line);
        out.outline(tile(), colour.interpolate(Color.WHITE, 0.3), size * 0.16, line);
    }

    /** The NES block: 7 by 7 dots in a cell of 8 by 8, with a white highlight at the top left. */
    private void glinting(Color colour) {
        double dot = size / 8.0;
        Box face = new Box(0, 0, 7 * dot, 7 * dot);
        if (colour.getSaturation() < 0.1 && colour.getBrightness() > 0.9) {
            out.fill(face, colour.deriveColor(0, 1, 0.62, 1));
            out.fill(face.inset(dot), colour);
        } else {
            out.fill(face, colour);
            out.fill(new Box(dot, dot, 2 * dot, dot), Color.WHITE);
            out.fill(new Box(dot, dot, dot, 2 * dot), Color.WHITE);
        }
        out.fill(new Box(0, 0, dot, dot), Color.WHITE);
    }

    private void glyph(String text, Color colour) {
        if (text.equals("□")) {
            // Fonts disagree about this character's size and place.
            out.outline(tile().inset(Math.rint(size * 0.06)), colour, 0, size * 0.09);
        } else if (text.length() == 1) {
            out.text(text, square(), HPos.CENTER, theme.bold(size * 1.2), colour);
        } else {
            characters(text, colour);
        }
    }

    private void ghost(Color colour) {
        Cells cells = theme.look.cells();
        if (cells.style() == Cells.Style.GLYPH || cells.style() == Cells.Style.ON_COLOUR) {
            characters(cells.ghost().strip(), colour.interpolate(Color.WHITE, 0.25));
        } else if (cells.style() == Cells.Style.NEON) {
            // An outline would look like a block.
            out.fill(tile().inset(Math.floor(size * 0.1)), Theme.alpha(colour, 0.38), size * 0.12);
        } else {
            double radius = theme.radius(size * (cells.style() == Cells.Style.SOFT ? 0.26 : 0.12));
            out.fill(tile(), Theme.alpha(colour, 0.16), radius);
            out.outline(tile(), Theme.alpha(colour, 0.8), radius, size * 0.06);
        }
    }

    /** Marks a cell of a drill's outline. Its letter sets it apart from the ghost, and serves where colours do not. */
    private void target(char piece, Color colour) {
        Color light = colour.interpolate(Color.WHITE, 0.25);
        out.fill(tile(), Theme.alpha(colour, 0.2));
        out.text(String.valueOf(piece), tile(), HPos.CENTER, theme.bold(Math.floor(size * 0.5)), light);
    }

    /** Marks a cell where the player put a piece: a red frame, and a fill that still shows under an advised cell. */
    private void played(Color colour) {
        out.fill(tile().inset(Math.rint(size * 0.14)), colour.interpolate(theme.well, 0.15), theme.radius(size * 0.1));
        out.outline(tile(), Theme.BAD, theme.radius(size * 0.12), size * 0.06);
    }

    /** Marks a cell of an advised placement: white and hollow, so that it looks like neither a block nor the ghost. */
    private void advice(Color colour) {
        out.outline(tile(), Color.WHITE, theme.radius(size * 0.12), size * 0.06);
        out.fill(tile().centred(size * 0.3, size * 0.3), colour, size * 0.15);
    }

    private void pattern(char piece) {
        switch (piece) {
            case 'I' -> line(0.27, 0.5, 0.73, 0.5);
            case 'O' -> line(0.32, 0.32, 0.68, 0.32, 0.68, 0.68, 0.32, 0.68, 0.32, 0.32);
            case 'T' -> line(0.28, 0.64, 0.5, 0.33, 0.72, 0.64);
            case 'L' -> line(0.3, 0.7, 0.7, 0.3);
            case 'J' -> out.fill(tile().centred(size * 0.36, size * 0.36), Theme.alpha(Color.WHITE, 0.9), size * 0.18);
            case 'S' -> {
                line(0.27, 0.5, 0.73, 0.5);
                line(0.5, 0.27, 0.5, 0.73);
            }
            case 'Z' -> line(0.5, 0.27, 0.5, 0.73);
            default -> {}
        }
    }

    /** Draws a line through x0, y0, x1, y1 and so on, given as fractions of the tile's size. */
    private void line(double... fractions) {
        List<Double> points = new ArrayList<>();
        for (double fraction : fractions) {
            points.add(fraction * tile().width());
        }
        Color ink = theme.look.cells().style() == Cells.Style.NEON ? Theme.TEXT : Color.web("#14161f");
        out.add(new DrawOp.Stroke(points, ink, Math.max(1.2, size * 0.11)));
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
