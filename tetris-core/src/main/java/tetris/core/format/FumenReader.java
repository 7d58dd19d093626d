package tetris.core.format;

import static tetris.core.format.FumenLayout.ACTION_DIGITS;
import static tetris.core.format.FumenLayout.BASE;
import static tetris.core.format.FumenLayout.CHARACTERS;
import static tetris.core.format.FumenLayout.COMMENT;
import static tetris.core.format.FumenLayout.GROUP;
import static tetris.core.format.FumenLayout.GROUP_DIGITS;
import static tetris.core.format.FumenLayout.LENGTH_DIGITS;
import static tetris.core.format.FumenLayout.NO_LOCK;
import static tetris.core.format.FumenLayout.PIECES;
import static tetris.core.format.FumenLayout.RUN_DIGITS;
import static tetris.core.format.FumenLayout.TURNS;
import static tetris.core.format.FumenLayout.UNCHANGED;
import static tetris.core.format.FumenLayout.bit;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import tetris.core.board.Cell;
import tetris.core.format.FumenPage.Flag;

/** Reads a fumen's digits as pages. */
final class FumenReader {
    private final FumenLink data;
    private final int cells;
    private final FumenField field = new FumenField();
    private FumenComment comment = FumenComment.NONE;

    /** How many of the coming pages store no field, because theirs is unchanged. */
    private int pagesWithoutField;

    private int read;

    private FumenReader(FumenLink data) {
        this.data = data;
        cells = (data.height() + 1) * Fumen.WIDTH;
    }

    static List<FumenPage> read(FumenLink data) {
        FumenReader reader = new FumenReader(data);
        List<FumenPage> pages = new ArrayList<>();
        long commentLength = 0;
        do {
            try {
                pages.add(reader.page());
            } catch (IllegalArgumentException wrong) {
                reader.checkEnd();
                String where = "page " + (pages.size() + 1) + ", after " + reader.read + " digits";
                throw new IllegalArgumentException("fumen: " + where + ": " + wrong.getMessage(), wrong);
            }
            commentLength += pages.get(pages.size() - 1).comment().length();
            Fumen.checkSize(pages.size(), commentLength);
            if (reader.pagesWithoutField == 0 && data.wordStarts().get(reader.read)) {
                return pages;
            }
        } while (reader.read < data.digits().length() || reader.pagesWithoutField > 0);
        reader.checkEnd();
        return pages;
    }

    private void checkEnd() {
        data.fault().ifPresent(fault -> {
            throw new IllegalArgumentException("fumen: after " + data.digits().length() + " digits: " + fault);
        });
    }

    private FumenPage page() {
        if (pagesWithoutField > 0) {
            pagesWithoutField--;
        } else {
            changeField();
        }
        int action = number(ACTION_DIGITS, "piece and flags");
        int bits = action / PIECES / TURNS.size() / cells;
        if (bits >= 2 * NO_LOCK) {
            throw new IllegalArgumentException("the page has a flag that the format lacks");
        }
        Optional<FumenPiece> piece = piece(action);
        if ((bits & COMMENT) != 0) {
            comment = FumenComment.stored(comment());
        }
        FumenPage page = new FumenPage(field.board(), field.garbage(), piece, comment.text(), flags(bits));
        field.turnPage(page);
        comment = comment.after(page);
        return page;
    }

    private void changeField() {
        for (int at = FumenField.CELLS - cells; at < FumenField.CELLS; ) {
            int run = number(RUN_DIGITS, "field");
            // Some published fumens overshoot with their last run.
            for (int end = Math.min(at + run % cells + 1, FumenField.CELLS); at < end; at++) {
                field.cells[at] += run / cells - UNCHANGED;
                if (field.cells[at] < 0 || field.cells[at] >= FumenField.KINDS.length()) {
                    throw new IllegalArgumentException("the field has a cell of no known kind");
                }
            }
            if (run == UNCHANGED * cells + cells - 1) {
                pagesWithoutField = number(1, "field");
            }
        }
    }

    private Optional<FumenPiece> piece(int action) {
        if (action % PIECES == 0) {
            return Optional.empty();
        }
        char letter = FumenField.KINDS.charAt(action % PIECES);
        FumenPiece.Turn turn = TURNS.get(action / PIECES % TURNS.size());
        int place = action / PIECES / TURNS.size() % cells;
        Cell toCentre = FumenPiece.toCentre(letter, turn);
        int x = place % Fumen.WIDTH + toCentre.x();
        int y = data.height() - 1 - place / Fumen.WIDTH + toCentre.y();
        return Optional.of(new FumenPiece(letter, turn, x, y));
    }

    private Set<Flag> flags(int bits) {
        Set<Flag> flags = EnumSet.noneOf(Flag.class);
        for (Flag flag : Flag.values()) {
            if (flag == Flag.QUIZ ? comment.isQuiz() : ((bits ^ NO_LOCK) & bit(flag)) != 0) {
                flags.add(flag);
            }
        }
        return flags;
    }

    private String comment() {
        int length = number(LENGTH_DIGITS, "comment");
        StringBuilder escaped = new StringBuilder();
        while (escaped.length() < length) {
            int group = number(GROUP_DIGITS, "comment");
            for (int i = 0; i < GROUP; i++, group /= CHARACTERS) {
                escaped.append((char) (' ' + group % CHARACTERS));
            }
        }
        return FumenComment.unescape(escaped.substring(0, length));
    }

    private int number(int length, String part) {
        if (read + length > data.digits().length()) {
            throw new IllegalArgumentException("the data ends inside the page's " + part);
        }
        int number = 0;
        for (int i = length - 1; i >= 0; i--) {
            number = number * BASE + FumenLink.DIGITS.indexOf(data.digits().charAt(read + i));
        }
        read += length;
        return number;
    }
}
