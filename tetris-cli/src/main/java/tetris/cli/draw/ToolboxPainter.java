package tetris.cli.draw;

import java.util.ArrayList;
import java.util.List;
import tetris.cli.draw.Brush.Scale;
import tetris.frontend.input.Gesture;
import tetris.frontend.look.Ink;
import tetris.frontend.view.Hint;
import tetris.frontend.view.Picture;
import tetris.frontend.view.Toolbox;

/** Draws the editor's tools, and notes where each can be clicked. What does not fit in its rows is cut off. */
final class ToolboxPainter {
    static final int WIDTH = 30;

    /** The height with every gap, and with three lines for the note. */
    private static final int FULL_HEIGHT = 23;

    private static final int SWATCH_WIDTH = 3;

    final Canvas canvas;
    final List<MouseMap.Button> buttons = new ArrayList<>();
    private int y;

    ToolboxPainter(Brush brush, Toolbox toolbox, int rows) {
        canvas = new Canvas(WIDTH, Math.min(rows, FULL_HEIGHT));
        int gap = rows >= FULL_HEIGHT ? 1 : 0;
        canvas.text(0, 0, toolbox.title(), Inks.BOLD);
        canvas.text(WIDTH - TextWidth.width(toolbox.page()), y++, toolbox.page(), Inks.ACCENT);
        palette(brush, toolbox);
        toolbox.values().forEach(this::value);
        for (List<Hint> group : toolbox.tools()) {
            y += gap;
            for (int index = 0; index < group.size(); index++) {
                tool(group.get(index), index % 2 * WIDTH / 2, y + index / 2, WIDTH / 2);
            }
            y += (group.size() + 1) / 2;
        }
        y += gap;
        for (String line : TextWidth.wrapped(toolbox.note(), WIDTH)) {
            canvas.text(0, y++, line, Inks.DIM);
        }
        buttons.removeIf(button -> button.y() >= canvas.height());
    }

    /** Of more colours than fit, it shows those around the chosen one. */
    private void palette(Brush brush, Toolbox toolbox) {
        int count = Math.min(toolbox.swatches().size(), WIDTH / SWATCH_WIDTH);
        int first = Math.max(
                0, Math.min(toolbox.chosen() - count / 2, toolbox.swatches().size() - count));
        for (int index = first; index < first + count; index++) {
            Toolbox.Swatch swatch = toolbox.swatches().get(index);
            int x = (index - first) * SWATCH_WIDTH;
            canvas.draw(x, y, brush.picture(new Picture(1, 1, List.of(swatch.tile())), Scale.FULL));
            canvas.text(
                    x,
                    y + 1,
                    TextWidth.padded(swatch.key(), 2),
                    index == toolbox.chosen() ? Inks.INVERSE : Inks.ACCENT);
            for (int row = y; row <= y + 1; row++) {
                buttons.add(new MouseMap.Button(x, row, SWATCH_WIDTH, new Gesture.Click(index, 0)));
            }
        }
        y += 2;
    }

    private void value(Toolbox.Value value) {
        int x = Math.max(tool(value.tool(), 0, y, WIDTH) + 1, WIDTH / 2 - 3);
        canvas.text(x, y++, TextWidth.shortened(value.text(), WIDTH - x), Inks.BOLD);
    }

    /** Draws a tool, and returns the column after it. */
    private int tool(Hint tool, int x, int row, int width) {
        int action = x + TextWidth.width(tool.label()) + 1;
        canvas.text(x, row, tool.label(), Inks.ACCENT);
        canvas.text(action, row, tool.action(), Ink.PLAIN);
        buttons.add(new MouseMap.Button(x, row, width, tool.click()));
        return action + TextWidth.width(tool.action());
    }
}
