package tetris.core.format;

import java.util.Arrays;
import tetris.core.board.Block;
import tetris.core.board.Board;
import tetris.core.board.Cell;
import tetris.core.format.FumenPage.Flag;

/** A field as fumen stores it: numbered cells from the top left, ending with the garbage row. It changes in place. */
final class FumenField {
    static final int CELLS = (Fumen.HEIGHT + 1) * Fumen.WIDTH;

    /** What each number stands for. */
    static final String KINDS = "." + FumenPiece.LETTERS + "X";

    private static final int GARBAGE_ROW = -1;

    final int[] cells = new int[CELLS];

    /** Takes a board's lowest {@link Fumen#HEIGHT} rows. */
    static FumenField of(Board board, Board garbage) {
        FumenField field = new FumenField();
        for (int x = 0; x < Fumen.WIDTH; x++) {
            field.cells[index(x, GARBAGE_ROW)] = kind(garbage, x, 0);
            for (int y = 0; y < Math.min(board.height(), Fumen.HEIGHT); y++) {
                field.cells[index(x, y)] = kind(board, x, y);
            }
        }
        return field;
    }

    private static int kind(Board board, int x, int y) {
        int kind = KINDS.indexOf(board.block(x, y).map(Block::letter).orElse('.'));
        return kind < 0 ? KINDS.length() - 1 : kind;
    }

    static int index(int x, int y) {
        return (Fumen.HEIGHT - 1 - y) * Fumen.WIDTH + x;
    }

    Board board() {
        return rows(Fumen.HEIGHT - 1, 0);
    }

    Board garbage() {
        return rows(GARBAGE_ROW, GARBAGE_ROW);
    }

    private Board rows(int top, int bottom) {
        StringBuilder text = new StringBuilder();
        for (int y = top; y >= bottom; y--) {
            if (!text.isEmpty() || filled(y) > 0) {
                for (int x = 0; x < Fumen.WIDTH; x++) {
                    text.append(KINDS.charAt(cells[index(x, y)]));
                }
                text.append('\n');
            }
        }
        return Fumen.parseBoard(text.toString());
    }

    void erase(FumenPiece piece) {
        fill(piece, 0);
    }

    /** Applies a page's flags to its field: the piece locks, full rows clear, garbage rises, and the field is mirrored. */
    void turnPage(FumenPage page) {
        if (!page.has(Flag.LOCK)) {
            return;
        }
        page.piece().ifPresent(piece -> fill(piece, KINDS.indexOf(piece.letter())));
        for (int y = Fumen.HEIGHT - 1; y >= 0; y--) {
            if (filled(y) == Fumen.WIDTH) {
                System.arraycopy(cells, 0, cells, Fumen.WIDTH, index(0, y));
                Arrays.fill(cells, 0, Fumen.WIDTH, 0);
            }
        }
        if (page.has(Flag.RISE)) {
            System.arraycopy(cells, Fumen.WIDTH, cells, 0, CELLS - Fumen.WIDTH);
            Arrays.fill(cells, index(0, GARBAGE_ROW), CELLS, 0);
        }
        if (page.has(Flag.MIRROR)) {
            int[] before = cells.clone();
            for (int y = 0; y < Fumen.HEIGHT; y++) {
                for (int x = 0; x < Fumen.WIDTH; x++) {
                    cells[index(x, y)] = before[index(Fumen.WIDTH - 1 - x, y)];
                }
            }
        }
    }

    private void fill(FumenPiece piece, int kind) {
        for (Cell cell : piece.cells()) {
            if (cell.y() < Fumen.HEIGHT) {
                cells[index(cell.x(), cell.y())] = kind;
            }
        }
    }

    private int filled(int y) {
        int count = 0;
        for (int x = 0; x < Fumen.WIDTH; x++) {
            count += cells[index(x, y)] == 0 ? 0 : 1;
        }
        return count;
    }
}
