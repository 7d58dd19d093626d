package tetris.core.format;

import static tetris.core.format.FumenLayout.ACTION_DIGITS;
import static tetris.core.format.FumenLayout.BASE;
import static tetris.core.format.FumenLayout.CHARACTERS;
import static tetris.core.format.FumenLayout.COMMENT;
import static tetris.core.format.FumenLayout.GROUP;
import static tetris.core.format.FumenLayout.GROUP_DIGITS;
import static tetris.core.format.FumenLayout.LENGTH_DIGITS;
import static tetris.core.format.FumenLayout.MAX_COMMENT_LENGTH;
import static tetris.core.format.FumenLayout.NO_LOCK;
import static tetris.core.format.FumenLayout.PIECES;
import static tetris.core.format.FumenLayout.RUN_DIGITS;
import static tetris.core.format.FumenLayout.TURNS;
import static tetris.core.format.FumenLayout.UNCHANGED;
import static tetris.core.format.FumenLayout.bit;

import java.util.Arrays;
import java.util.List;
import tetris.core.board.Cell;
import tetris.core.format.FumenPage.Flag;

/**
 * Writes pages as a fumen's digits. It tracks the field and comment that a reader would carry over, and stores only
 * changes.
 */
final class FumenWriter {
    private static final String MARK = "v115@";

    /** Writers put a question mark after each line of this many characters, the mark included. */
    private static final int LINE = 47;

    private final StringBuilder digits = new StringBuilder();
    private FumenField field = new FumenField();
    private FumenComment comment = FumenComment.NONE;

    /** The offset of the digit that counts the current run of unchanged fields, or -1 outside such a run. */
    private int counter = -1;

    private FumenWriter() {}

    static String write(List<FumenPage> pages) {
        FumenWriter writer = new FumenWriter();
        for (int i = 0; i < pages.size(); i++) {
            writer.page(pages.get(i), i + 1);
        }
        String data = MARK + writer.digits;
        StringBuilder text = new StringBuilder();
        for (int at = 0; at < data.length(); at += LINE) {
            text.append(at == 0 ? "" : "?").append(data, at, Math.min(at + LINE, data.length()));
        }
        return text.toString();
    }

    private void page(FumenPage page, int number) {
        changeField(FumenField.of(page.field(), page.garbage()));
        boolean stores = !comment.equals(new FumenComment(page.comment(), page.has(Flag.QUIZ)));
        int bits = NO_LOCK | (stores ? COMMENT : 0);
        for (Flag flag : page.flags()) {
            bits ^= bit(flag);
        }
        int piece = page.piece().map(FumenWriter::piece).orElse(0);
        number(bits * FumenField.CELLS * TURNS.size() * PIECES + piece, ACTION_DIGITS);
        if (stores) {
            comment(FumenComment.escape(page.comment()), number);
            comment = FumenComment.stored(page.comment());
        }
        field.turnPage(page);
        comment = comment.after(page);
    }

    private void changeField(FumenField next) {
        boolean same = Arrays.equals(field.cells, next.cells);
        int counted = same && counter >= 0 ? FumenLink.DIGITS.indexOf(digits.charAt(counter)) + 1 : BASE;
        if (counted < BASE) {
            digits.setCharAt(counter, FumenLink.DIGITS.charAt(counted));
            return;
        }
        for (int start = 0, end = 0; start < FumenField.CELLS; start = end) {
            int change = next.cells[start] - field.cells[start];
            while (end < FumenField.CELLS && next.cells[end] - field.cells[end] == change) {
                end++;
            }
            number((change + UNCHANGED) * FumenField.CELLS + end - start - 1, RUN_DIGITS);
        }
        counter = same ? digits.length() : -1;
        number(0, same ? 1 : 0);
        field = next;
    }

    private static int piece(FumenPiece piece) {
        Cell toCentre = FumenPiece.toCentre(piece.letter(), piece.turn());
        int place = FumenField.index(piece.x() - toCentre.x(), piece.y() - toCentre.y());
        return (place * TURNS.size() + TURNS.indexOf(piece.turn())) * PIECES + FumenField.KINDS.indexOf(piece.letter());
    }

    private void comment(String escaped, int page) {
        if (escaped.length() > MAX_COMMENT_LENGTH) {
            throw new IllegalArgumentException("fumen: page " + page + ": the comment takes " + escaped.length()
                    + " characters once escaped; expected at most " + MAX_COMMENT_LENGTH);
        }
        number(escaped.length(), LENGTH_DIGITS);
        for (int start = 0; start < escaped.length(); start += GROUP) {
            int group = 0;
            for (int i = Math.min(start + GROUP, escaped.length()) - 1; i >= start; i--) {
                group = group * CHARACTERS + escaped.charAt(i) - ' ';
            }
            number(group, GROUP_DIGITS);
        }
    }

    private void number(int value, int length) {
        for (int i = 0, rest = value; i < length; i++, rest /= BASE) {
            digits.append(FumenLink.DIGITS.charAt(rest % BASE));
        }
    }
}
