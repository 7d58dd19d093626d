package tetris.fx;

import static javafx.scene.input.KeyCode.DOWN;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.ESCAPE;
import static javafx.scene.input.KeyCode.SPACE;
import static org.assertj.core.api.Assertions.assertThat;
import static tetris.fx.TestWindow.onFx;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.testfx.api.FxRobot;
import tetris.core.rules.Rules;
import tetris.frontend.App;
import tetris.frontend.Launch;
import tetris.frontend.input.Device;
import tetris.frontend.look.Look;
import tetris.frontend.view.Scene;
import tetris.fx.draw.Renderer;

/** Every kind of view draws, and fits its window. */
@Timeout(120)
class DrawingTest {
    @TempDir
    Path home;

    static Stream<String> games() {
        return Stream.concat(
                Rules.names().stream().map(rules -> "--rules " + rules),
                Look.NAMES.stream().map(look -> "--mode versus --look " + look));
    }

    @ParameterizedTest
    @MethodSource("games")
    void everyGameAndLookFitsTheSmallestWindow(String options) throws IOException {
        Files.writeString(home.resolve("window.properties"), "width = 1\nheight = 1");
        try (TestWindow window = new TestWindow(home, TestWindow.play("--seed 1 " + options))) {
            assertFits(window);
            window.tap(KeyCode.DIGIT1).after(1500).after(1500);
            assertThat(window.nodes()).anyMatch(ImageView.class::isInstance);
            assertFits(window);
            assertThat(window.tap(KeyCode.P).texts()).contains("Resume");
        }
    }

    @ParameterizedTest
    @CsvSource({"en, 480, 360, Game over", "zh-CN, 1920, 1080, 游戏结束", "zh-TW, 600, 1000, 遊戲結束"})
    void everyScreenFits(String language, int width, int height, String verdict) throws IOException {
        Files.writeString(home.resolve("settings.properties"), "language = " + language);
        try (TestWindow window = new TestWindow(home, TestWindow.play("--seed 1"))) {
            window.resize(width, height);
            assertThat(window.playToResults().texts()).contains(verdict);
            assertFits(window);
            assertFits(window.tap(DOWN, ENTER).after(1000));
            window.tap(ESCAPE, ESCAPE);
            Set<List<String>> screens = new HashSet<>(Set.of(window.texts()));
            for (int i = 0; i < 5; i++) {
                assertFits(window.tap(DOWN, ENTER).after(0));
                screens.add(window.texts());
                window.tap(ESCAPE);
            }
            assertThat(screens).hasSize(6);
            assertThat(onFx(window.stage::getTitle)).contains("Tetris");
        }
    }

    @Test
    void everySettingCanBeReached() {
        try (TestWindow window = new TestWindow(home, TestWindow.play("--seed 1"))) {
            window.resize(1280, 680);
            window.tap(ESCAPE, DOWN, DOWN, DOWN, ENTER);
            assertThat(window.texts()).contains("Repeat delay (DAS)").doesNotContain("Language");
            assertThat(window.tap(KeyCode.END).texts()).contains("Language");
            assertFits(window);
        }
    }

    /** Only what changed is drawn again, which must leave the picture that drawing everything gives. */
    @Test
    void aFrameIsTheSameWhateverCameBefore() {
        try (TestWindow window = new TestWindow(home, TestWindow.play("--seed 1"))) {
            window.after(1500).tap(SPACE, KeyCode.C, KeyCode.LEFT, SPACE).after(50);
            int[] patched = argb(window.pixels());
            window.resize(1300, 900);
            window.resize(1040, 760);
            assertThat(argb(window.pixels())).isEqualTo(patched);
        }
    }

    /** A snapshot paints everything, where the screen is painted only in the parts that JavaFX thinks have changed. */
    @Test
    void theCountdownLeavesNothingOnTheScreen() {
        try (TestWindow window = new TestWindow(home, TestWindow.play("--seed 1"))) {
            window.resize(1040, 760);
            assertThat(stalePixels(window.after(1000))).isZero();
            assertThat(stalePixels(window.after(600))).isZero();
        }
    }

