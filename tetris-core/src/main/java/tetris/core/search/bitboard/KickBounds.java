package tetris.core.search.bitboard;

import java.util.List;
import tetris.core.rules.Piece;
import tetris.core.search.rotation.KickTable;

/**
 * How far a piece's rotations can move it vertically, which decides how many rows a search must cover.
 *
 * @param span the most rows between the highest and the lowest test of one kick table
 * @param down the most rows that a test goes down
 * @param rise how many rows above the stack a search must start; from any higher, a rotation lands in the {@link
 *     OpenRows} again
 * @param headroom how far above the stack the ceiling must be, so that it blocks no test that matters
 */
public record KickBounds(int span, int down, int rise, int headroom) {
    /** A rotation that lands on top of the stack can be a spin, so a search for spins starts one row higher. */
    static KickBounds of(Piece piece, List<KickTable> kickTables, int width, boolean spins) {
        int span = 0;
        int down = 0;
        int rise = 0;
        for (KickTable table : kickTables) {
            span = Math.max(span, table.farthest(1) + table.farthest(-1));
            down = Math.max(down, table.farthest(-1));
            rise = Math.max(
                    rise, table.dropAtWalls(width - piece.shape(table.to()).width()) - (spins ? 0 : 1));
        }
        int headroom = 0;
        for (KickTable table : kickTables) {
            int top = table.farthest(1) + piece.shape(table.to()).height();
            headroom = Math.max(headroom, top + Math.max(rise, table.farthest(-1)));
        }
        return new KickBounds(span, down, rise, headroom);
    }
}
