package tetris.cli.terminal;

import tetris.cli.draw.Ascii;
import tetris.cli.draw.Canvas;
import tetris.frontend.look.Ink;

/** Remembers what is on the screen, and works out the escape sequences that change only what differs. */
final class ScreenDiff {
    private final ColourDepth depth;
    private final StringBuilder out = new StringBuilder();
    private Canvas shown = new Canvas(0, 0);
    private boolean shownInAscii;
    private Ink ink = Ink.PLAIN;
    private int cursorX = -1;
    private int cursorY = -1;

    ScreenDiff(ColourDepth depth) {
        this.depth = depth;
    }

    /** Makes the next update draw everything. */
    void forget() {
        shown = new Canvas(0, 0);
    }

    /** Returns what to send so that the screen shows a canvas. */
    String update(Canvas next, boolean ascii) {
        out.setLength(0);
        if (shown.width() != next.width() || shown.height() != next.height() || ascii != shownInAscii) {
            out.append("\033[0m\033[2J");
            shown = new Canvas(next.width(), next.height());
            shownInAscii = ascii;
            ink = Ink.PLAIN;
            cursorY = -1;
        }
        for (int y = 0; y < next.height(); y++) {
            updateRow(next, y);
        }
        shown = next;
        return out.toString();
    }

    private void updateRow(Canvas next, int y) {
        for (int x = next.nextDifference(shown, 0, y); x < next.width(); x = next.nextDifference(shown, x + 1, y)) {
            if (next.glyph(x, y) != Canvas.TAIL) {
                write(next, x, y);
            }
        }
    }

    private void write(Canvas next, int x, int y) {
        if (y != cursorY || x < cursorX) {
            out.append("\033[").append(y + 1).append(';').append(x + 1).append('H');
        } else if (x > cursorX) {
            out.append("\033[").append(x - cursorX).append('C');
        }
        int glyph = shownInAscii ? Ascii.of(next.glyph(x, y)) : next.glyph(x, y);
        Ink wanted = next.ink(x, y);
        if (!wanted.equals(ink) && !(glyph == ' ' && wanted.leavesSpaceBlank() && ink.leavesSpaceBlank())) {
            out.append(depth.code(wanted));
            ink = wanted;
        }
        out.appendCodePoint(glyph);
        cursorX = x + (x + 1 < next.width() && next.glyph(x + 1, y) == Canvas.TAIL ? 2 : 1);
        cursorY = isWidthDisputed(glyph) ? -1 : y;
    }

    /** Terminals set up for Chinese draw arrows and squares twice as wide as others do. */
    private static boolean isWidthDisputed(int glyph) {
        return "←→↑↓□".indexOf(glyph) >= 0;
    }
}
