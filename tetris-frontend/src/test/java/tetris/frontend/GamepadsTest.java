package tetris.frontend;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tetris.frontend.input.Gesture;
import tetris.frontend.input.Key;
import tetris.frontend.input.PadButton;
import tetris.frontend.input.PadStyle;
import tetris.frontend.view.GameView;
import tetris.frontend.view.Hint;
import tetris.frontend.view.MenuView;
import tetris.frontend.view.ResultsView;
import tetris.frontend.view.Tile;

/** The whole kit, played with gamepads. */
class GamepadsTest {
    private static final String SPRINT = "--mode sprint --seed 1";
    private static final String TWO_PEOPLE = "--mode versus --opponent human --seed 1";

    @TempDir
    Path home;

    @Test
    void theDefaultButtonsPlayTheSameGameAsTheDefaultKeys() {
        Driver keys = Driver.play(home, SPRINT).tap("Left Left X Space C Z Right Space A Down Space");
        Driver driver = Driver.play(home, SPRINT);
        new TestPad(driver).tap("LEFT LEFT A UP LB B RIGHT UP Y DOWN UP");
        assertThat(driver.tiles(Tile.Kind.LOCKED)).hasSize(12);
        assertThat(driver.stack()).isEqualTo(keys.stack());
    }

    @Test
    void aHeldStickShiftsToTheWallAndADiagonalDoesNotDrop() {
        Driver driver = Driver.play(home, SPRINT);
        new TestPad(driver).stick(-70, 70).pass(500);
        assertThat(driver.column()).isZero();
        assertThat(driver.stack()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {SPRINT, TWO_PEOPLE})
    void theGuardFollowsTheHardDropToAnotherDirection(String options) throws IOException {
        settings("pad.hard = down\npad.soft = up");
        Driver driver = Driver.play(home, options);
        TestPad pad = new TestPad(driver);
        pad.press(PadButton.LEFT).tap("DOWN").release(PadButton.LEFT);
        assertThat(driver.stack()).isEmpty();
        pad.tap("DOWN");
        assertThat(driver.tiles(Tile.Kind.LOCKED)).hasSize(4);
    }

    @Test
    void theGuardAppliesInADrill() {
        Driver driver = Driver.play(home, "--drill tki --seed 1");
        TestPad pad = new TestPad(driver).press(PadButton.LEFT).tap("UP").release(PadButton.LEFT);
        assertThat(driver.well().banner()).isEmpty();
        pad.tap("A UP");
        assertThat(driver.well().banner())
                .as("the verdict on a piece in the wrong place")
                .isPresent();
    }

    @Test
    void theGuardCanBeTurnedOffAndTheDeadZoneWidened() throws IOException {
        settings("pad.diagonal-guard = off\npad.dead-zone = 70");
        Driver driver = Driver.play(home, SPRINT);
        int start = driver.column();
        TestPad pad = new TestPad(driver).stick(-65, 0).pass(300).stick(0, 0);
        assertThat(driver.column()).isEqualTo(start);
        pad.press(PadButton.LEFT).press(PadButton.UP);
        assertThat(driver.tiles(Tile.Kind.LOCKED)).hasSize(4);
    }

    @Test
    void unpluggingPausesAndLetsGoOfTheButtons() {
        Driver driver = Driver.play(home, SPRINT);
        new TestPad(driver).press(PadButton.LEFT).pass(20).unplug();
        assertThat(driver.isPaused()).isTrue();
        assertThat(driver.notices()).containsExactly("Unplugged: Pad");
        assertThat(hints(driver)).contains("Enter Choose");

        new TestPad(driver, "Another", PadStyle.XBOX).tap("START").pass(2500);
        assertThat(driver.column()).isEqualTo(2);
    }

    @Test
    void aHeldDirectionRepeatsInAMenuUntilTheFocusIsLost() {
        Driver driver = Driver.title(home);
        TestPad pad = new TestPad(driver).choose("Settings").press(PadButton.RIGHT);
        driver.pass(350 + 2 * 80);
        assertThat(driver.menu().rows().get(1).cells().get(1)).startsWith("185 ms");
        driver.send(new Gesture.Away()).pass(1000);
        assertThat(driver.menu().rows().get(1).cells().get(1)).startsWith("185 ms");
        assertThat(driver.scene().wake()).isEmpty();
        pad.tap("X");
        assertThat(driver.menu().rows().get(1).cells().get(1)).startsWith("167 ms");
    }

    @Test
    void hintsAreForTheDeviceThatWasUsedLastAndNameItsButtons() {
        Driver driver = Driver.open(home, SPRINT);
        TestPad pad = new TestPad(driver, "DualSense", PadStyle.PLAYSTATION);
        assertThat(hints(driver)).contains("C Hold");
        pad.tap("A");
        assertThat(hints(driver)).contains("L1 R1 Hold", "Options Pause");
        pad.tap("START");
        assertThat(hints(driver)).containsExactly("↑ ↓ Move", "✕ Choose", "Options Resume", "Share Restart");

        driver.send(new Gesture.Tap(driver.scene().hints().get(2).keys().get(0)));
        assertThat(driver.isPaused()).as("a click on the hint").isFalse();
        assertThat(hints(driver.tap("Left"))).contains("C Hold");
    }

    @Test
    void bindingAButtonThatIsInUseSwapsTheTwoAndIsKept() throws IOException {
        Driver driver = Driver.title(home);
        TestPad pad = new TestPad(driver).choose("Settings").choose("Gamepads").choose("Buttons");
        pad.choose("Hard drop").tap("START").tap("A").tap("B");
        assertThat(driver.menu().title()).isEqualTo("Buttons");
        assertThat(Files.readAllLines(Home.in(home).settings())).contains("pad.hard = b", "pad.ccw = up");

        Driver game = Driver.play(home, SPRINT);
        new TestPad(game).tap("UP B");
        assertThat(game.stack())
                .isEqualTo(Driver.play(home, SPRINT).tap("Z Space").stack());
    }

    @Test
    void theTitleListsAPadsButtonsForSomebodyWhoHoldsOne() {
        Driver driver = Driver.title(home);
        new TestPad(driver).choose("Keys and help").select("Hold");
        assertThat(driver.menu().rows().get(driver.menu().selected()).cells()).containsExactly("Hold", "LB RB");
    }

    @Test
    void aPadCancelsThePromptForAKey() {
        Driver driver = Driver.title(home);
        new TestPad(driver)
                .choose("Settings")
                .choose("Keys and help")
                .choose("Pause")
                .tap("B");
        assertThat(driver.menu().rows().get(driver.menu().selected()).cells()).containsExactly("Pause", "Esc P");
        assertThat(hints(driver)).contains("B Back");
    }

    @Test
    void theFileCannotGiveAwayTheButtonThatPauses() throws IOException {
        settings("pad.hard = start\npad.hold = A, x");
        Driver driver = Driver.play(home, SPRINT);
        TestPad pad = new TestPad(driver).tap("LEFT");
        assertThat(hints(driver)).contains("A X Hold", "↑ Hard drop");
        assertThat(driver.notices()).singleElement().asString().contains("pad.hard", "buttons");
        pad.tap("START");
        assertThat(driver.isPaused()).isTrue();
    }

    @Test
    void twoPeopleGetTheirPadsInTheOrderOfTheFirstPressAndHaveButtonsOfTheirOwn() throws IOException {
        settings("player2.pad.hard = x");
        Driver driver = Driver.play(home, TWO_PEOPLE);
        TestPad spare = new TestPad(driver, "Spare", PadStyle.XBOX);
        TestPad second = new TestPad(driver, "Second", PadStyle.XBOX);
        TestPad first = new TestPad(driver, "First", PadStyle.XBOX).tap("UP");
        second.tap("UP X X");
        spare.tap("UP X");
        assertThat(pieces(driver)).containsExactly(1L, 2L);

        first.unplug();
        second.tap("START").pass(1500).tap("X");
        new TestPad(driver, "First again", PadStyle.XBOX).tap("UP");
        assertThat(pieces(driver)).containsExactly(2L, 3L);
    }

    @Test
    void onePersonPlaysOnAPadAndTheOtherOnTheKeyboard() throws IOException {
        Driver driver = Driver.play(home, TWO_PEOPLE);
        new TestPad(driver).tap("UP UP");
        assertThat(pieces(driver.tap("Enter"))).containsExactly(2L, 1L);

        settings("pad.swap = on");
        Driver swapped = Driver.play(home, TWO_PEOPLE);
        new TestPad(swapped).tap("UP UP");
        assertThat(pieces(swapped.tap("Space"))).containsExactly(1L, 2L);
    }

    @Test
    void aPadGoesFromTheResultsThroughTheReviewAndTheViewerToTheListOfReplays() throws IOException {
        Driver driver = Driver.play(home, SPRINT).topOut();
        TestPad pad = new TestPad(driver).tap("Y").pass(100);
        assertThat(hints(driver)).contains("X Take over", "B Back");
        pad.tap("B B").choose("Replays").tap("A START RIGHT RT");
        assertThat(hints(driver)).contains("Start Play", "Y Review");
        pad.tap("B START");
        assertThat(driver.scene().view()).isInstanceOf(ResultsView.class);
        pad.tap("B X DOWN A");
        assertThat(driver.replayFiles()).isEmpty();
    }

    @Test
    void aPadSpellsAName() throws IOException {
        Driver driver = Driver.title(home);
        new TestPad(driver)
                .choose("Settings")
                .choose("Two players")
                .choose("Name")
                .tap("UP UP RIGHT DOWN RIGHT RIGHT LEFT UP UP A");
        assertThat(Files.readAllLines(Home.in(home).settings())).contains("player1.name = BAC");
    }

    @Test
    void aPadPaintsInTheEditorAndPlaysFromIt() {
        Driver driver = Driver.open(home, "--mode practice --seed 1").tap("E");
        TestPad pad = new TestPad(driver);
        pad.press(PadButton.A).tap("RIGHT RIGHT").release(PadButton.A).tap("X START");
        assertThat(driver.game().toolbox()).isEmpty();
        assertThat(driver.tiles(Tile.Kind.LOCKED)).hasSize(2);
    }

    @Test
    void aPadTriesTheHandlingAndLeavesIt() {
        Driver driver = Driver.title(home);
        TestPad pad = new TestPad(driver).choose("Settings").choose("Try the handling");
        assertThat(hints(driver)).containsExactly("Select Next value", "LT RT Change", "Start Back");
        pad.tap("SELECT RT START");
        assertThat(driver.menu().rows().get(2).cells().get(1)).startsWith("34 ms");
    }

    @Test
    void aPadStartsPausesAndLeavesAClassicGame() {
        Driver driver = Driver.open(home, "--rules console");
        TestPad pad = new TestPad(driver).tap("A START");
        assertThat(hints(driver)).contains("Start Resume", "A Menu");
        pad.tap("A").choose("Quit");
        assertThat(driver.hasLeft()).isTrue();
    }

    /** Presses random buttons through the screens, and checks the hints of each and that the pad can get out. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void whereverAPadGoesItsHintsAreUnambiguousAndItCanGetBack(int seed) {
        Driver.play(home, SPRINT).topOut().close();
        Random random = new Random(seed);
        List<PadButton> buttons = new ArrayList<>(List.of(PadButton.values()));
        buttons.addAll(List.of(PadButton.A, PadButton.A, PadButton.DOWN, PadButton.DOWN, PadButton.DOWN));
        for (int trip = 0; trip < 15; trip++) {
            Driver driver = Driver.title(home);
            TestPad pad = new TestPad(driver)
                    .tap("DOWN ".repeat(1 + random.nextInt(14)))
                    .tap("A");
            for (int step = random.nextInt(25); step > 0 && !driver.hasLeft(); step--) {
                List<Key> shown =
                        everyHint(driver).flatMap(hint -> hint.keys().stream()).toList();
                assertThat(shown)
                        .as("%s", hints(driver))
                        .allMatch(key -> PadButton.of(key).isPresent());
                assertThat(driver.scene().hints().stream().flatMap(hint -> hint.keys().stream()))
                        .as("%s", hints(driver))
                        .doesNotHaveDuplicates();
                // Random buttons in the network's menu would listen on every address.
                boolean offline = !(driver.scene().view() instanceof MenuView menu
                        && menu.title().equals("Play a friend"));
                pad.tap(offline ? buttons.get(random.nextInt(buttons.size())).name() : "B");
            }
            for (int step = 0; step < 30 && !driver.hasLeft(); step++) {
                leaveScreen(driver, pad);
            }
            assertThat(driver.hasLeft()).as(() -> hints(driver).toString()).isTrue();
        }
    }

    private static void leaveScreen(Driver driver, TestPad pad) {
        boolean inGame =
                driver.scene().view() instanceof GameView game && game.dialog().isEmpty();
        if (!inGame && driver.menu().rows().stream().anyMatch(row -> row.cells().equals(List.of("Quit")))) {
            pad.choose("Quit");
        } else if (hints(driver).contains("A Menu")) {
            pad.tap("A");
        } else {
            pad.tap(hints(driver).stream().anyMatch(hint -> hint.matches("B (Back|Menu|Cancel)")) ? "B" : "START");
        }
    }

    private static Stream<Hint> everyHint(Driver driver) {
        List<Hint> filters = driver.scene().view() instanceof MenuView menu ? menu.filters() : List.of();
        return Stream.concat(driver.scene().hints().stream(), filters.stream());
    }

    private static List<String> hints(Driver driver) {
        return driver.scene().hints().stream()
                .map(hint -> hint.label() + " " + hint.action())
                .toList();
    }

    /** Returns how many pieces lie on each side. */
    private static List<Long> pieces(Driver driver) {
        return driver.game().wells().stream()
                .map(well -> well.tiles().stream()
                                .filter(tile -> tile.kind() == Tile.Kind.LOCKED)
                                .count()
                        / 4)
                .toList();
    }

    private void settings(String text) throws IOException {
        Files.writeString(Home.in(home).settings(), text);
    }
}
