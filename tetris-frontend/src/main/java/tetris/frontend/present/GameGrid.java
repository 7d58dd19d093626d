package tetris.frontend.present;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import tetris.core.GameState;
import tetris.core.text.Names;
import tetris.frontend.Mode;
import tetris.frontend.input.Gesture;
import tetris.frontend.input.Key;
import tetris.frontend.look.Cells;
import tetris.frontend.look.GridLayout;
import tetris.frontend.look.GridLayout.Area;
import tetris.frontend.look.Ink;
import tetris.frontend.look.PanelKind;
import tetris.frontend.settings.Action;
import tetris.frontend.text.Texts;
import tetris.frontend.view.CharGrid;
import tetris.frontend.view.GameView;
import tetris.frontend.view.MenuView;
import tetris.frontend.view.Panel;
import tetris.frontend.view.Picture;
import tetris.frontend.view.Tile;
import tetris.frontend.view.Well;

/** Puts a game on the grid that its look lays out. It leaves out the effects, which the originals do not have. */
public final class GameGrid {
    private static final Ink INVERSE = Ink.PLAIN.with(Ink.Weight.INVERSE);

    private final ViewOptions options;
    private final Texts texts;
    private final Cells cells;
    private final GridLayout layout;
    private final Area field;
    private final Well well;
    private final GameState state;
    private final Function<Action, List<Key>> keys;
    private final List<Panel> panels;
    private final List<String> notes;
    private final GridBuilder grid;
    private Area essential;

    private GameGrid(
            ViewOptions options,
            GridLayout layout,
            Well well,
            GameState state,
            Mode mode,
            Function<Action, List<Key>> keys) {
        this.options = options;
        this.layout = layout;
        this.well = well;
        this.state = state;
        this.keys = keys;
        texts = options.texts();
        cells = options.look().cells();
        field = layout.field().orElseThrow();
        panels = Stream.concat(well.left().stream(), well.right().stream()).toList();
        notes = notes();
        // In the other modes notes come and go, and the field must not move when they do.
        Area beside = layout.notes().orElseThrow();
        int columns = notes.isEmpty() && mode == Mode.MARATHON
                ? layout.columns()
                : Math.max(layout.columns(), beside.column() + beside.columns());
        essential = new Area(
                0, layout.essential().row(), columns, layout.essential().rows());
        grid = new GridBuilder(columns, layout.rows(), texts, this::value);
    }

    /**
     * Draws a view of a game, unless its look has no grid or the grid cannot hold it: a match, a field of another size,
     * a hold piece, or more previews than the look has a place for.
     */
    public static Optional<GameGrid> of(
            ViewOptions options, GameView view, GameState state, Mode mode, Function<Action, List<Key>> keys) {
        Optional<GameGrid> game = options.look()
                .screens()
                .grid(GridLayout.Kind.PLAY)
                .filter(layout -> view.wells().size() == 1)
                .map(layout -> new GameGrid(options, layout, view.wells().get(0), state, mode, keys))
                .filter(GameGrid::fits);
        game.ifPresent(fitting -> {
            fitting.draw();
            view.dialog().ifPresent(fitting::dialog);
        });
        return game;
    }

    /** Adds the well's banner, across the middle of the field. */
    public GameGrid withBanner() {
        well.banner().ifPresent(banner -> {
            String text = " " + banner.text() + " ";
            grid.write(centred(GridBuilder.width(text)), field.row() + field.rows() / 2, text, INVERSE);
        });
        return this;
    }

    /** Adds what the look draws over a game that has ended. */
    public GameGrid withEnding() {
        options.look().screens().grid(GridLayout.Kind.OVER).ifPresent(over -> {
            grid.place(over.texts());
            essential = new Area(
                    0,
                    over.essential().row(),
                    essential.columns(),
                    over.essential().rows());
        });
        return this;
    }

    public CharGrid build(boolean showsHints) {
        return grid.build(essential, showsHints);
    }

    private boolean fits() {
        return well.width() * cellWidth() == field.columns()
                && well.height() == field.rows()
                && notes.size() <= layout.notes().orElseThrow().rows()
                && panels.stream().allMatch(panel -> !(panel instanceof Panel.Pieces pieces) || hasPlaceFor(pieces));
    }

