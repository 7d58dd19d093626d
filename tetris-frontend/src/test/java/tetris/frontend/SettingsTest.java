package tetris.frontend;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tetris.frontend.files.FileProblem;
import tetris.frontend.input.Gesture;
import tetris.frontend.input.Key;
import tetris.frontend.settings.Action;
import tetris.frontend.settings.Profile;
import tetris.frontend.settings.Setting;
import tetris.frontend.settings.Settings;
import tetris.frontend.settings.ValueType;
import tetris.frontend.store.SettingsFile;
import tetris.frontend.view.Panel;
import tetris.frontend.view.Row;
import tetris.frontend.view.Tile;

class SettingsTest {
    @TempDir
    Path home;

    private final List<FileProblem> problems = new ArrayList<>();
    private Path file;

    @BeforeEach
    void findFile() {
        file = home.resolve("settings.properties");
    }

    private Settings load() {
        return new SettingsFile(file, Setting.all(), problems::add).load();
    }

    private static void bindEveryRow(Driver menu) {
        for (int row = 0; row < menu.menu().rows().size(); row++) {
            menu.send(new Gesture.Click(row, 0)).send(new Gesture.Tap(Key.of("\\,=:#!;яü1234567890".charAt(row))));
        }
        menu.tap("Esc");
    }

    /** There are more actions than buttons, so those that have buttons lose them, and the others get one. */
    private static void changeEveryButton(Driver menu, TestPad pad) {
        Iterator<String> buttons = List.of("A", "B", "LS", "LEFT", "RB").iterator();
        for (Row row : List.copyOf(menu.menu().rows())) {
            menu.select(row.cells().get(0));
            pad.tap(row.cells().get(1).equals("no button") ? "A " + buttons.next() : "SELECT");
        }
        pad.tap("B");
    }

    private static void stepEveryValue(Driver menu) {
        for (int row = 0; row < menu.menu().rows().size(); row++) {
            if (menu.menu().rows().get(row).kind() == Row.Kind.VALUE) {
                menu.send(new Gesture.Click(row, 1));
            }
        }
    }

    @Test
    void everySettingThatAScreenChangesSurvivesARestart() {
        Driver menu = Driver.title(home).choose("Keys and help");
        bindEveryRow(menu);
        stepEveryValue(menu.choose("Settings").choose("Two players"));
        List<Row> rows = List.copyOf(menu.menu().rows());
        for (int row = 0; row < rows.size(); row++) {
            if (rows.get(row).cells().get(0).equals("Keys")) {
                bindEveryRow(menu.send(new Gesture.Click(row, 0)));
            } else if (rows.get(row).cells().get(0).equals("Name")) {
                menu.send(new Gesture.Click(row, 0))
                        .send(new Gesture.Paste("#1 \\ Zoë"))
                        .tap("Enter");
            } else if (rows.get(row).kind() == Row.Kind.VALUE && row < rows.size() / 2) {
                // The first player's handling is the solo one, which the next menu changes.
                menu.send(new Gesture.Point(row)).tap("d");
            }
        }
        stepEveryValue(menu.tap("Esc"));
        TestPad pad = new TestPad(menu);
        stepEveryValue(menu.choose("Gamepads"));
        changeEveryButton(menu.choose("Buttons"), pad);
        changeEveryButton(menu.choose("Player 2's buttons"), pad);
        pad.tap("B").unplug();
        menu.close();

        Settings stored = load();
        assertThat(problems).isEmpty();
        // A terminal has no volume to set.
        assertThat(Setting.all())
                .filteredOn(setting -> stored.get(setting).equals(setting.defaultValue()))
                .containsExactly(Setting.VOLUME);
        assertThat(Driver.title(home).choose("Settings").menu().rows().stream()
                        .map(Row::cells)
                        .toList())
                .isEqualTo(menu.menu().rows().stream().map(Row::cells).toList());
        assertThat(stored.get(Profile.SOLO.keys(Action.LEFT))).containsExactly(Key.of('\\'));
        assertThat(stored.get(Profile.SOLO.keys(Action.RIGHT))).containsExactly(Key.of(','));
        assertThat(stored.get(Profile.PLAYER_2.nameSetting())).isEqualTo("#1 \\ Zoë");
    }

    @Test
    void everyValueThatCanBeSteppedToReadsBack() {
        Setting.all().forEach(SettingsTest::stepThrough);
    }

