package tetris.cli.draw;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tetris.frontend.look.Ink;
import tetris.frontend.view.GameView;
import tetris.frontend.view.MenuView;
import tetris.frontend.view.ResultsView;
import tetris.frontend.view.Scene;
import tetris.frontend.view.Well;

/**
 * Draws a scene on a screen of a given size.
 *
 * @param coloured whether the terminal has colour
 */
public record Painter(int columns, int rows, boolean coloured) {
    private static final int MIN_COLUMNS = 40;
    private static final int MIN_ROWS = 12;

    /** Returns the screen, unless it is too small for the scene. */
    public Optional<Canvas> paint(Scene scene) {
        if (columns < MIN_COLUMNS || rows < MIN_ROWS) {
            return Optional.empty();
        }
        Optional<Canvas> screen = scene.grid()
                .flatMap(grid -> new GridPainter(grid, scene.hints(), coloured).paint(columns, rows))
                .or(() -> view(scene));
        screen.ifPresent(canvas -> notices(canvas, scene));
        return screen;
    }

    /** Returns what the mouse does on that screen, which is nothing outside the editor. */
    public Optional<MouseMap> mouseMap(Scene scene) {
        return editor(scene).map(EditorPainter.Painted::mouse);
    }

    private Optional<EditorPainter.Painted> editor(Scene scene) {
        return scene.view() instanceof GameView game && game.toolbox().isPresent()
                ? new EditorPainter(
                                brush(scene),
                                game.wells().get(0),
                                game.toolbox().get(),
                                scene.hints())
                        .paint(columns, rows)
                : Optional.empty();
    }

    private Optional<Canvas> view(Scene scene) {
        if (!(scene.view() instanceof GameView game)) {
            return Optional.of(page(scene));
        } else if (game.toolbox().isPresent()) {
            return editor(scene).map(EditorPainter.Painted::screen);
        }
        Optional<Canvas> screen = new GamePainter(brush(scene), game, scene.hints())
                .paint(columns, rows)
                .or(() -> new GamePainter(brush(scene), ownWells(game), scene.hints()).paint(columns, rows));
        scene.grid().filter(grid -> grid.essential().rows() > rows).ifPresent(grid -> {
            String advice = scene.texts().get("grid.short", grid.rows());
            screen.ifPresent(canvas -> canvas.lastBlankRow().ifPresent(y -> canvas.centred(y, advice, Inks.DIM)));
        });
        return screen;
    }

    /** A match that does not fit is played without the opponent's field, since over a network it cannot pause. */
    private static GameView ownWells(GameView game) {
        List<Well> own =
                game.wells().stream().filter(well -> well.owner().local()).toList();
        return own.isEmpty()
                ? game
                : new GameView(game.title(), own, game.dialog(), game.coveredHints(), game.timeline(), game.chart());
    }

    /** Returns a screen that says what size the scene needs. */
    public Canvas tooSmall(Scene scene) {
        int neededColumns = MIN_COLUMNS;
        int neededRows = MIN_ROWS;
        if (scene.view() instanceof GameView game) {
            GamePainter painter = new GamePainter(brush(scene), ownWells(game), List.of());
            neededColumns = Math.max(neededColumns, painter.minColumns());
            neededRows = Math.max(neededRows, painter.minRows());
        }
        String text = scene.texts().get("window.small", neededColumns, neededRows);
        List<String> lines = new ArrayList<>(TextWidth.wrapped(text, columns));
        scene.notices().forEach(notice -> lines.addAll(TextWidth.wrapped(notice, columns)));
        return Canvas.of(lines, Ink.PLAIN).within(columns, rows);
    }

    private Canvas page(Scene scene) {
        Canvas hints = HintPainter.lines(scene.hints(), columns);
        int room = rows - hints.height();
        Canvas page;
        if (scene.view() instanceof ResultsView results) {
            page = new ResultsPainter(brush(scene), results).page(columns, room);
        } else if (scene.view() instanceof MenuView menu) {
            page = new MenuPainter(brush(scene), menu).page(columns, room);
        } else {
            throw new AssertionError("unhandled view: " + scene.view());
        }
        Canvas screen = new Canvas(columns, rows);
        screen.draw(Math.max(0, (columns - page.width()) / 2), Math.max(0, (room - page.height()) / 2), page);
        screen.draw((columns - hints.width()) / 2, room, hints);
        return screen;
    }

    /** Notices go at the top of the screen, but at the bottom in a game, where they would hide the spawning piece. */
    private void notices(Canvas screen, Scene scene) {
        List<String> lines = new ArrayList<>();
        scene.notices()
                .forEach(notice ->
                        TextWidth.wrapped(notice, columns).stream().limit(3).forEach(lines::add));
        int top = scene.view() instanceof GameView ? rows - lines.size() : 0;
        for (int y = 0; y < lines.size(); y++) {
            screen.text(0, top + y, TextWidth.padded(lines.get(y), columns), Inks.ALERT.with(Ink.Weight.INVERSE));
        }
    }

    private Brush brush(Scene scene) {
        return new Brush(scene.look(), coloured);
    }
}