    private boolean hasPlaceFor(Panel.Pieces pieces) {
        return pieces.label().equals(texts.get("panel", PanelKind.NEXT))
                && pieces.slots() == 1
                && layout.next()
                        .filter(next -> pieces.slotWidth() * cellWidth() <= next.columns()
                                && pieces.slotHeight() <= next.rows())
                        .isPresent();
    }

    /** Returns the lines for what the mode adds to the look's own panels, such as a sprint's time or a hint. */
    private List<String> notes() {
        List<String> placed = options.look().layout().right().stream()
                .filter(kind -> kind != PanelKind.DIVIDER)
                .map(kind -> texts.get("panel", kind))
                .toList();
        List<String> lines = new ArrayList<>();
        for (Panel panel : panels) {
            if (panel instanceof Panel.Figure figure && !placed.contains(figure.label())) {
                lines.add(texts.get("grid.figure", figure.label(), figure.value()));
            } else if (panel instanceof Panel.Callout callout) {
                lines.addAll(callout.lines());
            }
        }
        return lines;
    }

    private void draw() {
        grid.place(layout.texts());
        tiles(well.tiles(), field);
        for (Panel panel : panels) {
            if (panel instanceof Panel.Pieces pieces) {
                Area next = layout.next().orElseThrow();
                for (Picture piece : pieces.pictures()) {
                    tiles(piece.tiles(), new Area(next.column(), next.row(), next.columns(), piece.height()));
                }
            }
        }
        Area beside = layout.notes().orElseThrow();
        for (int i = 0; i < notes.size(); i++) {
            grid.write(beside.column(), beside.row() + i, notes.get(i), layout.notesInk());
        }
    }

    private void tiles(List<Tile> tiles, Area area) {
        for (Tile tile : tiles) {
            grid.write(
                    area.column() + tile.x() * cellWidth(),
                    area.row() + area.rows() - 1 - tile.y(),
                    tile.characters(cells),
                    tile.ink(cells));
        }
    }

    /** Draws a menu in a thin box over the middle of the field. */
    private void dialog(MenuView menu) {
        List<String> labels =
                menu.rows().stream().map(row -> " " + row.cells().get(0) + " ").toList();
        String title = " " + menu.title() + " ";
        int width = Stream.concat(Stream.of(title), labels.stream())
                .mapToInt(GridBuilder::width)
                .max()
                .orElseThrow();
        int left = Math.max(0, centred(width + 2));
        int top = field.row() + (field.rows() - labels.size()) / 2;
        grid.write(left, top - 1, "┌" + title + "─".repeat(width - GridBuilder.width(title)) + "┐", Ink.PLAIN);
        for (int index = 0; index < labels.size(); index++) {
            grid.write(left, top + index, "│" + " ".repeat(width) + "│", Ink.PLAIN);
            String label = labels.get(index) + " ".repeat(width - GridBuilder.width(labels.get(index)));
            grid.write(left + 1, top + index, label, index == menu.selected() ? INVERSE : Ink.PLAIN);
            grid.target(new Area(left + 1, top + index, width, 1), new Gesture.Click(index, 0));
        }
        grid.write(left, top + labels.size(), "└" + "─".repeat(width) + "┘", Ink.PLAIN);
    }

    /** Returns the value that a look's text names: a figure, the outcome, or else the key of an action. */
    private Optional<String> value(String name) {
        return switch (name) {
            case "score" -> Optional.of("" + state.score());
            case "level" -> Optional.of("" + state.level());
            case "speed" -> Optional.of(Figures.rowTime(state).replace(" ", ""));
            case "outcome" -> well.banner().map(Well.Banner::text);
            default ->
                Names.constant(Action.class, name)
                        .flatMap(action -> keys.apply(action).stream().findFirst())
                        .map(key -> key.equals(Key.SPACE) ? texts.get("grid.space") : key.label());
        };
    }

    private int centred(int width) {
        return field.column() + (field.columns() - width) / 2;
    }

    private int cellWidth() {
        return cells.block().length();
    }
}
