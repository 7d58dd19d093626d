package tetris.fx.draw;

import javafx.scene.paint.Color;
import tetris.frontend.look.Look;
import tetris.frontend.view.Picture;
import tetris.frontend.view.Row;
import tetris.frontend.view.Tile;

/** Draws a small picture of a game. Its cells are too small for a look's faces, so they keep only its colours and gaps. */
record ThumbnailPainter(DisplayList out, Row.Thumbnail thumbnail) {
    void draw(Box room) {
        Picture field = thumbnail.field();
        Look look = thumbnail.look();
        double fitting = Math.min(room.width() / (field.width() + 1), room.height() / (field.height() + 1));
        double cell = fitting < 2 ? fitting : Math.floor(fitting);
        Box well = room.centred(field.width() * cell, field.height() * cell).snapped();
        double wall = Math.max(1, Math.floor(cell / (look.frame().down().length() > 1 ? 1.5 : 4)));
        out.fill(well.inset(-wall), Theme.colour(look.frame().colour()));
        out.fill(well, Color.BLACK);
        FieldGrid grid = new FieldGrid(well, cell);
        double gap = cell >= 4 ? 1 : 0;
        for (Tile tile : field.tiles()) {
            Box square = grid.square(tile.x(), tile.y());
            out.fill(new Box(square.x(), square.y() + gap, cell - gap, cell - gap), Theme.colour(tile.colour()));
        }
    }
}
