package tetris.fx.draw;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import javafx.geometry.HPos;
import javafx.scene.paint.Color;
import javafx.scene.paint.Paint;
import javafx.scene.text.Font;
import tetris.frontend.input.Gesture;

/** One frame as the painters describe it: drawing operations in layers, back to front, and the areas that can be clicked. */
final class DisplayList {
    /**
     * An area that can be clicked.
     *
     * @param gesture what a click means, given how far across the box it is, from 0 to 1
     */
    record Target(Box box, DoubleFunction<Gesture> gesture) {}

    final List<List<DrawOp>> layers = new ArrayList<>();
    final List<Target> targets = new ArrayList<>();

    /** The cells that the mouse paints on, in the editor. */
    Optional<FieldGrid> paintable = Optional.empty();

    private List<DrawOp> ops = new ArrayList<>();

    DisplayList() {
        layers.add(ops);
    }

    /** Starts a layer. Keep what changes often apart from what stays, since the renderer compares layer by layer. */
    void layer() {
        ops = new ArrayList<>();
        layers.add(ops);
    }

    void add(DrawOp op) {
        ops.add(op);
    }

    void fill(Box box, Paint paint) {
        fill(box, paint, 0);
    }

    void fill(Box box, Paint paint, double radius) {
        add(new DrawOp.Fill(box.snapped(), paint, radius));
    }

    void outline(Box box, Paint paint, double radius, double thickness) {
        add(new DrawOp.Outline(box.snapped(), paint, radius, Math.max(1, Math.rint(thickness))));
    }

    void text(String text, Box box, HPos side, Font font, Color colour) {
        if (!text.isEmpty() && box.width() > 0) {
            add(new DrawOp.Label(text, box, side, font, colour));
        }
    }

    /** Makes a box clickable. Where boxes overlap, the last one added gets the click. */
    void target(Box box, Gesture gesture) {
        targets.add(new Target(box, across -> gesture));
    }
}
