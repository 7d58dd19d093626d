package tetris.fx.draw;

import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import javafx.scene.paint.Color;
import javafx.scene.paint.CycleMethod;
import javafx.scene.paint.Paint;
import javafx.scene.paint.RadialGradient;
import javafx.scene.paint.Stop;
import tetris.frontend.look.Cells;
import tetris.frontend.look.Colour;
import tetris.frontend.view.GameView;
import tetris.frontend.view.View;

/** The window's background: faint pieces behind the menus, and behind a game a skyline that changes with its stage. */
final class Backdrop {
    /** A faint piece: its position as fractions of the window's size, and its cells as x0, y0, x1, y1 and so on. */
    private record Decoration(char piece, double x, double y, List<Integer> cells) {}

    private static final List<Decoration> DECORATIONS = List.of(
            new Decoration('T', 0.03, 0.07, List.of(0, 0, 1, 0, 2, 0, 1, 1)),
            new Decoration('S', 0.10, 0.40, List.of(0, 0, 0, 1, 1, 1, 1, 2)),
            new Decoration('J', 0.02, 0.72, List.of(0, 0, 0, 1, 1, 1, 2, 1)),
            new Decoration('L', 0.88, 0.05, List.of(0, 0, 0, 1, 0, 2, 1, 2)),
            new Decoration('I', 0.94, 0.38, List.of(0, 0, 0, 1, 0, 2, 0, 3)),
            new Decoration('Z', 0.82, 0.76, List.of(0, 0, 1, 0, 1, 1, 2, 1)));

    /** The glow behind the menus, and behind games whose look has no backdrops. */
    private static final Color DEFAULT_GLOW = Color.web("#5260d4");

    private static final Color NIGHT = Color.web("#05060f");

    /** How many towers stand side by side in each row of a skyline. */
    private static final int TOWERS = 12;

    private final Theme theme;

    /** A game's backdrop is the same for thousands of frames, so it is painted once for each stage. */
    private List<DrawOp> scenery = List.of();

    private int sceneryStage = -1;

    Backdrop(Theme theme) {
        this.theme = theme;
    }

    void draw(DisplayList out, View view) {
        if (!theme.modern) {
            boolean console = theme.look.cells().style() == Cells.Style.GLINT;
            out.fill(theme.window, console ? Color.web("#26262c") : Color.BLACK);
        } else if (view instanceof GameView game) {
            scenery(game.wells().get(0).stage()).forEach(out::add);
        } else {
            out.fill(theme.window, glow(DEFAULT_GLOW));
            out.layer();
            DECORATIONS.forEach(decoration -> draw(out, decoration));
        }
    }

    private List<DrawOp> scenery(int stage) {
        if (stage != sceneryStage) {
            Optional<Color> colour = theme.look.flair().backdrop(stage).map(Theme::colour);
            DisplayList out = new DisplayList();
            out.fill(theme.window, glow(colour.orElse(DEFAULT_GLOW)));
            colour.ifPresent(lit -> {
                SplittableRandom random = new SplittableRandom(stage);
                skyline(out, random, 0.42, Theme.alpha(lit, 0.07));
                skyline(out, random, 0.24, Theme.alpha(NIGHT, 0.3));
            });
            scenery = out.layers.get(0);
            sceneryStage = stage;
        }
        return scenery;
    }

    /** Draws a row of towers, which are tallest at the window's edges: up to a share of its height. */
    private void skyline(DisplayList out, SplittableRandom random, double height, Color colour) {
        Box window = theme.window;
        double storey = 1.5 * theme.unit;
        for (int i = 0; i < TOWERS; i++) {
            double outward = Math.abs((2.0 * i + 1) / TOWERS - 1);
            double tall = height * window.height() * (0.3 + outward) * random.nextDouble(0.35, 1);
            Box strip = window.column(i * window.width() / TOWERS, window.width() / TOWERS);
            out.fill(strip.lastRow(storey * Math.ceil(tall / storey)), colour);
        }
    }

    private static Paint glow(Color colour) {
        return new RadialGradient(
                0,
                0,
                0.5,
                0.36,
                0.8,
                true,
                CycleMethod.NO_CYCLE,
                new Stop(0, NIGHT.interpolate(colour, 0.46)),
                new Stop(0.5, NIGHT.interpolate(colour, 0.25)),
                new Stop(1, NIGHT.interpolate(colour, 0.07)));
    }

    private void draw(DisplayList out, Decoration decoration) {
        double cell = Math.rint(theme.unit * 1.9);
        Colour colour = theme.look.cells().byPiece().get(0).get(Cells.PIECES.indexOf(decoration.piece));
        for (int i = 0; i < decoration.cells.size(); i += 2) {
            Box square = new Box(
                    Math.rint(decoration.x * theme.window.width()) + decoration.cells.get(i) * cell,
                    Math.rint(decoration.y * theme.window.height()) + decoration.cells.get(i + 1) * cell,
                    cell,
                    cell);
            out.fill(square.inset(Math.ceil(cell / 30)), Theme.alpha(Theme.colour(colour), 0.07), cell * 0.12);
        }
    }
}
