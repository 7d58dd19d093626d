package tetris.fx.draw;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.SnapshotParameters;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;
import tetris.frontend.look.Colour;
import tetris.frontend.view.Picture;
import tetris.frontend.view.Tile;

/** Draws cells. Each kind is painted once at each size, and that image is reused. */
final class Blocks {
    private final Theme theme;
    private final Map<Object, Image> sprites = new HashMap<>();

    private record Face(Tile.Kind kind, char piece, int rgb, int size) {}

    private record Glyphs(String text, int rgb, int size) {}

    Blocks(Theme theme) {
        this.theme = theme;
    }

    /** Draws a tile, of its own kind or as another, in a square of whole pixels. */
    void tile(DisplayList out, Tile tile, Tile.Kind kind, Box square) {
        Face face = new Face(kind, tile.piece(), tile.colour().rgb(), (int) square.width());
        sprite(
                out,
                face,
                square,
                blank -> new BlockFace(theme, blank, face.size).draw(kind, tile.piece(), Theme.colour(tile.colour())));
    }

    /** Draws characters as a terminal would, two to a square. */
    void glyphs(DisplayList out, String text, Colour colour, Box square) {
        Glyphs glyphs = new Glyphs(text, colour.rgb(), (int) square.width());
        sprite(
                out,
                glyphs,
                square,
                blank -> new BlockFace(theme, blank, glyphs.size).characters(text, Theme.colour(colour)));
    }

    /** Draws a picture in the middle of a box, with cells of at most some size. */
    void picture(DisplayList out, Picture picture, Box box, double largest) {
        double fitting = Math.min(box.width() / picture.width(), box.height() / picture.height());
        double cell = Math.max(1, Math.floor(Math.min(largest, fitting)));
        FieldGrid grid = new FieldGrid(
                box.centred(picture.width() * cell, picture.height() * cell).snapped(), cell);
        picture.tiles().forEach(tile -> tile(out, tile, tile.kind(), grid.square(tile.x(), tile.y())));
    }

    private void sprite(DisplayList out, Object key, Box square, Consumer<DisplayList> painter) {
        Image image = sprites.computeIfAbsent(key, missing -> paint(square.width(), painter));
        out.add(new DrawOp.Sprite(image, Math.rint(square.x()), Math.rint(square.y())));
    }

    static Image paint(double size, Consumer<DisplayList> painter) {
        DisplayList blank = new DisplayList();
        painter.accept(blank);
        SnapshotParameters clear = new SnapshotParameters();
        clear.setFill(Color.TRANSPARENT);
        clear.setViewport(new Rectangle2D(0, 0, Math.max(1, size), Math.max(1, size)));
        return new Group(blank.layers.get(0).stream().map(DrawOp::node).toList()).snapshot(clear, null);
    }
}
