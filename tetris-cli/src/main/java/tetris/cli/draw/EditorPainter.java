package tetris.cli.draw;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tetris.frontend.view.Hint;
import tetris.frontend.view.Tile;
import tetris.frontend.view.Toolbox;
import tetris.frontend.view.Well;

/** Lays out the editor: its well, its toolbox if there is room beside that, and a line of keys if there is room under. */
record EditorPainter(Brush brush, Well well, Toolbox toolbox, List<Hint> hints) {
    private static final int GAP = 2;

    record Painted(Canvas screen, MouseMap mouse) {}

    /** Returns the screen, unless it is too small. */
    Optional<Painted> paint(int columns, int rows) {
        WellPainter painter = new WellPainter(brush, well, "");
        int room = rows > painter.minRows() ? rows - 1 : rows;
        boolean hasTools = columns >= painter.minColumns() + GAP + ToolboxPainter.WIDTH;
        int beside = hasTools ? GAP + ToolboxPainter.WIDTH : 0;
        return well(columns - beside, room).map(painted -> {
            Canvas screen = new Canvas(columns, rows);
            List<MouseMap.Button> buttons = new ArrayList<>();
            int x = (columns - beside - painted.canvas().width()) / 2;
            int y = (room - painted.canvas().height()) / 2;
            screen.draw(x, y, painted.canvas());
            if (hasTools) {
                ToolboxPainter tools = new ToolboxPainter(brush, toolbox, room);
                int toolsX = x + painted.canvas().width() + GAP;
                int toolsY = (room - tools.canvas.height()) / 2;
                screen.draw(toolsX, toolsY, tools.canvas);
                tools.buttons.forEach(button -> buttons.add(button.moved(toolsX, toolsY)));
            }
            buttons.addAll(keys(screen, room, hasTools));
            WellPainter.FieldPlace place = painted.place();
            WellPainter.FieldPlace field =
                    new WellPainter.FieldPlace(x + place.left(), y + place.bottom(), place.scale());
            return new Painted(
                    screen,
                    new MouseMap(
                            buttons,
                            field,
                            brush.columns(place.scale(), 1),
                            toolbox.cursor().y()));
        });
    }

    /** Half a character is too small for the cursor's own mark, and would show it as a block. There it is white. */
    private Optional<WellPainter.Painted> well(int columns, int rows) {
        return new WellPainter(brush, well, "").paint(columns, rows).flatMap(painted -> {
            if (painted.place().scale() != Brush.Scale.HALF) {
                return Optional.of(painted);
            }
            List<Tile> tiles = well.tiles().stream()
                    .map(tile -> tile.kind() == Tile.Kind.ADVICE
                            ? new Tile(tile.x(), tile.y(), Tile.Kind.OVERLAP, tile.piece(), tile.colour())
                            : tile)
                    .toList();
            return new WellPainter(brush, well.withTiles(tiles), "").paint(columns, rows);
        });
    }

    /** Draws as many of the keys as fit on one row. Without the toolbox, they start with the colour in use. */
    private List<MouseMap.Button> keys(Canvas screen, int y, boolean hasTools) {
        List<Hint> shown = new ArrayList<>(hints);
        toolbox.values().stream()
                .limit(hasTools ? 0 : 1)
                .forEach(colour -> shown.add(0, new Hint(colour.tool().keys(), colour.text())));
        while (HintPainter.lines(shown, screen.width()).height() > 1) {
            shown.remove(shown.size() - 1);
        }
        List<MouseMap.Button> buttons = new ArrayList<>();
        int x = (screen.width() - HintPainter.lines(shown, screen.width()).width()) / 2;
        for (Hint hint : shown) {
            Canvas one = HintPainter.list(List.of(hint));
            screen.draw(x, y, one);
            buttons.add(new MouseMap.Button(x, y, one.width(), hint.click()));
            x += one.width() + HintPainter.GAP;
        }
        return buttons;
    }
}
