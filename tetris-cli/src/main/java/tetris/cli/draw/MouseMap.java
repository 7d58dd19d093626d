package tetris.cli.draw;

import java.util.List;
import tetris.cli.draw.Brush.Scale;
import tetris.frontend.input.Gesture;

/** What the mouse does on each character of the editor's screen. */
public final class MouseMap {
    /** A part of one row that can be clicked. */
    record Button(int x, int y, int width, Gesture gesture) {
        Button moved(int across, int down) {
            return new Button(x + across, y + down, width, gesture);
        }
    }

    private final List<Button> buttons;
    private final WellPainter.FieldPlace field;
    private final int cellWidth;
    private final int cursorRow;

    MouseMap(List<Button> buttons, WellPainter.FieldPlace field, int cellWidth, int cursorRow) {
        this.buttons = buttons;
        this.field = field;
        this.cellWidth = cellWidth;
        this.cursorRow = cursorRow;
    }

    /** Returns what a press or a drag means at a character, counted from 0 at the top left. */
    public Gesture gesture(int column, int row, boolean secondary, boolean dragged) {
        int line = field.bottom() - row;
        // Where a character shows two rows, the mouse paints the half that the cursor is in.
        int y = field.scale() == Scale.HALF ? 2 * line + cursorRow % 2 : line;
        return buttons.stream()
                .filter(button -> !secondary && !dragged)
                .filter(button -> row == button.y && column >= button.x && column < button.x + button.width)
                .map(Button::gesture)
                .findFirst()
                .orElse(new Gesture.Paint(Math.floorDiv(column - field.left(), cellWidth), y, secondary, dragged));
    }
}
