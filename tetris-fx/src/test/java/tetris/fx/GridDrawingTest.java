package tetris.fx;

import static org.assertj.core.api.Assertions.assertThat;
import static tetris.fx.TestWindow.onFx;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tetris.frontend.App;
import tetris.frontend.input.Device;
import tetris.frontend.input.Gesture;
import tetris.frontend.view.CharGrid;
import tetris.frontend.view.Scene;
import tetris.fx.draw.Renderer;

/** The window draws the kit's grid of characters as a terminal would. */
class GridDrawingTest {
    @TempDir
    Path home;

    private Scene scene(String game) {
        return new App(TestWindow.world(Device.WINDOW, home), TestWindow.play("--seed 3 --rules " + game), 0)
                .scene(0)
                .orElseThrow();
    }

    private static List<ImageView> sprites(Renderer renderer) {
        return renderer.root().getChildrenUnmodifiable().stream()
                .flatMap(layer -> ((Parent) layer).getChildrenUnmodifiable().stream())
                .filter(ImageView.class::isInstance)
                .map(ImageView.class::cast)
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"console", "coursework", "vt100", "tiny", "curses"})
    void everyCellIsInItsPlaceAndSolidOnesAreTheirColourToTheEdge(String game) {
        Scene scene = scene(game);
        List<CharGrid.Cell> cells = scene.grid().orElseThrow().cells();
        TestWindow.runOnFx(() -> {
            Renderer renderer = new Renderer();
            renderer.show(scene, 1279, 701, 1.5);
            List<ImageView> sprites = sprites(renderer);
            assertThat(sprites).hasSameSizeAs(cells);
            CharGrid.Cell first = cells.get(0);
            ImageView origin = sprites.get(0);
            double width = origin.getImage().getWidth() / CharGrid.width(first.character());
            double height = origin.getImage().getHeight();
            assertThat(height / width).isBetween(2.0, 2.2);
            for (int i = 0; i < cells.size(); i++) {
                CharGrid.Cell cell = cells.get(i);
                assertThat(sprites.get(i).getX()).isEqualTo(origin.getX() + (cell.column() - first.column()) * width);
                assertThat(sprites.get(i).getY()).isEqualTo(origin.getY() + (cell.row() - first.row()) * height);
                if (cell.character() == CharGrid.SOLID) {
                    Image image = sprites.get(i).getImage();
                    assertThat(List.of(
                                    image.getPixelReader().getArgb(0, 0),
                                    image.getPixelReader().getArgb((int) width - 1, (int) height - 1)))
                            .containsOnly(0xFF000000 | cell.ink().foreground().rgb());
                }
            }
        });
    }

    @Test
    void aClickOnANumberedChoiceChoosesIt() {
        Scene scene = scene("console");
        List<Integer> characters = scene.grid().orElseThrow().cells().stream()
                .map(CharGrid.Cell::character)
                .toList();
        Optional<Gesture> click = onFx(() -> {
            Renderer renderer = new Renderer();
            renderer.show(scene, 1040, 760, 1);
            Node three = sprites(renderer).get(characters.indexOf((int) '3'));
            Bounds bounds = three.getBoundsInParent();
            return renderer.gestureAt(bounds.getCenterX(), bounds.getCenterY());
        });
        assertThat(click).hasValue(new Gesture.Click(2, 0));
    }
}
