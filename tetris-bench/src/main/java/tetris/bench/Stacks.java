package tetris.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import tetris.core.board.Board;
import tetris.core.rules.Rules;

/** Seeded boards to search on. */
final class Stacks {
    /** Too many boards for a processor's branch predictor to learn. */
    static final int COUNT = 4096;

    private static final int MAX_HEIGHT = 12;

    private Stacks() {}

    /** Returns stacks of up to twelve rows with an uneven top, in which the given share of the cells is missing. */
    static List<Board> of(Rules rules, int percentMissing) {
        Random random = new Random(1);
        int width = rules.field().width();
        List<Board> boards = new ArrayList<>();
        while (boards.size() < COUNT) {
            long[] rows = new long[MAX_HEIGHT];
            int level = random.nextInt(MAX_HEIGHT - 2);
            for (int x = 0; x < width; x++) {
                for (int y = level + random.nextInt(4) - 1; y >= 0; y--) {
                    rows[y] |= random.nextInt(100) < percentMissing ? 0 : 1L << x;
                }
            }
            boards.add(Board.ofRows(width, rows).cleared().colourless());
        }
        return boards;
    }
}
