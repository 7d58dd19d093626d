package tetris.cli.draw;

import java.util.ArrayList;
import java.util.List;
import tetris.frontend.look.Ink;
import tetris.frontend.view.Panel;

/** Draws the value of a leading figure in characters three lines high. */
final class HeadlinePainter {
    private static final int ROWS = 3;

    /** The characters that numbers, times and TGM's grades need, and their shapes in the same order. */
    private static final String CHARACTERS = "0123456789:SGM";

    private static final List<List<String>> SHAPES = List.of(
            List.of("┏━┓", "╺┓ ", "╺━┓", "╺━┓", "╻ ╻", "┏━╸", "┏━╸", "╺━┓", "┏━┓", "┏━┓", " ", "┏━┓", "┏━╸", "┏┳┓"),
            List.of("┃ ┃", " ┃ ", "┏━┛", " ━┫", "┗━┫", "┗━┓", "┣━┓", "  ┃", "┣━┫", "┗━┫", ":", "┗━┓", "┃╺┓", "┃┃┃"),
            List.of("┗━┛", "╺┻╸", "┗━╸", "╺━┛", "  ╹", "╺━┛", "┗━┛", "  ╹", "┗━┛", "╺━┛", " ", "┗━┛", "┗━┛", "╹ ╹"));

    private HeadlinePainter() {}

    /**
     * Returns the value with its fraction small. In ASCII, or where it has no shape or no room, it is a highlighted line.
     * So is a figure that changes fast, since a large digit takes ten times the bytes to send.
     */
    static Canvas paint(Brush brush, Panel.Figure figure, int columns) {
        Ink ink = Inks.of(figure.tone());
        Canvas line = Canvas.of(" " + figure.value() + " ", ink.with(Ink.Weight.INVERSE));
        // A terminal without colour may have only ASCII.
        if (figure.fast() || brush.look().ascii() || !brush.coloured()) {
            return line;
        }
        List<String> rows = new ArrayList<>();
        for (List<String> shapes : SHAPES) {
            StringBuilder row = new StringBuilder();
            for (char character : figure.whole().toCharArray()) {
                int index = CHARACTERS.indexOf(character);
                if (index < 0) {
                    return line.within(line.width(), ROWS);
                }
                row.append(shapes.get(index));
            }
            rows.add(row + (rows.size() == ROWS - 1 ? figure.fraction() : ""));
        }
        return TextWidth.widest(rows) <= columns ? Canvas.of(rows, ink) : line.within(line.width(), ROWS);
    }
}
