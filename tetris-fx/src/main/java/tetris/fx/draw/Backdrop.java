package tetris.fx.draw;

import java.util.List;
import javafx.scene.paint.Color;
import javafx.scene.paint.CycleMethod;
import javafx.scene.paint.Paint;
import javafx.scene.paint.RadialGradient;
import javafx.scene.paint.Stop;
import tetris.frontend.look.Cells;
import tetris.frontend.look.Colour;

/** The window's background, with faint pieces along its edges behind the menus. */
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

    static void draw(Theme theme, DisplayList out, boolean decorated) {
        boolean console = theme.look.cells().style() == Cells.Style.GLINT;
        out.fill(theme.window, theme.modern ? GLOW : console ? Color.web("#26262c") : Color.BLACK);
        if (decorated && theme.modern) {
            out.layer();
            DECORATIONS.forEach(decoration -> draw(theme, out, decoration));
        }
    }

    private static void draw(Theme theme, DisplayList out, Decoration decoration) {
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
