package tetris.frontend;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tetris.frontend.input.Device;
import tetris.frontend.input.Gesture;
import tetris.frontend.input.Key;
import tetris.frontend.text.Language;
import tetris.frontend.view.Hint;
import tetris.frontend.view.Row;
import tetris.frontend.view.Tile;

/** Key names, typed text and held keys, on keyboards with and without releases. */
class KeyboardsTest {
    @TempDir
    Path home;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Left     | ← ⬅️ ArrowLeft LeftArrow left_arrow KP_Left 左
            Enter    | Return ⏎ 回车键
            PageUp   | PgUp Page_Up page-up Prior
            Space    | SpaceBar 空格
            LShift   | lshift ShiftLeft Shift_L
            RCtrl    | ControlRight right-ctrl
            Ctrl     | Control
            Num4     | Numpad4 KP_4 num4
            Num-     | Num- NumpadSubtract
            NumEnter | NumpadEnter KP_Enter
            Z        | z KeyZ ｚ
            4        | Digit4
            -        | - Minus
            _        | _
            F11      | f11
            """)
    void aKeyIsFoundByEachCommonSpelling(String name, String spellings) {
        assertThat(spellings.split(" ", -1))
                .allSatisfy(spelling -> assertThat(Key.named(spelling)).contains(new Key(name)));
    }

    @Test
    void aWordThatNamesNoKeyIsRefused() {
        assertThat(new String[] {"", "Key", "Arrow", "F13", "Ctrl-C", "NumLock", "CapsLock", "Lefft"})
                .allSatisfy(word -> assertThat(Key.named(word)).isEmpty());
    }

    @Test
    void arrowsInTheSettingsFileAreTheArrowKeys() throws IOException {
        settings("keys.left = →\nkeys.right = ←");
        Driver game = Driver.play(home, "--queue T").tap("Right");
        assertThat(game.column()).isEqualTo(2);
        assertThat(game.notices()).isEmpty();
    }

    @Test
    void theDefaultKeyStandsInForAModifierThatTheTerminalCannotSend() throws IOException {
        settings("keys.hold = Shift");
        Driver game = Driver.play(home, "--queue TI");
        assertThat(game.scene().hints()).contains(new Hint(Key.of('c'), "Hold"));
        assertThat(game.tap("c").tiles(Tile.Kind.ACTIVE))
                .extracting(Tile::piece)
                .containsOnly('I');
        assertThat(game.notices()).containsExactly("This keyboard or terminal cannot send Shift, the key for: Hold");
        assertThat(Driver.title(home).choose("Keys and help").menu().rows())
                .filteredOn(row -> row.kind() == Row.Kind.WARNING)
                .extracting(row -> row.cells().get(0))
                .containsExactly("Hold");
    }

    @Test
    void aModifierPlaysFromItsFirstPressWhereReleasesAreReported() throws IOException {
        settings("keys.hold = Shift");
        Driver game = Driver.play(home, "--queue TI").press("Shift");
        assertThat(game.tiles(Tile.Kind.ACTIVE)).extracting(Tile::piece).containsOnly('I');
        assertThat(game.scene().hints()).contains(new Hint(Key.SHIFT, "Hold"));
        assertThat(game.notices()).isEmpty();
        assertThat(game.app.isBound(Key.SHIFT)).isTrue();
        assertThat(game.app.isBound(Key.of('c'))).isFalse();
        assertThat(game.tap("Esc").app.isBound(Key.SHIFT)).isFalse();
    }

    @Test
    void aCharacterThatNoKeyTypesIsNamedInTheFileAndRefusedOnTheScreen() throws IOException {
        settings("keys.left = ☜");
        Driver game = Driver.play(home, "--queue T").press("Left");
        assertThat(game.column()).isEqualTo(2);
        assertThat(game.notices()).singleElement().asString().contains("cannot send ☜");
        Driver menu = Driver.title(home).choose("Keys and help").choose("Hold").tap("中");
        assertThat(menu.menu().help()).isEqualTo("Press the key for: Hold");
    }

    @Test
    void aKeyThatTheFileGivesToTwoActionsIsNamed() throws IOException {
        settings("keys.left = J\nkeys.hold = J");
        assertThat(Driver.play(home, "--queue T").notices()).containsExactly("Conflict: J is also the key for: Left");
    }

    @Test
    void aShiftedSymbolPlaysIfItIsBoundAndOtherwiseItsKeyDoes() throws IOException {
        settings("keys.left = ?\nkeys.right = .");
        Driver game = Driver.play(home, "--queue T").send(typing('/', "?")).pass(170);
        assertThat(game.release("/").pass(100).column()).isEqualTo(1);
        assertThat(game.send(typing('.', ">")).column()).isEqualTo(2);
    }

    @Test
    void aTextFieldTakesWhatWasTyped() {
        Driver field = Driver.title(home).choose("Choose a game").select("Mode");
        while (field.menu().rows().stream().noneMatch(row -> row.cells().contains("Board"))) {
            field.tap("Right");
        }
        field.choose("Board").send(typing('3', "#")).send(typing('3', "#")).send(typing('-', "_"));
        field.send(new Gesture.Tap(Key.of('v'), "v")).tap("Space x Left 😀 Backspace");
        assertThat(field.menu().paragraphs()).contains("> ##_v X_");
    }

    @Test
    void aKeyHeldThroughATopOutDoesNothingInTheResults() {
        Driver game = Driver.play(home, "--seed 1").press("Down").topOut();
        assertThat(game.press("Down").menu().selected()).isZero();
        assertThat(game.release("Down").press("Down").press("Down").menu().selected())
                .isEqualTo(2);
    }

    @Test
    void aKeyThatWasJustBoundDoesNotMoveTheCursorWhileItIsHeld() {
        Driver menu = Driver.title(home).choose("Keys and help").choose("Left");
        assertThat(menu.press("Down").press("Down").menu().selected()).isZero();
    }

    @Test
    void aWindowCanSleepBetweenFrames() {
        World world = new World(
                Device.WINDOW, Home.in(home), Language.ENGLISH, Instant::now, () -> 1, Runnable::run, Runnable::run);
        App app = new App(world, Driver.launch("--seed 1"), 0);
        int frames = 0;
        for (long now = 0; now < 3_500_000_000L && frames < 1000; frames++) {
            now = app.scene(now).orElseThrow().wake().orElseThrow();
        }
        // Two seconds of play follow the countdown, and the clock shows tenths.
        assertThat(frames).isBetween(2 * 10, 2 * 13);
    }

    private void settings(String text) throws IOException {
        Files.writeString(home.resolve("settings.properties"), text);
    }

    private static Gesture typing(char key, String text) {
        return new Gesture.Press(Key.of(key), Key.of(key), text);
    }
}
