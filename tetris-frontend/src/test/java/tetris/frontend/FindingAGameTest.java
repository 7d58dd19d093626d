package tetris.frontend;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tetris.frontend.input.Gesture;
import tetris.frontend.view.MenuView;
import tetris.frontend.view.Row;

/** The title and the menu of games. */
class FindingAGameTest {
    @TempDir
    Path home;

    private static List<String> row(Driver driver, String label) {
        return driver.menu().rows().stream()
                .map(Row::cells)
                .filter(cells -> cells.get(0).equals(label))
                .findFirst()
                .orElseThrow();
    }

    private static String value(Driver driver, String label) {
        return row(driver, label).get(1);
    }

    /** Clicks one of a row's options. */
    private static Driver click(Driver driver, String label, String option) {
        MenuView menu = driver.select(label).menu();
        Row.Options options =
                menu.rows().get(menu.selected()).detail(Row.Options.class).orElseThrow();
        int index = options.all().stream().map(Row.Option::label).toList().indexOf(option);
        assertThat(index).as(option).isNotNegative();
        return driver.send(new Gesture.Click(menu.selected(), index - options.chosen()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "--mode practice --queue I", "--rules nes --level 9", "--opponent human"})
    void sprintIsTwoKeysAwayWhateverWasPlayedLast(String last) {
        Driver.play(home, last).tap("Space").close();
        assertThat(Driver.title(home).tap("2 Enter").game().wells()).hasSize(1);
        assertThat(value(Driver.title(home), "Play")).endsWith("Sprint 40");
    }

    @Test
    void everyChoiceIsRememberedWithoutAGameAndNoneWipesAnother() {
        Driver menu = Driver.title(home).choose("Sprint");
        click(menu, "Goal", "100 lines").select("Start level").tap("Right Right");
        click(click(menu, "Mode", "Dig"), "Goal", "18 lines");
        click(click(click(menu, "Mode", "Versus"), "Opponent", "Hard"), "Rounds to win", "5");
        click(click(menu, "Mode", "Practice"), "Gravity", "On").choose("Queue").tap("s z Enter");
        menu.choose("Board").send(new Gesture.Paste("XXXXXX....")).tap("Enter");
        click(menu, "Game", "NES").select("Start level").tap("Right");
        click(menu, "Game", "C Coursework");
        assertThat(value(menu, "Queue")).contains("does not suit");
        menu.close();

        Driver later = Driver.title(home);
        assertThat(value(later, "Play")).isEqualTo("Guideline · Marathon");
        assertThat(value(later, "Sprint")).isEqualTo("100 lines");
        assertThat(value(later, "Dig")).isEqualTo("18 lines");
        assertThat(value(later.choose("Choose a game"), "Game")).isEqualTo("C Coursework");
        assertThat(value(click(later, "Game", "NES"), "Start level")).isEqualTo("1");
        click(later, "Game", "Guideline");
        assertThat(Stream.of("Mode", "Start level", "Gravity", "Queue", "Board").map(label -> value(later, label)))
                .containsExactly("Practice", "3", "On", "SZ", "1 rows");
        click(later, "Mode", "Versus");
        assertThat(List.of(value(later, "Opponent"), value(later, "Rounds to win")))
                .containsExactly("Hard", "5");
    }

    @Test
    void neitherACommandLineNorASecondCopyWipesAChoice() {
        Driver first = Driver.title(home).choose("Sprint");
        Driver second = Driver.title(home).choose("Dig");
        click(first, "Goal", "20 lines");
        click(second, "Goal", "100 lines");
        Driver.open(home, "--mode sprint --lines 3").close();

        Driver later = Driver.title(home);
        assertThat(List.of(value(later, "Sprint"), value(later, "Dig"))).containsExactly("20 lines", "100 lines");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"\\u12", "rules=gone\nmode=x\nlines.sprint=0\nlevel.guideline=99\nfirst-to=-1\nboard=?\nqueue=?"
            })
    void damagedChoicesGiveWayToTheDefaults(String text) throws IOException {
        Files.writeString(home.resolve("choices.properties"), text);
        Driver title = Driver.title(home);
        assertThat(value(title, "Sprint")).isEqualTo("40 lines");
        assertThat(title.tap("6 Enter").countdown().stack()).isEmpty();
    }

    @Test
    void theBestIsThatOfTheChosenGameAndGoal() throws IOException {
        Path replays = Files.createDirectories(home.resolve("replays"));
        Files.copy(Path.of("src/test/resources/reviews/won-sprint.replay"), replays.resolve("won.replay"));
        Driver.play(home, "--mode sprint").topOut();
        Driver title = Driver.title(home);
        assertThat(row(title, "Sprint")).containsExactly("Sprint", "40 lines");

        click(title.choose("Sprint"), "Game", "SRS+").tap("Esc");
        assertThat(row(title, "Sprint")).containsExactly("Sprint", "40 lines", "Best 0:17.952");

        click(title.choose("Sprint"), "Goal", "20 lines").tap("Esc");
        assertThat(row(title, "Sprint")).containsExactly("Sprint", "20 lines");
    }

    @Test
    void aPlayersRuleFileHasADisplayName() throws IOException {
        Files.writeString(
                Files.createDirectories(home.resolve("rules")).resolve("my_wide-game.properties"), "base = nes");
        Driver game = click(Driver.title(home).choose("Marathon"), "Game", "My wide game");
        assertThat(value(game.tap("Enter q"), "Play")).isEqualTo("My wide game · Marathon");
    }

    @Test
    void theRowCalledQuitDoesWhatQDoes() {
        for (UnaryOperator<Driver> quit :
                List.<UnaryOperator<Driver>>of(driver -> driver.tap("q"), driver -> driver.choose("Quit"))) {
            Driver paused = Driver.title(home).choose("Play").countdown().tap("Esc");
            assertThat(quit.apply(paused).menu().title()).isEqualTo("Tetris");
            Driver results = paused.choose("Play").countdown().topOut();
            assertThat(quit.apply(results).menu().title()).isEqualTo("Tetris");
            assertThat(quit.apply(results).hasLeft()).isTrue();
            assertThat(quit.apply(Driver.play(home, "").tap("Esc")).hasLeft()).isTrue();
        }
    }

    @Test
    void theOnlyUnfinishedGameCanBeDeleted() {
        Driver.play(home, "").tap("Space").close();
        Driver title = Driver.title(home).tap("d Enter");
        assertThat(title.menu().rows().get(0).cells()).startsWith("Continue");
        assertThat(title.tap("d")
                        .choose("Delete it for good")
                        .menu()
                        .rows()
                        .get(0)
                        .cells())
                .startsWith("Play");
    }
}
