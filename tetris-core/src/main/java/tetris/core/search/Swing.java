package tetris.core.search;

import java.util.List;
import tetris.core.rules.Piece;

/**
 * How far a piece's turns move it, in rows.
 *
 * @param span the most that one turn's tests go up and down, together
 * @param down the most that a test goes down
 * @param rise how far above a stack a search must start: from any higher, a turn lands in the {@link Sky} again
 * @param headroom how far above a stack the ceiling must be, for it to block no test that matters
 */
record Swing(int span, int down, int rise, int headroom) {
    /** A spin makes even a landing on top of the stack matter, so a search for spins starts a row higher. */
    static Swing of(Piece piece, List<Turn> turns, int width, boolean spins) {
        int span = 0;
        int down = 0;
        int rise = 0;
        for (Turn turn : turns) {
            span = Math.max(span, turn.farthest(1) + turn.farthest(-1));
            down = Math.max(down, turn.farthest(-1));
            rise = Math.max(rise, turn.dip(width - piece.shape(turn.to()).width()) - (spins ? 0 : 1));
        }
        int headroom = 0;
        for (Turn turn : turns) {
            int top = turn.farthest(1) + piece.shape(turn.to()).height();
            headroom = Math.max(headroom, top + Math.max(rise, turn.farthest(-1)));
        }
        return new Swing(span, down, rise, headroom);
    }
}
