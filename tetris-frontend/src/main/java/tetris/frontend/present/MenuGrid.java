package tetris.frontend.present;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import tetris.frontend.input.Gesture;
import tetris.frontend.input.Key;
import tetris.frontend.look.GridLayout;
import tetris.frontend.look.GridLayout.Area;
import tetris.frontend.look.Ink;
import tetris.frontend.text.Texts;
import tetris.frontend.view.CharGrid;

/** Puts a look's own menus and pages on a grid. */
public final class MenuGrid {
    private MenuGrid() {}

    /** Returns a numbered menu, with the cursor on the choice that has an index, or on none for -1. */
    public static CharGrid choices(GridLayout layout, Texts texts, int selected, boolean showsHints) {
        GridBuilder grid = start(layout, texts, Map.of());
        for (int index = 0; index < layout.choices().size(); index++) {
            GridLayout.Text choice = layout.choices().get(index);
            Ink ink = index == selected ? choice.ink().with(Ink.Weight.INVERSE) : choice.ink();
            grid.target(grid.place(choice, ink), new Gesture.Click(index, 0));
        }
        return grid.build(layout.essential(), showsHints);
    }

    /** Returns a page that a click closes, unless its lines do not fit. They are double-spaced if there is room. */
    public static Optional<CharGrid> page(GridLayout layout, Texts texts, String title, List<String> lines) {
        Area body = layout.notes().orElseThrow();
        if (!fits(lines, body)) {
            return Optional.empty();
        }
        GridBuilder grid = start(layout, texts, Map.of("heading", title));
        int step = 2 * lines.size() - 1 <= body.rows() ? 2 : 1;
        for (int i = 0; i < lines.size(); i++) {
            grid.write(body.column(), body.row() + i * step, lines.get(i), layout.notesInk());
        }
        grid.target(new Area(0, 0, layout.columns(), layout.rows()), new Gesture.Tap(Key.ESCAPE));
        return Optional.of(grid.build(layout.essential(), false));
    }

    private static boolean fits(List<String> lines, Area area) {
        return lines.size() <= area.rows()
                && lines.stream().allMatch(line -> GridBuilder.width(line) <= area.columns());
    }

    private static GridBuilder start(GridLayout layout, Texts texts, Map<String, String> values) {
        GridBuilder grid =
                new GridBuilder(layout.columns(), layout.rows(), texts, name -> Optional.ofNullable(values.get(name)));
        grid.place(layout.texts());
        return grid;
    }
}
