package tetris.fx;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Cursor;
import javafx.scene.Scene;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import tetris.frontend.input.Gesture;
import tetris.fx.draw.Renderer;

/** Turns JavaFX's mouse events into the kit's gestures. */
final class Mouse {
    /** What one notch of a wheel scrolls, in points. A touchpad sends it in small parts. */
    private static final double NOTCH = 32;

    private final Renderer renderer;
    private final Consumer<Gesture> kit;
    private double scrolled;

    private Mouse(Renderer renderer, Consumer<Gesture> kit) {
        this.renderer = renderer;
        this.kit = kit;
    }

    static void listen(Scene scene, Renderer renderer, Consumer<Gesture> kit) {
        Mouse mouse = new Mouse(renderer, kit);
        scene.setOnMouseMoved(event -> {
            Optional<Gesture> under = mouse.under(event);
            scene.setCursor(under.isPresent() ? Cursor.HAND : Cursor.DEFAULT);
            if (under.isPresent() && under.get() instanceof Gesture.Click click) {
                kit.accept(new Gesture.Point(click.row()));
            }
        });
        scene.setOnMousePressed(event -> {
            if (event.getButton() == MouseButton.PRIMARY) {
                mouse.under(event).ifPresent(kit);
            }
        });
        scene.setOnMouseDragged(event ->
                mouse.under(event).filter(Gesture.Seek.class::isInstance).ifPresent(kit));
        scene.setOnScroll(mouse::scroll);
    }

    private Optional<Gesture> under(MouseEvent event) {
        return renderer.gestureAt(event.getSceneX(), event.getSceneY());
    }

    private void scroll(ScrollEvent event) {
        scrolled -= event.getDeltaY();
        if (Math.abs(scrolled) >= NOTCH) {
            renderer.wheel((int) Math.signum(scrolled)).ifPresent(kit);
            scrolled = 0;
        }
    }
}
