package tetris.fx.draw;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;
import tetris.frontend.look.Cells;
import tetris.frontend.look.Colour;
import tetris.frontend.look.Look;
import tetris.frontend.view.Tone;

/** A look's colours and type in a window of one size. */
final class Theme {
    static final Color TEXT = Color.web("#eef1f8");
    static final Color MUTED = Color.web("#98a2bd");
    static final Color GOOD = Color.web("#5fe3a1");
    static final Color BAD = Color.web("#ff6b76");
    static final Color GOLD = Color.web("#ffd257");

    /** Every screen is laid out to fit in this many units. */
    private static final double UNITS_ACROSS = 42;

    private static final double UNITS_DOWN = 30;
    private static final double LEGIBLE = 7;
    private static final int MOST_WIDTHS = 2000;

    /** All have digits of one width, so that a running clock stands still. */
    private static final List<String> SANS = List.of("Segoe UI", "Helvetica Neue", "Noto Sans", "Noto Sans CJK SC");

    private static final List<String> MONO = List.of("Consolas", "Menlo", "DejaVu Sans Mono");

    final Look look;
    final Box window;

    /** The measure of all spacing and type outside the wells, in pixels. */
    final double unit;

    /** Whether it is a game of today, and not a console or a terminal of the past. */
    final boolean sleek;

    final Color accent;
    final Color card;
    final Color rim;
    final Color well;
    final Blocks blocks;

    private final String family;
    private final Map<Integer, Font> regular = new HashMap<>();
    private final Map<Integer, Font> bold = new HashMap<>();
    private final Map<Measured, Double> widths = new HashMap<>();

    private record Measured(String text, Font font) {}

    Theme(Look look, Box window) {
        this.look = look;
        this.window = window;
        unit = Math.max(1, Math.min(window.width() / UNITS_ACROSS, window.height() / UNITS_DOWN));
        sleek = look.cells().style() == Cells.Style.BEVELLED;
        accent = sleek ? Color.web("#4cc9f0") : colour(look.frame().colour());
        card = sleek ? Color.web("#0e1224") : Color.BLACK;
        rim = sleek ? Color.web("#353e6b") : Color.web("#4a4a4a");
        well = sleek ? Color.web("#070912") : Color.BLACK;
        List<String> installed = Font.getFamilies();
        family = (sleek ? SANS : MONO)
                .stream().filter(installed::contains).findFirst().orElse(sleek ? "System" : "Monospaced");
        blocks = new Blocks(this);
    }

    static Color colour(Colour colour) {
        return Color.rgb(colour.rgb() >> 16, colour.rgb() >> 8 & 0xFF, colour.rgb() & 0xFF);
    }

    static Color colour(Tone tone) {
        return switch (tone) {
            case PLAIN -> TEXT;
            case GOOD -> GOOD;
            case BAD -> BAD;
        };
    }

    Font font(double size) {
        return regular.computeIfAbsent(pixels(size), whole -> Font.font(family, whole));
    }

    Font bold(double size) {
        return bold.computeIfAbsent(pixels(size), whole -> Font.font(family, FontWeight.BOLD, whole));
    }

    /** Returns a small label as this theme writes it. */
    String caption(String label) {
        return sleek ? label.toUpperCase(Locale.ROOT) : label;
    }

    /** Returns a corner's radius; the past had none. */
    double radius(double size) {
        return sleek ? size : 0;
    }

    double width(String text, Font font) {
        if (widths.size() > MOST_WIDTHS) {
            widths.clear();
        }
        return widths.computeIfAbsent(new Measured(text, font), unknown -> {
            Text line = new Text(text);
            line.setFont(font);
            return line.getLayoutBounds().getWidth();
        });
    }

    /** Draws the plate that a group of things stands on. */
    void card(Pen pen, Box box) {
        pen.fill(box, card, radius(unit / 2));
        pen.outline(box, rim, radius(unit / 2), unit / 24);
    }

    /** Draws the highlight behind a chosen row. */
    void cursor(Pen pen, Box row) {
        pen.fill(row.inset(0, 1), Pen.faint(accent, 0.2), radius(0.3 * unit));
        pen.outline(row.inset(0, 1), Pen.faint(accent, 0.85), radius(0.3 * unit), unit / 20);
    }

    /** Tiny type takes a little more than its share, to stay legible. */
    private static int pixels(double size) {
        return (int) Math.max(1, Math.round(Math.max(size, Math.min(LEGIBLE, 1.3 * size))));
    }
}