    private static <T> void stepThrough(Setting<T> setting) {
        ValueType<T> type = setting.type();
        for (int direction : new int[] {-1, 1}) {
            T value = setting.defaultValue();
            for (int step = 0; step < 1100; step++) {
                assertThat(type.read(type.write(value))).as(setting.key()).hasValue(value);
                value = type.step(value, direction);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "das=120\nghost=off\nkeys.hold=C Shift",
                "\uFEFFDAS = 120 ms \r\n\r\n  Ghost : No\t\r\nKEYS.HOLD = c, shift\r\n",
                "# mine\rdas 120\rghost = false\rdas = 120\rkeys.hold = c shift"
            })
    void aFileAsPeopleTypeItReadsLikeACleanOne(String text) throws IOException {
        Files.writeString(file, text);
        Settings settings = load();
        assertThat(problems).isEmpty();
        assertThat(settings.get(Setting.DAS)).isEqualTo(120);
        assertThat(settings.get(Setting.GHOST)).isFalse();
        assertThat(settings.get(Profile.SOLO.keys(Action.HOLD))).containsExactly(Key.of('c'), Key.SHIFT);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "das = soon",
                "das = 5000",
                "dass = 1",
                "keys.left = Lefft",
                "ghost = on",
                "keys.left = \\",
                "look = \\u12"
            })
    void aMistakeIsNamedAndLeftAsItIs(String mistake) throws IOException {
        String text = "ghost = off\n" + mistake + "\n";
        Files.writeString(file, text);
        Driver game = Driver.play(home, "");
        assertThat(game.notices()).singleElement().asString().contains("settings.properties", "line 2");
        assertThat(game.tiles(Tile.Kind.GHOST)).isEmpty();

        game.tap("p").choose("Settings").choose("Grid").tap("Esc");
        assertThat(game.well().grid()).isFalse();
        assertThat(file).hasContent(text + "grid = off\n");
    }

    @Test
    void aChangeNeverMakesTheFileTooLargeToRead() throws IOException {
        String text = "#".repeat(99_995) + "\n";
        Files.writeString(file, text);
        Driver game = Driver.title(home).choose("Settings").choose("Grid");
        assertThat(game.notices()).singleElement().asString().contains("limit of 100000 bytes");
        assertThat(file).hasContent(text);
    }

    @Test
    void onlyTheFirstFewMistakesAreNamed() throws IOException {
        Files.writeString(file, "what\n".repeat(100) + "das = 20");
        List<FileProblem> problems = new ArrayList<>();
        assertThat(new SettingsFile(file, Setting.all(), problems::add).load().get(Setting.DAS))
                .isEqualTo(20);
        assertThat(problems).hasSize(5);
    }

    @Test
    void aChangeKeepsCommentsAndWhatAnotherGameChanged() throws IOException {
        Files.writeString(file, "# Slow, please.\ndas = 300\n");
        Driver one = Driver.title(home).choose("Settings");
        Driver two = Driver.title(home).choose("Settings");
        one.choose("Ghost");
        two.select("Repeat delay (DAS)").tap("Left");
        assertThat(file).hasContent("# Slow, please.\ndas = 295\nghost = off\n");
    }

    @Test
    void anOptionStandsInForASettingWithoutBeingStored() {
        Driver game = Driver.play(home, "--lang zh-TW --look ascii")
                .tap("p")
                .choose("設定")
                .choose("格線");
        assertThat(game.scene().look().name()).isEqualTo("ascii");
        assertThat(List.of(load().get(Setting.LANGUAGE), load().get(Setting.LOOK)))
                .containsOnly(Setting.AUTO);
    }

    @Test
    void fewerPreviewsAreShownIfAskedFor() throws IOException {
        Files.writeString(file, "previews = 2");
        assertThat(Driver.play(home, "").well().right())
                .singleElement()
                .satisfies(next -> assertThat(((Panel.Pieces) next).pictures()).hasSize(2));
    }

    @Test
    void theHandlingScreenSaysWhenTheSystemsKeyRepeatApplies() {
        Driver menu = Driver.title(home).choose("Settings");
        assertThat(menu.menu().paragraphs()).singleElement().asString().contains("system's key repeat");
        assertThat(menu.press("Down").menu().paragraphs()).isEmpty();
    }
}
