package tetris.core.testing;

import java.util.List;
import java.util.Random;
import tetris.core.board.Board;
import tetris.core.rules.Piece;
import tetris.core.rules.Rules;

/** Boards of random cells, full of overhangs and slots, and pieces to try on them. */
public final class Caves {
    private Caves() {}

    /** Most are low; one in three may reach the ceiling. */
    public static Board board(Rules rules, Random random) {
        int most =
                random.nextInt(3) == 0 ? rules.field().ceiling() : rules.field().height() / 2;
        long[] rows = new long[random.nextInt(most + 1)];
        int percent = 10 + random.nextInt(50);
        for (int y = 0; y < rows.length; y++) {
            for (int x = 0; x < rules.field().width(); x++) {
                rows[y] |= random.nextInt(100) < percent ? 1L << x : 0;
            }
        }
        return Board.ofRows(rules.field().width(), rows).cleared();
    }

    /** The T, which can spin, comes most often. */
    public static Piece piece(Rules rules, Random random) {
        List<Piece> pieces = rules.rotation().pieces();
        return random.nextInt(3) == 0 ? rules.piece('T') : pieces.get(random.nextInt(pieces.size()));
    }
}
