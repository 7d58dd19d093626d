package tetris.cli.draw;

import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jline.utils.WCWidth;
import tetris.core.text.SafeText;

/** Measures, cuts, wraps and aligns text in a terminal's columns. A Chinese character takes two columns. */
public final class TextWidth {
    private TextWidth() {}

    /** Returns 0 for a character that must not be printed by itself. */
    static int width(int character) {
        // Nearly every cell of every frame is ASCII, the grid's dot, or a line or a block, so those skip the tables.
        if ((character >= ' ' && character <= '~') || character == '·' || (character >= '─' && character <= '▟')) {
            return 1;
        }
        return SafeText.isPrintable(character) ? Math.max(0, WCWidth.wcwidth(character)) : 0;
    }

    public static int width(String text) {
        int width = 0;
        for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
            width += width(text.codePointAt(i));
        }
        return width;
    }

    public static int widest(List<String> lines) {
        int widest = 0;
        for (String line : lines) {
            widest = Math.max(widest, width(line));
        }
        return widest;
    }

    public static String padded(String text, int width) {
        return text + " ".repeat(Math.max(0, width - width(text)));
    }

    /** Returns as much of the start of a text as fits. */
    static String cut(String text, int width) {
        int end = 0;
        for (int used = 0; end < text.length(); end += Character.charCount(text.codePointAt(end))) {
            used += width(text.codePointAt(end));
            if (used > width) {
                break;
            }
        }
        return text.substring(0, end);
    }

    /** Returns a text, or as much of it as fits before an ellipsis. */
    static String shortened(String text, int width) {
        return width(text) <= width ? text : cut(text, width - 1) + "…";
    }

    /** Breaks a text into lines where Unicode allows it, and anywhere in a word that is longer than a line. */
    static List<String> wrapped(String text, int width) {
        List<String> lines = new ArrayList<>();
        String rest = text;
        for (int fitting; (fitting = cut(rest, Math.max(width, 2)).length()) < rest.length(); ) {
            BreakIterator breaks = BreakIterator.getLineInstance(Locale.ROOT);
            breaks.setText(rest);
            // A space may hang past the end of the line.
            int last = rest.charAt(fitting) == ' ' ? fitting : breaks.preceding(fitting + 1);
            int end = last > 0 ? last : fitting;
            lines.add(rest.substring(0, end).stripTrailing());
            rest = rest.substring(end).stripLeading();
        }
        lines.add(rest);
        return lines;
    }

    /** Lines up rows of cells, the first to the left and the others to the right, in at least a given width. */
    public static List<String> table(List<List<String>> rows, int minWidth) {
        List<Integer> widths = new ArrayList<>();
        for (List<String> row : rows) {
            for (int column = 0; column < row.size(); column++) {
                if (column == widths.size()) {
                    widths.add(0);
                }
                widths.set(column, Math.max(widths.get(column), width(row.get(column)) + (column == 0 ? 0 : 2)));
            }
        }
        int spare = Math.max(
                0, minWidth - widths.stream().mapToInt(Integer::intValue).sum());
        List<String> lines = new ArrayList<>();
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder(padded(row.get(0), widths.get(0) + spare));
            for (int column = 1; column < widths.size(); column++) {
                String cell = column < row.size() ? row.get(column) : "";
                line.append(" ".repeat(widths.get(column) - width(cell))).append(cell);
            }
            lines.add(line.toString());
        }
        return lines;
    }
}
