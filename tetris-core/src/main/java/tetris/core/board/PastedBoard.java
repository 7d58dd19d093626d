package tetris.core.board;

import static tetris.core.board.BoardText.ANY_WIDTH;
import static tetris.core.board.RowSpellings.DARK_SQUARE;
import static tetris.core.board.RowSpellings.LIGHT_SQUARE;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tetris.core.text.Line;
import tetris.core.text.Messages;

/**
 * Finds a board's rows in text from a forum, a wiki, a chat or {@code tetris run}. Comments, code fences, borders and
 * column numbers are skipped. Every other line must be a row, so that a mistyped row is never dropped.
 */
final class PastedBoard {
    /** Far more than any spelling of the widest row takes. It bounds the work of the patterns. */
    private static final int MAX_LINE_LENGTH = 1000;

    private static final Pattern FENCE = Pattern.compile("[> ]*(```+|~~~+) *(te?xt|plain(text)?|ascii|none|md|ini)?");
    private static final Pattern BORDER = Pattern.compile("[-+=_~|:\\\\/\\[\\]‾▀▄\\u2500-\\u257F ]*");
    private static final Pattern COLUMN_NUMBERS = Pattern.compile("(?i)(0?1234|abcd)\\w*");

    /** The line that {@code tetris run} prints under the field. */
    private static final Pattern TOTALS = Pattern.compile("score \\d+ +lines \\d+ .*");

    private final String pieces;
    private final List<String> rows = new ArrayList<>();
    private int width;
    private boolean ended;

    private PastedBoard(int width, String pieces) {
        this.width = width;
        this.pieces = pieces;
    }

    /** Returns the rows, top first. They are equally long, and hold only {@linkplain BoardText#isCell cells}. */
    static List<String> rows(List<Line> lines, int width, String pieces) {
        PastedBoard board = new PastedBoard(width, pieces);
        for (Line line : lines) {
            if (line.text().length() <= MAX_LINE_LENGTH) {
                splitAtSlashes(line).forEach(board::read);
            } else if (!line.text().matches("(# |//).*")) {
                throw line.mistake("the line is too long for a row of a board");
            }
        }
        board.dropBorders('-');
        board.dropBorders('_');
        board.settleSquares();
        return board.rows;
    }

    /** A board fits on one line with {@code /} between its rows, as in a replay. */
    private static Stream<Line> splitAtSlashes(Line line) {
        return line.text().matches("[\\w.#][\\w.#/]*")
                ? Stream.of(line.text().split("/", 0)).map(row -> new Line(line.number(), row))
                : Stream.of(line);
    }

    private void read(Line line) {
        String text = RowSpellings.unquoted(line.text());
        if (FENCE.matcher(line.text()).matches()) {
            ended = !rows.isEmpty();
        } else if (TOTALS.matcher(text).matches()) {
            // The piece in play is drawn in lower case, and is no part of the stack.
            rows.replaceAll(row -> row.replaceAll("[a-z]", "."));
            ended = true;
        } else if (!isComment(text)) {
            Optional<String> row = row(text);
            if (row.isEmpty() && !isFrame(text)) {
                throw line.mistake(whyNoRow(text));
            } else if (row.isPresent() && ended) {
                throw line.mistake("a second board starts here; give one at a time");
            }
            row.ifPresent(rows::add);
            width = row.map(String::length).orElse(width);
        }
    }

    private Optional<String> row(String text) {
        // A border is often wider than the rows, so it must not decide the width.
        if (width == ANY_WIDTH && BORDER.matcher(text).matches()) {
            return Optional.empty();
        }
        return RowSpellings.readings(text).stream()
                .filter(row -> isCells(row) && (width == ANY_WIDTH || row.length() == width))
                .findFirst();
    }

    private static boolean isFrame(String text) {
        return BORDER.matcher(text).matches()
                || COLUMN_NUMBERS.matcher(text.replaceAll("[ |]", "")).matches();
    }

    /** {@code #} is also a filled cell, so a line that starts with it is a comment only if it cannot be meant as a row. */
    private boolean isComment(String text) {
        if (!text.startsWith("#") || RowSpellings.isSpacedOut(text)) {
            return text.startsWith("//");
        } else if (RowSpellings.readings(text).stream().noneMatch(this::isCells)) {
            return text.matches("#+ .*") || (text.matches("#[^#._]*") && text.length() != width);
        }
        // Every character is a cell or a space, as in "# TST" and in a row that is commented out.
        boolean isWords = text.matches("#( [A-Za-z -]*\\.?)?") && text.length() != width;
        return isWords || (text.matches("# \\S+") && text.length() == width + 2);
    }

    private boolean isCells(String text) {
        return text.chars().allMatch(this::isCell);
    }

    private boolean isCell(int cell) {
        return BoardText.isCell(cell, pieces) || cell == '-' || cell == DARK_SQUARE || cell == LIGHT_SQUARE;
    }

    private String whyNoRow(String text) {
        List<String> readings = RowSpellings.readings(text);
        Optional<String> cells = readings.stream().filter(this::isCells).findFirst();
        if (cells.isEmpty()) {
            int stray = readings.get(readings.size() - 1)
                    .codePoints()
                    .filter(cell -> !isCell(cell))
                    .findFirst()
                    .orElseThrow();
            return Messages.quoted(Character.toString(stray))
                    + " is not a cell; expected . or _ for empty, or one of #X" + pieces + "; a comment starts with //";
        }
        String cause = "the row has " + cells.get().length() + " cells; expected " + width;
        if (text.length() == width + 2 && text.matches("#\\S*#")) {
            return cause + "; # is a filled cell, so draw walls with |";
        }
        return text.contains(" ") && !text.contains("|") && !RowSpellings.isSpacedOut(text)
                ? cause + "; write . and not a space for an empty cell, and start a comment with //"
                : cause;
    }

    /** A line of only dashes or underscores is a border, unless it is above the floor and other rows use them as cells. */
    private void dropBorders(char stroke) {
        String border = String.valueOf(stroke).repeat(Math.max(width, 0));
        if (rows.stream().noneMatch(row -> row.indexOf(stroke) >= 0 && !row.equals(border))) {
            rows.removeIf(border::equals);
        } else if (stroke == '-' && rows.get(rows.size() - 1).equals(border)) {
            rows.remove(rows.size() - 1);
        }
        rows.replaceAll(row -> row.replace(stroke, '.'));
    }

    /** A black or white square is the empty cell, unless the board already has another way to write that. */
    private void settleSquares() {
        String all = String.join("", rows);
        if (all.indexOf(DARK_SQUARE) >= 0 && all.indexOf(LIGHT_SQUARE) >= 0) {
            throw new IllegalArgumentException(
                    "either the black or the white squares could be the empty cells; write . for the empty ones");
        }
        char meaning = all.contains(".") ? 'X' : '.';
        rows.replaceAll(row -> row.replace(DARK_SQUARE, meaning).replace(LIGHT_SQUARE, meaning));
    }
}
