package tetris.frontend;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tetris.frontend.files.FileProblem;
import tetris.frontend.settings.Setting;
import tetris.frontend.settings.Settings;
import tetris.frontend.store.SettingsFile;
import tetris.frontend.view.Row;
import tetris.frontend.view.Tile;

/** What players have stored must open for ever. Each folder under {@code homes} is as a release wrote it: never edit one. */
class OldHomesTest {
    @TempDir
    Path home;

    @BeforeEach
    void copyTheFirst() throws IOException {
        copy(1, home);
    }

    static void copy(int number, Path home) throws IOException {
        Path original = Path.of("src/test/resources/homes/" + number);
        try (Stream<Path> files = Files.walk(original)) {
            for (Path file : files.skip(1).toList()) {
                Files.copy(file, home.resolve(original.relativize(file)));
            }
        }
    }

    @Test
    void everySettingHasItsStoredValue() throws IOException {
        checkSettings(home, 31);
    }

    static Settings checkSettings(Path home, int count) throws IOException {
        List<FileProblem> problems = new ArrayList<>();
        Settings settings = new SettingsFile(Home.in(home).settings(), Setting.all(), problems::add).load();
        assertThat(problems).isEmpty();
        Properties stored = new Properties();
        stored.load(new StringReader(Files.readString(Home.in(home).settings())));
        assertThat(Setting.all())
                .filteredOn(setting -> stored.containsKey(setting.key()))
                .hasSize(count)
                .allSatisfy(setting -> assertThat(settings.text(setting)).isEqualTo(stored.getProperty(setting.key())));
        return settings;
    }

    @Test
    void theGamesKeepTheirPlacesAndPlayAsRecorded() throws IOException {
        Driver game = Driver.title(home).choose("Scores");
        assertThat(game.menu().title()).contains("Guideline · Versus Medium");
        assertThat(game.tap("Enter End").game().wells())
                .map(well -> well.banner().orElseThrow().text())
                .containsExactly("You lose", "The bot wins");
        assertThat(game.tap("Esc Right").menu().title()).contains("Bars · Sprint 3");
        assertThat(game.menu().rows().get(0).cells()).startsWith("1", "0:01.234", "", "3");
        assertThat(game.tap("Enter End").figure("Time")).isEqualTo("0:01.234");
        assertThat(game.notices()).isEmpty();
    }

    @Test
    void theUnfinishedGameTheLastGameAndThePlayersRulesAreOffered() {
        Driver game = Driver.title(home);
        assertThat(game.menu().rows())
                .map(Row::cells)
                .startsWith(List.of("Continue", "NES · Sprint 40"), List.of("Play", "NES · Sprint 40"));
        assertThat(game.choose("Choose a game").tap("Left Left Left").menu().help())
                .isEqualTo("Every piece clears a row");
        assertThat(game.tap("Esc").choose("Continue").tiles(Tile.Kind.LOCKED)).hasSize(8);
        assertThat(game.figure("Level")).isEqualTo("9");
        assertThat(game.notices()).isEmpty();
    }
}
