package tetris.core.search;

import tetris.core.board.Shape;
import tetris.core.rules.Button;
import tetris.core.rules.Controls;
import tetris.core.rules.Piece;
import tetris.core.rules.Rules;

/**
 * The open space above the stack, where a piece can take any of its shapes in any column without a kick.
 *
 * @param highest the highest anchor row at which every shape is under the ceiling; far below the floor if the buttons or
 *     the walls do not let the piece roam
 * @param bottom the offset from the anchor to the lowest cell of any shape
 */
record Sky(int highest, int bottom) {
    static Sky of(Rules rules, Piece piece) {
        int left = Shape.MAX_SIZE;
        int right = -Shape.MAX_SIZE;
        int bottom = Shape.MAX_SIZE;
        int top = -Shape.MAX_SIZE;
        int turns = piece.shapes().size();
        for (int turn = 0; turn < turns; turn++) {
            Shape shape = piece.shape(turn);
            left = Math.min(left, shape.left());
            right = Math.max(right, shape.left() + shape.width());
            bottom = Math.min(bottom, shape.bottom());
            top = Math.max(top, shape.bottom() + shape.height());
        }
        Controls controls = rules.controls();
        boolean roams = controls.has(Button.LEFT)
                && controls.has(Button.RIGHT)
                && (controls.has(Button.CW) || controls.has(Button.CCW) || turns == 1)
                && right - left <= rules.field().width();
        return new Sky(roams ? rules.field().ceiling() - top : -Shape.MAX_SIZE, bottom);
    }

    /** Returns a row on which, over any lower stack, a piece can put the bottom of each shape in each column. */
    int row(Placement from) {
        return Math.min(from.y(), highest) + bottom;
    }
}
