package tetris.cli.draw;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import tetris.frontend.look.Ink;

/** A rectangle of characters: a part of the screen, or all of it. What is drawn outside it is lost. */
public final class Canvas {
    /** Stands in the second column of a wide character. */
    public static final int TAIL = 0;

    private final int width;
    private final int height;
    private final int[] glyphs;
    private final Ink[] inks;

    public Canvas(int width, int height) {
        this.width = width;
        this.height = height;
        glyphs = new int[width * height];
        inks = new Ink[width * height];
        Arrays.fill(glyphs, ' ');
        Arrays.fill(inks, Ink.PLAIN);
    }

    /** Returns lines of text, one under another. */
    static Canvas of(List<String> lines, Ink ink) {
        Canvas canvas = new Canvas(TextWidth.widest(lines), lines.size());
        for (int y = 0; y < lines.size(); y++) {
            canvas.text(0, y, lines.get(y), ink);
        }
        return canvas;
    }

    static Canvas of(String line, Ink ink) {
        return of(List.of(line), ink);
    }

    /** Returns parts one under another, centred, with a gap of some rows between them. Parts with no height are left out. */
    static Canvas column(List<Canvas> parts, int gap) {
        int width = 0;
        int height = 0;
        for (Canvas part : parts) {
            width = Math.max(width, part.width);
            height += part.height == 0 ? 0 : part.height + gap;
        }
        Canvas all = new Canvas(width, Math.max(0, height - gap));
        int y = 0;
        for (Canvas part : parts) {
            all.draw((width - part.width) / 2, y, part);
            y += part.height == 0 ? 0 : part.height + gap;
        }
        return all;
    }

    /** Returns parts side by side, from the top, with a gap of some columns between them. Parts with no width are left out. */
    static Canvas row(List<Canvas> parts, int gap) {
        int width = 0;
        int height = 0;
        for (Canvas part : parts) {
            width += part.width == 0 ? 0 : part.width + gap;
            height = Math.max(height, part.height);
        }
        Canvas all = new Canvas(Math.max(0, width - gap), height);
        int x = 0;
        for (Canvas part : parts) {
            all.draw(x, 0, part);
            x += part.width == 0 ? 0 : part.width + gap;
        }
        return all;
    }

    static Canvas none() {
        return new Canvas(0, 0);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public int glyph(int x, int y) {
        return glyphs[y * width + x];
    }

    public Ink ink(int x, int y) {
        return inks[y * width + x];
    }

    /** Returns the first column from {@code x} on where a row differs from another canvas's, or else the width. */
    @SuppressWarnings("ReferenceEquality") // Most cells share their ink, and this runs for every cell of every frame.
    public int nextDifference(Canvas sameSize, int x, int y) {
        for (int at = y * width + x, end = (y + 1) * width; at < end; at++) {
            if (glyphs[at] != sameSize.glyphs[at]
                    || (inks[at] != sameSize.inks[at] && !inks[at].equals(sameSize.inks[at]))) {
                return at - y * width;
            }
        }
        return width;
    }

    /** Returns the lowest row that shows nothing. */
    OptionalInt lastBlankRow() {
        return IntStream.iterate(height - 1, y -> y >= 0, y -> y - 1)
                .filter(y -> IntStream.range(0, width)
                        .allMatch(x -> glyph(x, y) == ' ' && ink(x, y).leavesSpaceBlank()))
                .findFirst();
    }

    boolean fitsIn(int columns, int rows) {
        return width <= columns && height <= rows;
    }

    /** Writes a text, leaving out whatever a terminal might take for a command. */
    void text(int x, int y, String text, Ink ink) {
        int column = x;
        for (int i = 0; i < text.length(); ) {
            int glyph = text.codePointAt(i);
            i += Character.charCount(glyph);
            int span = TextWidth.width(glyph);
            if (span > 0 && column >= 0 && column + span <= width && y >= 0 && y < height) {
                clearHalves(column, span, y);
                glyphs[y * width + column + span - 1] = TAIL;
                inks[y * width + column + span - 1] = ink;
                glyphs[y * width + column] = glyph;
                inks[y * width + column] = ink;
            }
            column += span;
        }
    }

    /** Writes a text in the middle of a row. */
    void centred(int y, String text, Ink ink) {
        text(Math.max(0, (width - TextWidth.width(text)) / 2), y, text, ink);
    }

    void draw(int x, int y, Canvas part) {
        int from = Math.max(0, -x);
        int span = Math.min(part.width, width - x) - from;
        for (int row = Math.max(0, -y); row < Math.min(part.height, height - y) && span > 0; row++) {
            int source = row * part.width + from;
            int target = (y + row) * width + x + from;
            clearHalves(x + from, span, y + row);
            System.arraycopy(part.glyphs, source, glyphs, target, span);
            System.arraycopy(part.inks, source, inks, target, span);
            if (glyphs[target] == TAIL) {
                glyphs[target] = ' ';
            }
            if (from + span < part.width && part.glyphs[source + span] == TAIL) {
                glyphs[target + span - 1] = ' ';
            }
        }
    }

    /** Returns a larger canvas with this one in its middle. */
    Canvas within(int columns, int rows) {
        Canvas larger = new Canvas(columns, rows);
        larger.draw((columns - width) / 2, (rows - height) / 2, this);
        return larger;
    }

    /** Blanks the other half of any wide character that a span is about to cut. */
    private void clearHalves(int x, int span, int y) {
        if (x > 0 && glyphs[y * width + x] == TAIL) {
            glyphs[y * width + x - 1] = ' ';
        }
        if (x + span < width && glyphs[y * width + x + span] == TAIL) {
            glyphs[y * width + x + span] = ' ';
        }
    }

    /** Returns the characters, a line to a row, without trailing spaces. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (int y = 0; y < height; y++) {
            int[] row = Arrays.stream(glyphs, y * width, (y + 1) * width)
                    .filter(glyph -> glyph != TAIL)
                    .toArray();
            text.append(new String(row, 0, row.length).stripTrailing()).append('\n');
        }
        return text.toString();
    }
}
