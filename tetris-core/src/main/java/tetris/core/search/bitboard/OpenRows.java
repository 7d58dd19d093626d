package tetris.core.search.bitboard;

import tetris.core.board.Shape;
import tetris.core.rules.Button;
import tetris.core.rules.Controls;
import tetris.core.rules.Piece;
import tetris.core.rules.Rules;
import tetris.core.search.Placement;

/**
 * The empty rows above the stack, where a piece can reach every rotation in every column without a kick. A search that
 * starts from all of those at once need not follow the piece down from its spawn.
 *
 * @param highest the highest anchor row at which every shape is under the ceiling; far below the floor if a missing
 *     button or a narrow field keeps the piece from moving freely
 * @param bottom the offset from the anchor to the lowest cell of any shape
 */
public record OpenRows(int highest, int bottom) {
    public static OpenRows of(Rules rules, Piece piece) {
        int left = Shape.MAX_SIZE;
        int right = -Shape.MAX_SIZE;
        int bottom = Shape.MAX_SIZE;
        int top = -Shape.MAX_SIZE;
        int rotations = piece.shapes().size();
        for (int rotation = 0; rotation < rotations; rotation++) {
            Shape shape = piece.shape(rotation);
            left = Math.min(left, shape.left());
            right = Math.max(right, shape.left() + shape.width());
            bottom = Math.min(bottom, shape.bottom());
            top = Math.max(top, shape.bottom() + shape.height());
        }
        Controls controls = rules.controls();
        boolean movesFreely = controls.has(Button.LEFT)
                && controls.has(Button.RIGHT)
                && (controls.has(Button.CW) || controls.has(Button.CCW) || rotations == 1)
                && right - left <= rules.field().width();
        return new OpenRows(movesFreely ? rules.field().ceiling() - top : -Shape.MAX_SIZE, bottom);
    }

    /** Returns a row that the bottom of every shape can reach in every column, provided that the stack is lower. */
    public int row(Placement from) {
        return Math.min(from.y(), highest) + bottom;
    }
}
