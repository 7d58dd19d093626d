package tetris.fx;

import static org.assertj.core.api.Assertions.assertThat;
import static tetris.fx.TestWindow.runOnFx;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import tetris.frontend.Launch;

/** Finding a game and looking after replays, with no key but those that type a name. */
@Timeout(120)
class MenusByMouseTest {
    @TempDir
    Path home;

    private static void click(TestWindow window, String... texts) {
        runOnFx(window.stage::requestFocus);
        FxRobot robot = new FxRobot().targetWindow(window.stage);
        for (String text : texts) {
            robot.clickOn(window.at(text));
        }
    }

    @Test
    void aGameIsChosenAndStarted() throws IOException {
        try (TestWindow window = new TestWindow(home, Launch.TITLE)) {
            click(window, "DIG", "NES", "SPRINT", "SPRINT", "100 lines", "START");
        }
        assertThat(Files.readString(home.resolve("last-game.properties")).lines())
                .contains("rules = nes", "mode = sprint", "lines = 100");
    }

    @Test
    void aReplayIsFilteredNamedAndDeleted() throws IOException {
        Path replay = Files.copy(
                Path.of("../tetris-frontend/src/test/resources/reviews/won-sprint.replay"),
                Files.createDirectories(home.resolve("replays")).resolve("won.replay"));
        try (TestWindow window = new TestWindow(home, Launch.TITLE)) {
            click(window, "Replays", "Result: all");
            assertThat(window.texts()).contains("Result: won");
            click(window, "Name");
            new FxRobot().targetWindow(window.stage).write("7");
            click(window, "Accept");
            assertThat(window.texts()).contains("7");
            click(window, "Delete", "Delete it for good");
        }
        assertThat(replay).doesNotExist();
    }
}
