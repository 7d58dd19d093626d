package tetris.fx.draw;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import javafx.geometry.HPos;
import javafx.scene.paint.Color;
import javafx.scene.paint.CycleMethod;
import javafx.scene.paint.LinearGradient;
import javafx.scene.paint.Paint;
import javafx.scene.paint.Stop;
import javafx.scene.text.Font;
import tetris.frontend.input.Gesture;

/** Collects one frame: its marks in layers, back to front, and the places that answer the mouse. */
final class Pen {
    /**
     * A place that answers the mouse.
     *
     * @param gesture what a click means, given how far across the box it is, from 0 to 1
     */
    record Target(Box box, DoubleFunction<Gesture> gesture) {}

    final List<List<Mark>> layers = new ArrayList<>();
    final List<Target> targets = new ArrayList<>();
    private List<Mark> marks = new ArrayList<>();

    Pen() {
        layers.add(marks);
    }

    /** Returns a paint that runs from one colour at a shape's top to another at its bottom. */
    static Paint fade(Color top, Color bottom) {
        return new LinearGradient(0, 0, 0, 1, true, CycleMethod.NO_CYCLE, new Stop(0, top), new Stop(1, bottom));
    }

    static Color faint(Color colour, double opacity) {
        return new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), Math.max(0, Math.min(1, opacity)));
    }

    /** Starts a layer. Marks that change together belong in one, apart from those that stay. */
    void layer() {
        marks = new ArrayList<>();
        layers.add(marks);
    }

    void add(Mark mark) {
        marks.add(mark);
    }

    void fill(Box box, Paint paint) {
        fill(box, paint, 0);
    }

    void fill(Box box, Paint paint, double radius) {
        add(new Mark.Fill(box.snapped(), paint, radius));
    }

    void outline(Box box, Paint paint, double radius, double thickness) {
        add(new Mark.Outline(box.snapped(), paint, radius, Math.max(1, Math.rint(thickness))));
    }

    void text(String text, Box box, HPos side, Font font, Color colour) {
        if (!text.isEmpty() && box.width() > 0) {
            add(new Mark.Label(text, box, side, font, colour));
        }
    }

    /** Makes a box answer a click. A later one covers an earlier. */
    void target(Box box, Gesture gesture) {
        targets.add(new Target(box, across -> gesture));
    }
}
