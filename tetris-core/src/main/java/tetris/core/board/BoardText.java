package tetris.core.board;

import java.util.List;
import tetris.core.text.Line;
import tetris.core.text.Messages;

/** Boards drawn as text. */
final class BoardText {
    private static final String ANY_PIECE = "ABCDEFGHIJKLMNOPQRSTUVWYZ";

    /** Many times the largest field. */
    private static final int MAX_LENGTH = 100_000;

    private BoardText() {}

    static Board read(String text) {
        List<Line> lines = lines(text);
        if (lines.isEmpty()) {
            throw new IllegalArgumentException("a board needs at least one row");
        }
        return read(text, lines.get(0).text().length(), ANY_PIECE);
    }

    static Board read(String text, int width, String pieces) {
        List<Line> lines = lines(text);
        // Checked before anything is allocated, so that memory follows the size of the text.
        lines.forEach(line -> check(line, width, pieces));
        Board empty = Board.empty(width);
        long[] rows = new long[lines.size()];
        byte[] blocks = new byte[rows.length * width];
        for (int y = 0; y < rows.length; y++) {
            String row = lines.get(rows.length - 1 - y).text();
            for (int x = 0; x < width; x++) {
                char cell = Character.toUpperCase(row.charAt(x));
                if (cell != '.' && cell != '_') {
                    rows[y] |= Board.bit(x);
                    blocks[y * width + x] = (cell == '#' ? Block.GARBAGE : new Block(cell, 0)).packed();
                }
            }
        }
        return lines.isEmpty() ? empty : Board.trimmed(width, rows, blocks, true);
    }

    private static List<Line> lines(String text) {
        Messages.checkLimit("board text", text.length(), MAX_LENGTH, "characters");
        return Line.of(text);
    }

    private static void check(Line line, int width, String pieces) {
        String accepted = "._#X" + pieces;
        for (int cell : line.text().codePoints().toArray()) {
            if (accepted.indexOf(Character.toUpperCase(cell)) < 0) {
                throw line.mistake(Messages.quoted(Character.toString(cell))
                        + " is not a cell; expected . or _ for empty, or one of #X" + pieces);
            }
        }
        if (line.text().length() != width) {
            throw line.mistake("the row has " + line.text().length() + " cells; expected " + width);
        }
    }

    static String write(Board board) {
        StringBuilder text = new StringBuilder();
        for (int y = board.height() - 1; y >= 0; y--) {
            for (int x = 0; x < board.width(); x++) {
                text.append(board.block(x, y).map(Block::letter).orElse('.'));
            }
            text.append('\n');
        }
        return text.toString();
    }
}
