package tetris.fx.draw;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javafx.scene.paint.Color;
import javafx.scene.paint.CycleMethod;
import javafx.scene.paint.LinearGradient;
import javafx.scene.paint.Paint;
import javafx.scene.paint.Stop;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;
import tetris.frontend.look.Colour;
import tetris.frontend.look.Look;
import tetris.frontend.view.Tone;

/** A look's colours and fonts in a window of one size. */
final class Theme {
    static final Color TEXT = Color.web("#eef1f8");
    static final Color MUTED = Color.web("#98a2bd");
    static final Color GOOD = Color.web("#5fe3a1");
    static final Color BAD = Color.web("#ff6b76");
    static final Color GOLD = Color.web("#ffd257");

    /** The face of a button or a key. */
    static final Color BUTTON = alpha(Color.WHITE, 0.11);

    /** Every screen is laid out to fit in this many units. */
    private static final double UNITS_ACROSS = 42;

    private static final double UNITS_DOWN = 30;
    private static final double MIN_LEGIBLE_SIZE = 7;
    private static final int MAX_CACHED_WIDTHS = 2000;

    /** These fonts have digits of one width, so that a running clock does not jitter. */
    private static final List<String> SANS = List.of("Segoe UI", "Helvetica Neue", "Noto Sans", "Noto Sans CJK SC");

    private static final List<String> MONO = List.of("Consolas", "Menlo", "DejaVu Sans Mono");

    final Look look;
    final Box window;

    /** The unit of all spacing and font sizes outside the wells, in pixels. */
    final double unit;

    /** Whether the look has gradients, rounded corners and a proportional font, unlike those of old consoles and terminals. */
    final boolean modern;

    final Color accent;
    final Color card;
    final Color rim;
    final Color well;
    final Blocks blocks;
    final Backdrop backdrop;

    private final String family;
    private final Map<Integer, Font> regular = new HashMap<>();
    private final Map<Integer, Font> bold = new HashMap<>();
    private final Map<Measured, Double> widths = new HashMap<>();

    private record Measured(String text, Font font) {}

    Theme(Look look, Box window) {
        this.look = look;
        this.window = window;
        unit = Math.max(1, Math.min(window.width() / UNITS_ACROSS, window.height() / UNITS_DOWN));
        modern = look.cells().style().isModern();
        accent = modern ? Color.web("#4cc9f0") : colour(look.frame().colour());
        card = modern ? Color.web("#0e1224") : Color.BLACK;
        rim = modern ? Color.web("#353e6b") : Color.web("#4a4a4a");
        well = modern ? Color.web("#070912") : Color.BLACK;
        List<String> installed = Font.getFamilies();
        family = (modern ? SANS : MONO)
                .stream().filter(installed::contains).findFirst().orElse(modern ? "System" : "Monospaced");
        blocks = new Blocks(this);
        backdrop = new Backdrop(this);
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

    /** Returns a paint that runs from one colour at a shape's top to another at its bottom. */
    static Paint gradient(Color top, Color bottom) {
        return new LinearGradient(0, 0, 0, 1, true, CycleMethod.NO_CYCLE, new Stop(0, top), new Stop(1, bottom));
    }

    /** Returns a paint that runs from one colour at a shape's left to another at its right. */
    static Paint sideways(Color left, Color right) {
        return new LinearGradient(0, 0, 1, 0, true, CycleMethod.NO_CYCLE, new Stop(0, left), new Stop(1, right));
    }

    /** Returns a colour with an opacity, which is clamped to the range from 0 to 1. */
    static Color alpha(Color colour, double opacity) {
        return new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), Math.max(0, Math.min(1, opacity)));
    }

    Font font(double size) {
        return regular.computeIfAbsent(pixels(size), whole -> Font.font(family, whole));
    }

    Font bold(double size) {
        return bold.computeIfAbsent(pixels(size), whole -> Font.font(family, FontWeight.BOLD, whole));
    }

    /** Returns a small label as this theme writes it. */
    String caption(String label) {
        return modern ? label.toUpperCase(Locale.ROOT) : label;
    }

    /** Returns a corner's radius, which is 0 unless the look is modern. */
    double radius(double size) {
        return modern ? size : 0;
    }

    double width(String text, Font font) {
        if (widths.size() > MAX_CACHED_WIDTHS) {
            widths.clear();
        }
        return widths.computeIfAbsent(new Measured(text, font), unknown -> {
            Text line = new Text(text);
            line.setFont(font);
            return line.getLayoutBounds().getWidth();
        });
    }

    /** Draws a card: the background and outline behind a group of things. */
    void card(DisplayList out, Box box) {
        out.fill(box, card, radius(unit / 2));
        out.outline(box, rim, radius(unit / 2), unit / 24);
    }

    /** Draws the highlight behind a chosen row. */
    void cursor(DisplayList out, Box row) {
        out.fill(row.inset(0, 1), alpha(accent, 0.2), radius(0.3 * unit));
        out.outline(row.inset(0, 1), alpha(accent, 0.85), radius(0.3 * unit), unit / 20);
    }

    /** Draws an arrowhead in the middle of a box, pointing left (-1) or right (1). */
    void arrow(DisplayList out, Box box, int direction, Color colour) {
        double tip = box.centreX() + direction * 0.12 * unit;
        double tail = box.centreX() - direction * 0.12 * unit;
        double y = box.centreY();
        out.add(new DrawOp.Stroke(List.of(tail, y - 0.24 * unit, tip, y, tail, y + 0.24 * unit), colour, 0.09 * unit));
    }

    /** Rounds a font size to whole pixels. Very small sizes grow by up to 30%, to stay legible. */
    private static int pixels(double size) {
        return (int) Math.max(1, Math.round(Math.max(size, Math.min(MIN_LEGIBLE_SIZE, 1.3 * size))));
    }
}
