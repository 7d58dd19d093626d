package tetris.fx;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Cursor;
import javafx.scene.Scene;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import tetris.core.board.Cell;
import tetris.frontend.input.Gesture;
import tetris.fx.draw.Renderer;

/** Turns JavaFX's mouse events into the kit's gestures. */
final class Mouse {
    /** What one notch of a wheel scrolls, in points. A touchpad sends it in small parts. */
    private static final double NOTCH = 32;

    private final Renderer renderer;
    private final Consumer<Gesture> kit;
    private double scrolled;
    private Optional<Cell> painted = Optional.empty();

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
            Optional<Gesture> under = mouse.under(event);
            if (event.getButton() == MouseButton.PRIMARY && under.isPresent()) {
                kit.accept(under.get());
            } else {
                mouse.paint(event, false);
            }
        });
        scene.setOnMouseDragged(event -> {
            mouse.under(event).filter(Gesture.Seek.class::isInstance).ifPresent(kit);
            mouse.paint(event, true);
        });
        // The last move of a quick drag may be reported only with the release.
        scene.setOnMouseReleased(event -> mouse.paint(event, true));
        scene.setOnScroll(mouse::scroll);
    }

    private Optional<Gesture> under(MouseEvent event) {
        return renderer.gestureAt(event.getSceneX(), event.getSceneY());
    }

    /** A drag within one cell paints nothing new, and so is not sent. */
    private void paint(MouseEvent event, boolean dragged) {
        Optional<Cell> cell = renderer.cellAt(event.getSceneX(), event.getSceneY());
        if (cell.isPresent() && !(dragged && cell.equals(painted))) {
            kit.accept(new Gesture.Paint(cell.get().x(), cell.get().y(), event.isSecondaryButtonDown(), dragged));
        }
        painted = cell;
    }

    private void scroll(ScrollEvent event) {
        scrolled -= event.getDeltaY();
        if (Math.abs(scrolled) >= NOTCH) {
            renderer.wheel((int) Math.signum(scrolled)).ifPresent(kit);
            scrolled = 0;
        }
    }
}
