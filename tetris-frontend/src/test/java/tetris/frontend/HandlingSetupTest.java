package tetris.frontend;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tetris.frontend.input.Gesture;
import tetris.frontend.input.Key;
import tetris.frontend.view.Tile;

/** Typing and trying handling, and the keys and guards that go with it. */
class HandlingSetupTest {
    @TempDir
    Path home;

    private Path settings(String lines) throws IOException {
        return Files.writeString(home.resolve("settings.properties"), lines);
    }

    private static List<String> row(Driver menu) {
        return menu.menu().rows().get(menu.menu().selected()).cells();
    }

    private static Gesture press(Key key, Key exact) {
        return new Gesture.Press(key).withExact(exact);
    }

    @Test
    void aValueIsTypedInMillisecondsOrFramesAndShownInBoth() throws IOException {
        Path file = settings("");
        Driver menu = Driver.title(home).choose("Settings");

        assertThat(row(menu.tap("9 1 Enter"))).containsExactly("Repeat delay (DAS)", "91 ms = 5.5 f");
        assertThat(row(menu.tap("Enter 7 . 5 f Enter"))).endsWith("125 ms = 7.5 f");
        assertThat(menu.tap("5 0 0 0 Enter").menu().paragraphs()).endsWith("That is not one of these values.");
        assertThat(Files.readAllLines(file)).contains("das = 125");
    }

    @Test
    void theSmallFieldPlaysWithEachValueAsSoonAsItChanges() {
        Driver field = Driver.title(home).choose("Settings").choose("Try the handling");
        int start = field.column();
        assertThat(field.press("Left").pass(100).release("Left").column()).isEqualTo(start - 1);

        field.tap("5 0 Enter Tab 1 Enter -");

        assertThat(field.figure(">ARR")).isEqualTo("0ms 0.0f");
        assertThat(field.press("Left").pass(51).column()).isZero();
    }

    @Test
    void theSmallFieldStartsAgainWhenItIsFullAndIsNeverStored() throws IOException {
        Driver field = Driver.title(home).choose("Settings").choose("Try the handling");

        assertThat(field.tap("Space ".repeat(40)).well().banner()).isEmpty();
        field.close();
        assertThat(field.replayFiles()).isEmpty();
        assertThat(home.resolve("unfinished")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource({"practice, 0", "marathon, 2"})
    void aChangeAppliesAtOnceInPracticeAloneAndTheReplayVerifies(String mode, int column) throws IOException {
        Driver game = Driver.play(home, "--queue III --mode " + mode).tap("Space Esc");
        game.choose("Settings").tap("2 0 Enter Down 0 Enter Esc Esc").countdown();

        assertThat(game.tap("u").press("Left").pass(30).column()).isEqualTo(column);
        assertThat(game.release("Left").topOut().onlyReplay().verify().isOver()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"100, 90, 4", "100, 110, 8", "0, 10, 8"})
    void aHardDropJustAfterAPieceLockedByItselfIsIgnored(int guard, int late, int blocks) throws IOException {
        settings("hard-drop-guard = " + guard);
        Driver game = Driver.play(home, "").tap("PageDown").pass(500 + late);

        assertThat(game.tap("Space").tiles(Tile.Kind.LOCKED)).hasSize(blocks);
    }

    @Test
    void oneTapGoesToTheWallOrToTheFloorAndCountsAsOneKey() {
        Driver game = Driver.play(home, "--queue OO").tap("Home PageDown");
        assertThat(game.stack()).isEmpty();
        assertThat(game.tiles(Tile.Kind.ACTIVE)).anyMatch(tile -> tile.x() == 0 && tile.y() == 0);

        assertThat(game.tap("Space End Space").stack()).isEqualTo("OO......OO\nOO......OO\n");
        assertThat(game.topOut().figure("Faults")).isEqualTo("0");
    }

    @Test
    void thePlayersOwnBindingsComeBeforeTheirDefaultKeys() throws IOException {
        settings("keys.left = Home\nkeys.hard = PageDown\nkeys.pause = End");
        Driver game = Driver.play(home, "--queue OO");

        assertThat(game.tap("Home PageDown").stack()).isEqualTo("...OO.....\n...OO.....\n");
        assertThat(game.tap("End").isPaused()).isTrue();
        assertThat(game.notices()).isEmpty();
    }

    @Test
    void rulesWithTheirOwnHandlingHaveNoSuchKeys() {
        Driver game = Driver.open(home, "--rules nes");
        int start = game.column();

        assertThat(game.tap("Home").pass(200).column()).isEqualTo(start);
    }

    @Test
    void eachShiftAndTheKeypadAreKeysOfTheirOwn() throws IOException {
        settings("keys.left = LShift or Numpad 4\nkeys.right = RShift 4");
        Driver game = Driver.play(home, "--queue I");

        assertThat(game.send(press(Key.SHIFT, Key.SHIFT.onRight())).column()).isEqualTo(4);
        assertThat(game.send(press(Key.SHIFT, Key.SHIFT.onLeft())).column()).isEqualTo(3);
        assertThat(game.release("LShift").release("RShift").pass(400).column()).isEqualTo(3);
        assertThat(game.send(press(Key.of('4'), Key.of('4').onKeypad())).column())
                .isEqualTo(2);
        assertThat(game.press("4").column()).isEqualTo(3);
    }

    @Test
    void aPlainBindingTakesEveryVariantAndAPlainKeyStandsInForOne() throws IOException {
        settings("keys.left = Shift\nkeys.right = RCtrl Num6");
        Driver game = Driver.play(home, "--queue I");

        assertThat(game.send(press(Key.SHIFT, Key.SHIFT.onRight()))
                        .release("RShift")
                        .column())
                .isEqualTo(2);
        assertThat(game.send(press(Key.CONTROL, Key.CONTROL.onLeft()))
                        .release("LCtrl")
                        .column())
                .isEqualTo(2);
        assertThat(game.press("Ctrl").release("Ctrl").column()).isEqualTo(3);
        assertThat(game.press("6").release("6").column()).isEqualTo(3);
        assertThat(game.tap("6").column()).isEqualTo(4);
    }
}
