package tetris.fx.draw;

import java.util.List;
import javafx.scene.paint.Color;
import javafx.scene.paint.CycleMethod;
import javafx.scene.paint.Paint;
import javafx.scene.paint.RadialGradient;
import javafx.scene.paint.Stop;
import tetris.frontend.look.Cells;
import tetris.frontend.look.Colour;

/** What lies behind everything. */
final class Backdrop {
    /** A piece that drifts at the window's edge: its place as shares of the window, and its cells as x and y in turn. */
    private record Drifter(char piece, double x, double y, List<Integer> cells) {}

    private static final List<Drifter> DRIFTERS = List.of(
            new Drifter('T', 0.03, 0.07, List.of(0, 0, 1, 0, 2, 0, 1, 1)),
            new Drifter('S', 0.10, 0.40, List.of(0, 0, 0, 1, 1, 1, 1, 2)),
            new Drifter('J', 0.02, 0.72, List.of(0, 0, 0, 1, 1, 1, 2, 1)),
            new Drifter('L', 0.88, 0.05, List.of(0, 0, 0, 1, 0, 2, 1, 2)),
            new Drifter('I', 0.94, 0.38, List.of(0, 0, 0, 1, 0, 2, 0, 3)),
            new Drifter('Z', 0.82, 0.76, List.of(0, 0, 1, 0, 1, 1, 2, 1)));

    private static final Paint GLOW = new RadialGradient(
            0,
            0,
            0.5,
            0.36,
            0.8,
            true,
            CycleMethod.NO_CYCLE,
            new Stop(0, Color.web("#29306a")),
            new Stop(0.5, Color.web("#181c40")),
            new Stop(1, Color.web("#0b0d1d")));

    private Backdrop() {}

    static void draw(Theme theme, Pen pen, boolean decorated) {
        boolean console = theme.look.cells().style() == Cells.Style.GLINT;
        pen.fill(theme.window, theme.sleek ? GLOW : console ? Color.web("#26262c") : Color.BLACK);
        if (decorated && theme.sleek) {
            pen.layer();
            DRIFTERS.forEach(drifter -> draw(theme, pen, drifter));
        }
    }

    private static void draw(Theme theme, Pen pen, Drifter drifter) {
        double cell = Math.rint(theme.unit * 1.9);
        Colour colour = theme.look.cells().byPiece().get(0).get(Cells.PIECES.indexOf(drifter.piece));
        for (int i = 0; i < drifter.cells.size(); i += 2) {
            Box square = new Box(
                    Math.rint(drifter.x * theme.window.width()) + drifter.cells.get(i) * cell,
                    Math.rint(drifter.y * theme.window.height()) + drifter.cells.get(i + 1) * cell,
                    cell,
                    cell);
            pen.fill(square.inset(Math.ceil(cell / 30)), Pen.faint(Theme.colour(colour), 0.07), cell * 0.12);
        }
    }
}
