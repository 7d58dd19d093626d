package tetris.fx;

import static javafx.scene.input.KeyCode.CONTROL;
import static javafx.scene.input.KeyCode.DOWN;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.ESCAPE;
import static javafx.scene.input.KeyCode.F11;
import static javafx.scene.input.KeyCode.LEFT;
import static javafx.scene.input.KeyCode.RIGHT;
import static javafx.scene.input.KeyCode.SPACE;
import static javafx.scene.input.KeyCode.V;
import static javafx.scene.input.KeyEvent.KEY_PRESSED;
import static javafx.scene.input.KeyEvent.KEY_RELEASED;
import static org.assertj.core.api.Assertions.assertThat;
import static tetris.fx.TestWindow.onFx;
import static tetris.fx.TestWindow.runOnFx;

import com.sun.javafx.stage.WindowHelper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javafx.event.Event;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Pane;
import javafx.scene.paint.Color;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.testfx.api.FxRobot;
import org.testfx.util.WaitForAsyncUtils;
import tetris.core.GameState;
import tetris.core.format.Replay;
import tetris.frontend.Home;
import tetris.frontend.Launch;
import tetris.frontend.view.Sound;

/** Keys, the mouse and the window, as a player uses them. */
@Timeout(120)
class DesktopTest {
    private static final String PRACTICE = "--mode practice --seed 1 --queue TOI";
    private static final int COUNTDOWN = 1500;

    @TempDir
    Path home;

    @Test
    void keysMoveThePieceAndThePixelsShowIt() {
        try (TestWindow window = practice()) {
            Bounds block = lastBlock(window);
            double cell = block.getWidth();
            assertThat(colour(window.pixels(), block, 0).getHue()).isBetween(270.0, 290.0);

            robot(window).type(LEFT, 3);

            Image moved = window.pixels();
            assertThat(colour(moved, block, -3 * cell).getHue()).isBetween(270.0, 290.0);
            assertThat(colour(moved, block, -3 * cell).getBrightness()).isGreaterThan(0.7);
            assertThat(colour(moved, block, 0).getBrightness()).isLessThan(0.2);
            assertThat(window.sounds).contains(Sound.SHIFT);
        }
    }

    @Test
    void theSystemsKeyRepeatPlaysNoMoves() throws IOException {
        try (TestWindow window = practice()) {
            for (int i = 0; i < 31; i++) {
                window.after(30).key(KEY_PRESSED, SPACE, " ");
            }
            window.key(KEY_RELEASED, SPACE, " ");
        }
        assertThat(keptGame().pieces()).isEqualTo(1);
    }

    /** JavaFX knows the place of a Cyrillic key only when a Latin layout is installed too. */
    @ParameterizedTest
    @CsvSource({"C, c", "C, с", "UNDEFINED, с", "UNDEFINED, С"})
    void aKeyPlaysByItsPlace(KeyCode code, String text) throws IOException {
        try (TestWindow window = practice()) {
            window.key(KEY_PRESSED, code, text);
            window.key(KEY_RELEASED, KeyCode.C, "C");
            window.tap(SPACE);
            window.key(KEY_PRESSED, code, text);
        }
        assertThat(keptGame().hold().orElseThrow().block().letter()).isEqualTo('I');
    }

    @Test
    void losingFocusPausesAndLetsGoOfEveryKey() {
        try (TestWindow window = practice()) {
            double height = lastBlock(window).getMinY();
            window.key(KEY_PRESSED, RIGHT, "");
            double across = lastBlock(window).getMinX();

            // Monocle has no window manager to take the focus away.
            runOnFx(() -> WindowHelper.setFocused(window.stage, true));
            runOnFx(() -> WindowHelper.setFocused(window.stage, false));
            assertThat(window.texts()).contains("Paused");

            window.tap(ENTER).after(COUNTDOWN).after(1000);
            assertThat(window.texts()).doesNotContain("Paused");
            assertThat(lastBlock(window).getMinX()).isEqualTo(across);
            assertThat(lastBlock(window).getMinY()).isEqualTo(height);
        }
    }

    @Test
    void aWindowThatOpensWithItsTitleOffTheScreenIsBroughtBack() throws TimeoutException {
        Stage stage = onFx(() -> {
            Stage opening = new Stage();
            new WindowSize(Home.in(home)).restore(opening, new Pane());
            opening.setY(-8);
            return opening;
        });
        try {
            WaitForAsyncUtils.waitFor(60, TimeUnit.SECONDS, () -> onFx(stage::getY) != -8);
            assertThat(onFx(stage::getY)).isNotNegative();
        } finally {
            runOnFx(stage::close);
        }
    }

    @Test
    void closingTheWindowKeepsTheGameAndTheSize() {
        try (TestWindow window = new TestWindow(home, TestWindow.play("--seed 1"))) {
            window.after(COUNTDOWN).tap(SPACE).resize(700, 500);
            runOnFx(window.stage::close);
        }
        try (TestWindow window = new TestWindow(home, Launch.TITLE)) {
            assertThat(window.texts()).contains("CONTINUE");
            assertThat(window.pixels().getWidth()).isEqualTo(700);
            assertThat(window.pixels().getHeight()).isEqualTo(500);
        }
    }

    @Test
    void f11FillsTheScreenAndEscStillPauses() {
        try (TestWindow window = practice()) {
            robot(window).type(F11, ESCAPE);
            assertThat(onFx(window.stage::isFullScreen)).isTrue();
            assertThat(window.texts()).contains("Paused");
            robot(window).type(F11);
            assertThat(onFx(window.stage::isFullScreen)).isFalse();
        }
    }

