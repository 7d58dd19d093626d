package tetris.fx;

import static org.assertj.core.api.Assertions.assertThat;
import static tetris.fx.TestWindow.onFx;
import static tetris.fx.TestWindow.runOnFx;

import java.nio.file.Path;
import java.util.Comparator;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.image.ImageView;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import tetris.core.format.Fumen;

@Timeout(120)
class EditorByMouseTest {
    @Test
    void cellsAreDraggedOnErasedMirroredAndCopied(@TempDir Path home) {
        try (TestWindow window = new TestWindow(home, TestWindow.play("--mode practice"))) {
            runOnFx(window.stage::requestFocus);
            window.tap(KeyCode.E);
            // The lowest block that is drawn is the cursor, in the field's bottom left cell.
            Bounds cursor = window.nodes().stream()
                    .filter(ImageView.class::isInstance)
                    .map(node -> onFx(() -> node.localToScreen(node.getLayoutBounds())))
                    .filter(bounds -> bounds.getWidth() < 100)
                    .max(Comparator.comparingDouble(Bounds::getMinY))
                    .orElseThrow();
            Point2D first = new Point2D(cursor.getCenterX(), cursor.getCenterY());
            double cell = cursor.getWidth();
            new FxRobot()
                    .targetWindow(window.stage)
                    .drag(first)
                    .dropTo(first.add(4 * cell, 0))
                    .clickOn(first.add(cell, 0), MouseButton.SECONDARY)
                    .clickOn(window.at("4"))
                    .clickOn(first.add(0, -cell))
                    .clickOn(window.at("Mirror"))
                    .clickOn(window.at("Copy"));
            String copied = onFx(() -> Clipboard.getSystemClipboard().getString());
            assertThat(Fumen.decode(copied).board()).hasToString(".........J\n.....XXX.X\n");
        }
    }
}
