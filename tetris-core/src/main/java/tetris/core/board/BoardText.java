package tetris.core.board;

import java.util.ArrayList;
import java.util.List;
import tetris.core.text.Line;
import tetris.core.text.Messages;

/** Converts between boards and rows of text. {@link PastedBoard} finds the rows in text that has more than rows. */
final class BoardText {
    /** As a width, lets the first row decide. */
    static final int ANY_WIDTH = -1;

    private static final String ANY_PIECE = "ABCDEFGHIJKLMNOPQRSTUVWYZ";

    /** Many times the largest field. */
    private static final int MAX_LENGTH = 100_000;

    private BoardText() {}

    static Board read(String text) {
        List<String> rows = rows(text, ANY_WIDTH, ANY_PIECE);
        if (rows.isEmpty()) {
            throw new IllegalArgumentException("a board needs at least one row");
        }
        return board(rows, rows.get(0).length(), ANY_PIECE);
    }

    static Board read(String text, int width, String pieces) {
        Board.checkWidth(width);
        return board(rows(text, width, pieces), width, pieces);
    }

    private static List<String> rows(String text, int width, String pieces) {
        Messages.checkLimit("board text", text.length(), MAX_LENGTH, "characters");
        List<Line> lines = Line.of(text);
        List<String> rows = new ArrayList<>();
        for (Line line : lines) {
            int expected = width == ANY_WIDTH ? lines.get(0).text().length() : width;
            if (!isPlainRow(line.text(), expected, pieces)) {
                return PastedBoard.rows(lines, width, pieces);
            }
            rows.add(line.text());
        }
        return rows;
    }

    private static boolean isPlainRow(String text, int width, String pieces) {
        for (int x = 0; x < text.length(); x++) {
            if (!isCell(text.charAt(x), pieces)) {
                return false;
            }
        }
        return text.length() == width;
    }

    static boolean isCell(int character, String pieces) {
        int cell = Character.toUpperCase(character);
        return "._#XG".indexOf(cell) >= 0 || pieces.indexOf(cell) >= 0;
    }

    private static Board board(List<String> text, int width, String pieces) {
        Board.checkWidth(width);
        long[] rows = new long[text.size()];
        byte[] blocks = new byte[rows.length * width];
        for (int y = 0; y < rows.length; y++) {
            String row = text.get(rows.length - 1 - y);
            for (int x = 0; x < width; x++) {
                char cell = Character.toUpperCase(row.charAt(x));
                if (cell != '.' && cell != '_') {
                    rows[y] |= Board.bit(x);
                    // G is garbage, unless a piece has that letter.
                    blocks[y * width + x] = (pieces.indexOf(cell) < 0 ? Block.GARBAGE : new Block(cell, 0)).packed();
                }
            }
        }
        return Board.trimmed(width, rows, blocks, true);
    }

    static List<String> write(Board board, int minHeight, List<Cell> piece, char mark) {
        int height = Math.max(minHeight, board.height());
        for (Cell cell : piece) {
            height = Math.max(height, cell.y() + 1);
        }
        List<String> rows = new ArrayList<>();
        for (int y = height - 1; y >= 0; y--) {
            StringBuilder row = new StringBuilder();
            for (int x = 0; x < board.width(); x++) {
                row.append(
                        piece.contains(new Cell(x, y))
                                ? mark
                                : board.block(x, y).map(Block::letter).orElse('.'));
            }
            rows.add(row.toString());
        }
        return List.copyOf(rows);
    }
}
