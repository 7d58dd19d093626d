package tetris.frontend.view;

import java.util.List;
import tetris.core.board.Cell;

/**
 * The board editor's tools, to draw beside its well. While a view has one, the mouse paints on that well with {@code
 * Gesture.Paint}. The editor's menu has every tool too, so a frontend may leave the toolbox out.
 *
 * @param page which page is shown, or empty if there is only one
 * @param swatches the colours to paint with. A click on one is {@code Gesture.Click} of its index
 * @param chosen the index of the colour in use
 * @param cursor the cell that the keys act on. The well's tiles mark it too
 * @param values the tools that set something, the colour first
 * @param tools the others, in groups
 * @param note the page's comment or a line of help, to be wrapped
 */
public record Toolbox(
        String title,
        String page,
        List<Swatch> swatches,
        int chosen,
        Cell cursor,
        List<Value> values,
        List<List<Hint>> tools,
        String note) {
    /**
     * A colour to paint with.
     *
     * @param key the one that chooses it, or nothing
     */
    public record Swatch(Tile tile, String key) {}

    /** A tool, and what it has set. */
    public record Value(Hint tool, String text) {}
}
