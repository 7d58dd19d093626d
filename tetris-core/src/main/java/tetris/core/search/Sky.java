package tetris.core.search;

import java.util.List;
import tetris.core.board.Shape;
import tetris.core.rules.Button;
import tetris.core.rules.Controls;
import tetris.core.rules.Rules;

/** The open space above the stack, where a piece with the usual buttons can take any shape in any column unaided. */
final class Sky {
    private Sky() {}

    /**
     * Returns a row such that, over any lower stack, a piece can get each of its shapes into each column with its bottom
     * on that row. It is negative if the buttons or the walls do not promise that.
     */
    static int row(Rules rules, Placement from) {
        List<Shape> shapes = from.piece().shapes();
        int left = Shape.MAX_SIZE;
        int right = -Shape.MAX_SIZE;
        int bottom = Shape.MAX_SIZE;
        int top = -Shape.MAX_SIZE;
        for (int turn = 0; turn < shapes.size(); turn++) {
            Shape shape = shapes.get(turn);
            left = Math.min(left, shape.left());
            right = Math.max(right, shape.left() + shape.width());
            bottom = Math.min(bottom, shape.bottom());
            top = Math.max(top, shape.bottom() + shape.height());
        }
        Controls controls = rules.controls();
        boolean roams = controls.has(Button.LEFT)
                && controls.has(Button.RIGHT)
                && (controls.has(Button.CW) || controls.has(Button.CCW) || shapes.size() == 1)
                && right - left <= rules.field().width();
        return roams ? Math.min(from.y(), rules.field().ceiling() - top) + bottom : -1;
    }
}
