package tetris.core.format;

import java.util.Optional;
import java.util.StringJoiner;
import tetris.core.board.Block;
import tetris.core.board.Board;
import tetris.core.board.Shape;

/**
 * A replay's start board. Its letters are board text with {@code /} between the rows. Board text has no colours, so
 * those are a second value in the same layout, with a digit for each cell.
 */
final class ReplayBoard {
    private static final String COLOURLESS = "none";
    private static final String ANY_PIECE = "ABCDEFGHIJKLMNOPQRSTUVWYZ";

    private ReplayBoard() {}

    static String letters(Board board) {
        return String.join("/", board.textRows());
    }

    /** Returns the colours, unless the letters say everything. */
    static Optional<String> colours(Board board) {
        if (board.equals(board.colourless())) {
            return Optional.of(COLOURLESS);
        }
        StringJoiner rows = new StringJoiner("/");
        for (int y = board.height() - 1; y >= 0; y--) {
            StringBuilder row = new StringBuilder();
            for (int x = 0; x < board.width(); x++) {
                row.append(board.block(x, y).map(Block::colour).orElse(0));
            }
            rows.add(row);
        }
        return Optional.of(rows.toString()).filter(digits -> !digits.matches("[0/]*"));
    }

    static Board parse(String letters, int width) {
        return Board.parse(letters.replace('/', '\n'), width, ANY_PIECE);
    }

    static Board withColours(Board plain, String colours) {
        if (colours.equalsIgnoreCase(COLOURLESS)) {
            return plain.colourless();
        }
        String digits = colours.replace("/", "");
        if (digits.length() != plain.width() * plain.height()) {
            throw new IllegalArgumentException();
        }
        Board board = plain;
        for (int i = 0; i < digits.length(); i++) {
            int x = i % plain.width();
            int y = plain.height() - 1 - i / plain.width();
            Optional<Block> block = plain.block(x, y);
            if (block.isPresent()) {
                board = board.with(Shape.ONE_CELL, x, y, new Block(block.get().letter(), digits.charAt(i) - '0'));
            }
        }
        return board;
    }
}
