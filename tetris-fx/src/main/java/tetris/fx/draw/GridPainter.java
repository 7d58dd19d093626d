package tetris.fx.draw;

import java.util.HashMap;
import java.util.Map;
import javafx.scene.image.Image;
import tetris.frontend.look.GridLayout.Area;
import tetris.frontend.look.Ink;
import tetris.frontend.view.CharGrid;

/** Draws the kit's grid of characters as large as it fits, with every cell on whole pixels. */
final class GridPainter {
    /** A cell's height over its width, as in the terminal that the classic games were compared with. */
    private static final double ASPECT = 17 / 8.0;

    /** With cells narrower than this many pixels, larger text is worth more than a margin at the sides. */
    private static final int MIN_WIDTH_WITH_MARGIN = 8;

    private record Glyph(int character, Ink ink) {}

    /** Each character is painted once in each ink, for cells {@link #cellWidth} wide. */
    private final Map<Glyph, Image> sprites = new HashMap<>();

    private int cellWidth;

    void draw(DisplayList out, CharGrid grid, Theme theme, Box area) {
        int width = cellWidth(grid, area);
        int height = (int) Math.round(width * ASPECT);
        if (width != cellWidth) {
            cellWidth = width;
            sprites.clear();
        }
        Box screen = area.centred(grid.columns() * width, grid.rows() * height).snapped();
        int row = 0;
        for (CharGrid.Cell cell : grid.cells()) {
            // With a layer for each row, a move touches only the few rows that the piece is in.
            for (; row < cell.row(); row++) {
                out.layer();
            }
            Image sprite = sprites.computeIfAbsent(
                    new Glyph(cell.character(), cell.ink()),
                    glyph -> new CharFace(theme, width, height).paint(glyph.character(), glyph.ink()));
            out.add(new DrawOp.Sprite(sprite, screen.x() + cell.column() * width, screen.y() + row * height));
        }
        for (CharGrid.Target target : grid.targets()) {
            Area cells = target.area();
            out.target(
                    screen.column(cells.column() * width, cells.columns() * width)
                            .row(cells.row() * height, cells.rows() * height),
                    target.gesture());
        }
    }

    private static int cellWidth(CharGrid grid, Box area) {
        int margin = area.width() / grid.columns() < MIN_WIDTH_WITH_MARGIN ? 0 : 2;
        double across = area.width() / (grid.columns() + margin);
        double down = area.height() / (grid.rows() + 1) / ASPECT;
        return (int) Math.max(1, Math.min(across, down));
    }
}