    @Test
    void aReviewFitsBesideItsWell() {
        try (TestWindow window = new TestWindow(home, TestWindow.play("--seed 1"))) {
            window.resize(480, 360);
            window.playToResults().tap(KeyCode.V).after(100).after(100);
            assertThat(window.texts()).anyMatch(text -> text.startsWith("Cost of each piece"));
            assertFits(window);
        }
    }

    @Test
    void aReviewsRowsAndGraphAnswerTheMouse() {
        try (TestWindow window = new TestWindow(home, TestWindow.play("--seed 1"))) {
            window.playToResults().tap(KeyCode.V).after(100).after(100);
            String row = window.texts().stream()
                    .filter(text -> text.matches("Piece \\d+, .*"))
                    .toList()
                    .get(2);
            FxRobot robot = new FxRobot();
            robot.clickOn(window.at(row));
            assertThat(window.after(0).texts())
                    .anyMatch(text -> text.startsWith(row.substring(0, row.indexOf(',')) + " / "));
            robot.clickOn(window.at("1").add(0, -40));
            assertThat(window.after(0).texts()).anyMatch(text -> text.startsWith("Piece 1 / "));
        }
    }

    @Test
    void blocksLieOnWholePixelsOfADenseScreen() {
        Scene scene = new App(TestWindow.world(Device.WINDOW, home), Launch.TITLE, 0)
                .scene(0)
                .orElseThrow();
        List<Bounds> blocks = onFx(() -> {
            Renderer display = new Renderer();
            display.show(scene, 1279, 701, 1.5);
            return display.root().lookupAll("ImageView").stream()
                    .map(node -> node.localToScene(node.getLayoutBounds()))
                    .toList();
        });
        assertThat(blocks)
                .isNotEmpty()
                .flatMap(Bounds::getMinX, Bounds::getMaxX, Bounds::getMinY, Bounds::getMaxY)
                .allSatisfy(edge -> assertThat(Math.abs(Math.IEEEremainder(1.5 * (double) edge, 1)))
                        .isLessThan(0.001));
    }

    /** Every text and block is inside the window, and no text runs into another. */
    private static void assertFits(TestWindow window) {
        Bounds inside = onFx(() -> new BoundingBox(
                0,
                0,
                window.stage.getScene().getWidth(),
                window.stage.getScene().getHeight()));
        List<Node> nodes = window.nodes();
        TestWindow.runOnFx(() -> {
            List<Node> texts = nodes.stream().filter(Text.class::isInstance).toList();
            for (Node node : nodes) {
                if (node instanceof Text || node instanceof ImageView) {
                    assertThat(inside.contains(ink(node)))
                            .as("%s is inside", node)
                            .isTrue();
                }
            }
            for (Node text : texts) {
                assertThat(texts)
                        .filteredOn(other -> ink(other).intersects(ink(text)))
                        .containsExactly(text);
            }
        });
    }

    /** A line's bounds take in the space that its font leaves above and below. */
    private static Bounds ink(Node node) {
        Bounds bounds = node.getBoundsInParent();
        double margin =
                node instanceof Text text ? Math.min(0.4 * text.getFont().getSize(), bounds.getHeight() / 2) : 0;
        return new BoundingBox(
                bounds.getMinX(), bounds.getMinY() + margin, bounds.getWidth(), bounds.getHeight() - 2 * margin);
    }

    /** Gradients round differently when painted in parts, so a slight difference does not count. */
    private static long stalePixels(TestWindow window) {
        int[] screen = argb(window.screen());
        int[] whole = argb(window.pixels());
        return IntStream.range(0, whole.length)
                .filter(i -> Math.abs((screen[i] & 0xFF) - (whole[i] & 0xFF)) > 16)
                .count();
    }

    private static int[] argb(Image image) {
        int width = (int) image.getWidth();
        int[] pixels = new int[width * (int) image.getHeight()];
        image.getPixelReader()
                .getPixels(0, 0, width, (int) image.getHeight(), PixelFormat.getIntArgbInstance(), pixels, 0, width);
        return pixels;
    }
}