    @Test
    void f11PlaysIfItIsBound() throws IOException {
        Files.writeString(home.resolve("settings.properties"), "keys.hard = F11");
        try (TestWindow window = practice()) {
            assertThat(onFx(window.tap(F11).stage::isFullScreen)).isFalse();
        }
        assertThat(keptGame().pieces()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"C, 0", "Alt, 1"})
    void altSpaceIsTheSystemsUnlessAltIsBound(String holdKey, int pieces) throws IOException {
        Files.writeString(home.resolve("settings.properties"), "keys.hold = " + holdKey);
        try (TestWindow window = practice()) {
            window.tap(SPACE).fire(stroke(SPACE, " ", true));
        }
        assertThat(keptGame().pieces()).isEqualTo(1 + pieces);
    }

    @Test
    void aTextFieldTakesTheCharactersThatWereTyped() {
        try (TestWindow window = practice()) {
            window.tap(SPACE, ESCAPE, KeyCode.UP, KeyCode.UP, ENTER);
            robot(window).clickOn(window.at("Choose a game"));
            robot(window).clickOn(window.at("Board"));
            window.fire(stroke(KeyCode.DIGIT3, "#", false));
            window.fire(stroke(KeyCode.MINUS, "_", false));
            window.fire(stroke(SPACE, " ", false));
            window.fire(stroke(V, "v", false));
            window.fire(stroke(KeyCode.Q, "@", true));
            window.fire(stroke(KeyCode.UNDEFINED, "é", false));
            assertThat(window.texts()).contains("> #_ v@é_");
        }
    }

    @Test
    void menusWorkByMouse() throws IOException {
        try (TestWindow window = new TestWindow(home, Launch.TITLE)) {
            FxRobot robot = robot(window);
            robot.clickOn(window.at("Settings"));
            robot.moveTo(window.at("Ghost"));
            assertThat(window.texts()).anyMatch(text -> text.startsWith("Shows where the piece will land"));
            runOnFx(() -> Event.fireEvent(window.stage.getScene(), wheelDown()));
            assertThat(window.texts()).anyMatch(text -> text.startsWith("Marks the empty cells"));
            robot.clickOn(window.at("Ghost"));
            robot.clickOn(window.at("Back"));
            robot.clickOn(window.at("Quit"));
            assertThat(onFx(window.stage::isShowing)).isFalse();
        }
        assertThat(Files.readString(home.resolve("settings.properties"))).contains("ghost = off");
    }

    @Test
    void theTimelineSeeks() {
        try (TestWindow window = new TestWindow(home, TestWindow.play("--seed 1"))) {
            window.playToResults().tap(DOWN, ENTER, SPACE);
            Point2D status = window.at(status(window));
            assertThat(status(window)).contains("piece 0 /");

            robot(window).clickOn(status.subtract(0, 30));

            assertThat(status(window)).containsPattern("piece [4-7] /");
        }
    }

    @Test
    void aBoardIsCopiedAndPasted() {
        try (TestWindow window = practice()) {
            runOnFx(() -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, "")));
            window.tap(SPACE, ESCAPE);
            robot(window).clickOn(window.at("Board as fumen"));
            String fumen = onFx(() -> Clipboard.getSystemClipboard().getString());
            assertThat(fumen).startsWith("v115@");

            window.tap(ESCAPE);
            robot(window).clickOn(window.at("Main menu"));
            robot(window).clickOn(window.at("Choose a game"));
            robot(window).clickOn(window.at("Board"));
            robot(window).push(CONTROL, V);

            assertThat(window.texts()).anyMatch(text -> text.contains(fumen));
        }
    }

    private TestWindow practice() {
        return new TestWindow(home, TestWindow.play(PRACTICE)).after(COUNTDOWN);
    }

    /** As on Windows, only the second event has the text. */
    private static KeyEvent[] stroke(KeyCode code, String text, boolean alt) {
        return new KeyEvent[] {
            new KeyEvent(KEY_PRESSED, "", "", code, false, false, alt, false),
            new KeyEvent(KeyEvent.KEY_TYPED, text, "", KeyCode.UNDEFINED, false, false, alt, false),
            new KeyEvent(KEY_RELEASED, "", "", code, false, false, alt, false)
        };
    }

    private static FxRobot robot(TestWindow window) {
        runOnFx(window.stage::requestFocus);
        return new FxRobot().targetWindow(window.stage);
    }

    private static ScrollEvent wheelDown() {
        return new ScrollEvent(
                ScrollEvent.SCROLL,
                0,
                0,
                0,
                0,
                false,
                false,
                false,
                false,
                false,
                false,
                0,
                -40,
                0,
                -40,
                null,
                0,
                null,
                0,
                0,
                null);
    }

    private static String status(TestWindow window) {
        return window.texts().stream()
                .filter(text -> text.contains("piece "))
                .findFirst()
                .orElseThrow();
    }

    /** The piece in play is drawn last. */
    private static Bounds lastBlock(TestWindow window) {
        List<Bounds> blocks = window.nodes().stream()
                .filter(ImageView.class::isInstance)
                .map(node -> onFx(() -> node.localToScene(node.getLayoutBounds())))
                .toList();
        return blocks.get(blocks.size() - 1);
    }

    private static Color colour(Image image, Bounds block, double across) {
        return image.getPixelReader().getColor((int) (block.getCenterX() + across), (int) block.getCenterY());
    }

    private GameState keptGame() throws IOException {
        return Replay.parse(Files.readString(TestWindow.replays(home).get(0))).verify();
    }
}
