package tetris.core.solver.pattern;

import java.util.ArrayList;
import java.util.List;
import tetris.core.solver.PatternException;
import tetris.core.solver.QueuePattern;
import tetris.core.text.Messages;

/** Reads the pattern language, one line at a time. */
public final class PatternReader {
    private static final String QUIZ = "#Q=";

    /** Chats and forums put such a line before and after a pattern. */
    private static final String CODE_FENCE = "```";

    /** What may stand between elements. The quotes are those that Windows' shell and spreadsheets leave in. */
    private static final String SEPARATORS = ", \t'\"\u00A0\uFEFF";

    /** What {@link #peek} gives at the end of the line. */
    private static final char END = '\n';

    /** How much of the text before a mistake its message quotes. */
    private static final int CONTEXT = 20;

    private final String allLetters;
    private final boolean severalLines;
    private final List<List<Element>> rows = new ArrayList<>();
    private final List<Element> row = new ArrayList<>();
    private String line = "";
    private int lineNumber;
    private int at;

    private PatternReader(String allLetters, boolean severalLines) {
        this.allLetters = allLetters;
        this.severalLines = severalLines;
    }

    /** Returns the joined patterns, each as its row of elements. */
    public static List<List<Element>> read(String text, String allLetters) {
        List<String> lines = text.lines().toList();
        PatternReader reader = new PatternReader(allLetters, lines.size() > 1);
        for (String line : lines) {
            reader.readLine(line.startsWith(CODE_FENCE) ? "" : line);
        }
        if (reader.rows.isEmpty()) {
            throw new PatternException("pattern: it has no pieces; expected one such as T,*p4", 1, 1);
        }
        return List.copyOf(reader.rows);
    }

    private void readLine(String text) {
        line = text;
        lineNumber++;
        at = 0;
        while (peek() != END && (peek() != '#' || isQuiz())) {
            if (peek() == ';') {
                endRow();
                at++;
            } else if (SEPARATORS.indexOf(peek()) >= 0) {
                at++;
            } else if (isQuiz()) {
                readQuiz();
            } else {
                add(peek() == '*' || peek() == '[' ? readCount(readSet()) : readPiece());
            }
        }
        endRow();
    }

    private void add(Element element) {
        row.add(element);
        if (Element.length(row) > QueuePattern.MAX_LENGTH) {
            throw mistake(at - 1, "a queue can have at most " + QueuePattern.MAX_LENGTH + " pieces");
        }
    }

    private void endRow() {
        if (row.isEmpty()) {
            return;
        }
        int first = Element.length(rows.isEmpty() ? row : rows.get(0));
        if (Element.length(row) != first) {
            throw mistake(
                    at - 1,
                    "joined patterns must be equally long, but the first has " + first + " pieces and this one has "
                            + Element.length(row));
        }
        rows.add(List.copyOf(row));
        row.clear();
    }

    private boolean isQuiz() {
        return line.regionMatches(true, at, QUIZ, 0, QUIZ.length());
    }

    /** Reads {@code #Q=[HELD](CURRENT)NEXT}, which is its letters in the order that they are written. */
    private void readQuiz() {
        at += QUIZ.length();
        while (peek() != END && peek() != ';' && peek() != '#') {
            if ("[]()".indexOf(peek()) >= 0 || SEPARATORS.indexOf(peek()) >= 0) {
                at++;
            } else {
                add(readPiece());
            }
        }
    }

    private Element readPiece() {
        if (peek() == '!' || (peek() == 'P' && allLetters.indexOf('P') < 0)) {
            throw mistake(at, "a count or a ! must come straight after * or ]");
        }
        return new Element(String.valueOf(readLetter("one of " + allLetters + ", * or [")), 1);
    }

    private char readLetter(String expected) {
        char letter = peek();
        if (allLetters.indexOf(letter) < 0) {
            throw mistake(at, "expected " + expected);
        }
        at++;
        return letter;
    }

    /** Reads {@code *}, {@code [SZ]} or {@code [^T]}, and returns its letters. */
    private String readSet() {
        if (skip('*')) {
            return allLetters;
        }
        at++;
        boolean others = skip('^');
        StringBuilder listed = new StringBuilder();
        while (!skip(']')) {
            char letter = readLetter("one of " + allLetters + ", or ] to end the set");
            if (listed.indexOf(String.valueOf(letter)) >= 0) {
                throw mistake(at - 1, letter + " is in the set twice");
            }
            listed.append(letter);
        }
        String set =
                Element.lettersWhere(allLetters, letter -> (listed.indexOf(Character.toString(letter)) >= 0) != others);
        if (set.isEmpty() || listed.isEmpty()) {
            throw mistake(at - 1, "the set is empty");
        }
        return set;
    }

    /** Reads the {@code !} or the {@code p4} that may follow a set. */
    private Element readCount(String set) {
        if (skip('!')) {
            return new Element(set, set.length());
        }
        boolean digitFollows = at + 1 < line.length() && Character.isDigit(line.charAt(at + 1));
        if ((allLetters.indexOf('P') >= 0 && !digitFollows) || !skip('P')) {
            return new Element(set, 1);
        }
        int count = peek() - '0';
        int max = Math.min(set.length(), 9);
        if (count < 1 || count > max) {
            throw mistake(at, "expected a count from 1 to " + max);
        }
        at++;
        return new Element(set, count);
    }

    private char peek() {
        return at < line.length() ? Character.toUpperCase(line.charAt(at)) : END;
    }

    private boolean skip(char wanted) {
        boolean found = peek() == wanted;
        at += found ? 1 : 0;
        return found;
    }

    private PatternException mistake(int index, String cause) {
        String place = (severalLines ? "line " + lineNumber + ", " : "") + "column " + (index + 1);
        String upToIt = line.substring(Math.max(0, index - CONTEXT), Math.min(index + 1, line.length()));
        String where = index < line.length() ? ", at the end of " : ", after ";
        return new PatternException(
                "pattern: " + place + where + Messages.quoted(upToIt) + ": " + cause, lineNumber, index + 1);
    }
}
