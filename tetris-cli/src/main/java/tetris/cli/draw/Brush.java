package tetris.cli.draw;

import java.util.List;
import tetris.frontend.look.Colour;
import tetris.frontend.look.Frame;
import tetris.frontend.look.Ink;
import tetris.frontend.look.Look;
import tetris.frontend.view.Picture;
import tetris.frontend.view.Tile;

/**
 * Draws tiles and borders in a look.
 *
 * @param coloured whether the terminal has colour
 */
record Brush(Look look, boolean coloured) {

    /** How large a cell is drawn. */
    enum Scale {
        /** The look's own width, usually two characters. */
        FULL,
        /** One character. */
        NARROW,
        /** Half a character: two rows to a line. */
        HALF;

        int rows(int cells) {
            return this == HALF ? (cells + 1) / 2 : cells;
        }
    }

    int columns(Scale scale, int cells) {
        return scale == Scale.FULL ? cells * look.cells().block().length() : cells;
    }

    Canvas picture(Picture picture, Scale scale) {
        Canvas canvas = new Canvas(columns(scale, picture.width()), scale.rows(picture.height()));
        tiles(canvas, picture.tiles(), scale);
        return canvas;
    }

    /** Draws tiles whose row 0 is at the canvas's bottom. */
    void tiles(Canvas canvas, List<Tile> tiles, Scale scale) {
        if (scale == Scale.HALF) {
            new HalfCells(look.cells().garbage(), hasTwoColours()).draw(canvas, tiles);
        } else {
            tiles.forEach(tile ->
                    cell(canvas, tile.x(), tile.y(), tile.characters(look.cells()), tile.ink(look.cells()), scale));
        }
    }

    /** Draws a cell's characters, at any scale but half. */
    void cell(Canvas canvas, int x, int y, String glyphs, Ink ink, Scale scale) {
        int width = columns(scale, 1);
        String fitted = glyphs.length() == width
                ? glyphs
                : width > 1 ? glyphs.repeat(width) : (glyphs.strip() + " ").substring(0, 1);
        canvas.text(x * width, canvas.height() - 1 - y, fitted.substring(0, width), ink);
    }

    /** Returns a canvas inside the look's border, with a label in its top edge. */
    Canvas boxed(Canvas inside, String label, Ink ink) {
        Frame frame = look.frame();
        Canvas box = new Canvas(inside.width() + 2, inside.height() + 2);
        edge(box, 0, 0, ink);
        edge(box, box.height() - 1, 2, ink);
        for (int y = 1; y <= inside.height(); y++) {
            box.text(0, y, frame.down().substring(0, 1), ink);
            box.text(box.width() - 1, y, frame.down().substring(0, 1), ink);
        }
        box.draw(1, 1, inside);
        box.centred(0, label.isEmpty() ? "" : " " + TextWidth.cut(label, inside.width() - 2) + " ", Ink.PLAIN);
        return box;
    }

    /** Draws a whole row as a top or bottom edge, whose left corner has the given index in the look's corners. */
    void edge(Canvas canvas, int y, int corner, Ink ink) {
        Frame frame = look.frame();
        String corners = frame.corners();
        canvas.text(
                0,
                y,
                corners.charAt(corner) + frame.across().repeat(canvas.width() - 2) + corners.charAt(corner + 1),
                ink);
    }

    Ink frameInk() {
        return Ink.of(look.frame().colour());
    }

    private boolean hasTwoColours() {
        return coloured && !look.ascii() && !look.cells().garbage().equals(Colour.PLAIN);
    }
}
