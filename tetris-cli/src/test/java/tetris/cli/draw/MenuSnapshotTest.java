package tetris.cli.draw;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tetris.frontend.text.Language;
import tetris.frontend.view.MenuView;

/** The title and the menus under it. After a wanted change, run the tests with -Dsnapshots=update and read the difference. */
class MenuSnapshotTest {
    @TempDir
    Path home;

    @Test
    void aLongSentenceOfHelpIsShownToItsEnd() throws IOException {
        Files.writeString(
                Files.createDirectories(home.resolve("replays")).resolve("a-sprint-whose-score-was-edited.replay"),
                Files.readString(Path.of("../tetris-frontend/src/test/resources/reviews/won-sprint.replay"))
                        .replaceFirst("result.score.*", "result.score = 1234567"));
        Sitting list = new Sitting(home, Language.ENGLISH, "").play("Right Down Down Down Down Down Enter");
        String help = ((MenuView) list.scene().view()).help();

        assertThat(help).hasSizeGreaterThan(80);
        assertThat(list.paint(80, 24).toString()).containsIgnoringWhitespaces(help);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            title          | 80 | 24 | ENGLISH             | Down Down
            title-zh       | 80 | 24 | SIMPLIFIED_CHINESE  | 2 Enter 2s Space q
            title-smallest | 40 | 12 | ENGLISH             | Down Down
            sprint         | 80 | 24 | ENGLISH             | 2
            versus         | 80 | 24 | ENGLISH             | 5 Down Down
            practice-zh    | 80 | 24 | TRADITIONAL_CHINESE | 6 Down
            network        | 80 | 24 | ENGLISH             | Right Down Enter
            replays        | 80 | 24 | ENGLISH             | Right Down Down Down Down Enter w
            delete         | 80 | 24 | ENGLISH             | Right Down Down Down Down Enter d
            """)
    void eachMenuLooksAsItShould(String name, int columns, int rows, Language language, String script)
            throws IOException {
        // Without its date, the replay is listed alike in every time zone.
        Files.writeString(
                Files.createDirectories(home.resolve("replays")).resolve("won.replay"),
                Files.readString(Path.of("../tetris-frontend/src/test/resources/reviews/won-sprint.replay"))
                        .replaceFirst("tag.date.*\\R", ""));
        Files.writeString(home.resolve("choices.properties"), "rules = srs-plus");
        String screen = new Sitting(home, language, "")
                .play(script)
                .paint(columns, rows)
                .toString();

        Path file = Path.of("src/test/resources/screens", "menu-" + name + ".txt");
        if ("update".equals(System.getProperty("snapshots"))) {
            Files.writeString(file, screen);
        }
        assertThat(screen).isEqualTo(Files.readString(file));
    }
}
