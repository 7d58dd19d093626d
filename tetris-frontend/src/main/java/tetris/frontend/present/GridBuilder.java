package tetris.frontend.present;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tetris.frontend.input.Gesture;
import tetris.frontend.look.GridLayout;
import tetris.frontend.look.GridLayout.Area;
import tetris.frontend.look.Ink;
import tetris.frontend.text.Texts;
import tetris.frontend.view.CharGrid;

/** Writes characters on a grid. Later ones replace earlier ones, and those outside the grid are lost. */
final class GridBuilder {
    /** Matches <code>{value}</code>, <code>{key}</code> and <code>{key value}</code>. */
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{([^ }]+) ?([^}]*)}");

    private final int columns;
    private final int rows;
    private final Texts texts;
    private final Function<String, Optional<String>> values;
    private final CharGrid.Cell[] cells;
    private final List<CharGrid.Target> targets = new ArrayList<>();

    /** Starts a blank grid. {@code values} gives the value that a placeholder names, if this game has it. */
    GridBuilder(int columns, int rows, Texts texts, Function<String, Optional<String>> values) {
        this.columns = columns;
        this.rows = rows;
        this.texts = texts;
        this.values = values;
        cells = new CharGrid.Cell[columns * rows];
    }

    static int width(String text) {
        return text.codePoints().map(CharGrid::width).sum();
    }

    /** Writes one of a look's texts, and returns the area that it took. Its spaces let what is beneath show. */
    Area place(GridLayout.Text text, Ink ink) {
        String line = filledIn(text.template());
        // Art is layered, one colour over another, but a label's own spaces are part of it.
        write(text.column(), text.row(), line, ink, text.template().indexOf('{') >= 0);
        return new Area(text.column(), text.row(), width(line), 1);
    }

    void place(List<GridLayout.Text> all) {
        all.forEach(text -> place(text, text.ink()));
    }

    void write(int column, int row, String text, Ink ink) {
        write(column, row, text, ink, true);
    }

    void target(Area area, Gesture gesture) {
        targets.add(new CharGrid.Target(area, gesture));
    }

    CharGrid build(Area essential, boolean showsHints) {
        List<CharGrid.Cell> drawn = Arrays.stream(cells)
                .filter(Objects::nonNull)
                .filter(cell -> cell.character() != ' ' || !cell.ink().leavesSpaceBlank())
                .toList();
        return new CharGrid(columns, rows, essential, drawn, List.copyOf(targets), showsHints);
    }

    private void write(int column, int row, String text, Ink ink, boolean opaque) {
        int x = column;
        for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
            int character = text.codePointAt(i);
            int width = CharGrid.width(character);
            if ((opaque || character != ' ') && x >= 0 && x + width <= columns && row >= 0 && row < rows) {
                int at = row * columns + x;
                boolean cutsWide = x > 0 && cells[at - 1] != null && CharGrid.width(cells[at - 1].character()) == 2;
                Arrays.fill(cells, cutsWide ? at - 1 : at, at + width, null);
                cells[at] = new CharGrid.Cell(x, row, character, ink);
            }
            x += width;
        }
    }

    private String filledIn(String template) {
        return template.indexOf('{') < 0
                ? template
                : PLACEHOLDER
                        .matcher(template)
                        .replaceAll(match -> Matcher.quoteReplacement(text(match.group(1), match.group(2))));
    }

    private String text(String key, String valueName) {
        return valueName.isEmpty()
                ? values.apply(key).orElseGet(() -> texts.get(key))
                : values.apply(valueName).map(value -> texts.get(key, value)).orElse("");
    }
}
