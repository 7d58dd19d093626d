package tetris.frontend;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tetris.frontend.input.Gesture;
import tetris.frontend.input.Key;
import tetris.frontend.view.Hint;
import tetris.frontend.view.Row;
import tetris.frontend.view.Tile;

class KeysTest {
    @TempDir
    Path home;

    @Test
    void theDefaultKeysPlay() {
        Driver game = Driver.play(home, "--rules srs-plus --queue TTTTI");
        game.tap("Left Left Left Space")
                .tap("Up Space")
                .tap("z Right Right Right Space")
                .tap("c")
                .tap("x a Right Right Right Right Right Down Space");
        assertThat(game.stack()).isEqualTo("""
                .........I
                ....T..T.I
                .T..TTTT.I
                TTT.T..T.I
                """);
    }

    @Test
    void aTapAgainstAHeldDirectionStepsOnceAndSlidesBack() {
        Driver game = Driver.play(home, "--queue T").press("Right").pass(500);
        assertThat(game.column()).isEqualTo(7);
        assertThat(game.press("Left").release("Left").column()).isEqualTo(6);
        assertThat(game.pass(40).column()).isEqualTo(7);
    }

    @Test
    void aTurnDoesNotStopTheSlide() {
        Driver game = Driver.play(home, "--queue T")
                .press("Left")
                .pass(100)
                .press("x")
                .release("x")
                .pass(400)
                .tap("Space");
        assertThat(game.stack()).isEqualTo("""
                T.........
                TT........
                T.........
                """);
    }

    @Test
    void repeatsOfAHeldKeyActOnce() {
        Driver game = Driver.play(home, "--queue TO");
        for (String key : new String[] {"x", "Space"}) {
            for (int repeat = 0; repeat <= 30; repeat++) {
                game.press(key).pass(10);
            }
            game.release(key);
        }
        assertThat(game.stack()).isEqualTo("""
                ....T.....
                ....TT....
                ....T.....
                """);
    }

    @Test
    void aTurnKeyThatIsStillDownDoesNotTurnTheNextPiece() {
        Driver game = Driver.play(home, "--queue OI").press("x").tap("Space");
        assertThat(game.tiles(Tile.Kind.ACTIVE).stream().map(Tile::y).distinct())
                .hasSize(1);
    }

    @Test
    void holdAndATurnTogetherTurnTheIncomingPieceOnceInEitherOrder() {
        String upright = """
                ....T.....
                ....TT....
                ....T.....
                """;
        assertThat(Driver.play(home, "--queue OT")
                        .press("c")
                        .press("x")
                        .tap("Space")
                        .stack())
                .isEqualTo(upright);
        assertThat(Driver.play(home, "--queue OT")
                        .press("x")
                        .press("c")
                        .tap("Space")
                        .stack())
                .isEqualTo(upright);
    }

    @Test
    void aDirectionPressedAsTheCountdownEndsMovesOneCellAndChargesFromThere() {
        Driver game = Driver.play(home, "--queue T").press("Left");
        assertThat(game.column()).isEqualTo(2);
        assertThat(game.pass(160).column()).isEqualTo(2);
        assertThat(game.pass(10).column()).isEqualTo(1);
    }

    @Test
    void onlyDirectionsCarryOverFromTheCountdown() {
        Driver game =
                Driver.open(home, "--queue T").press("Left").press("Space").tap("Right Space");
        assertThat(game.well().banner().orElseThrow().text()).isEqualTo("3");
        game.countdown();
        assertThat(game.column()).isEqualTo(2);
        assertThat(game.stack()).isEmpty();
    }

    @Test
    void losingFocusPausesAndLetsGoOfEveryKey() {
        Driver game = Driver.play(home, "--queue T").press("Down").pass(100).send(new Gesture.Away());
        assertThat(game.isPaused()).isTrue();
        assertThat(game.tap("Enter").countdown().pass(500).figure("Score")).isEqualTo("2");
    }

    @Test
    void pastedTextPlaysNoMoves() {
        Driver game = Driver.play(home, "--queue T").send(new Gesture.Paste("  zxc r q"));
        assertThat(game.stack()).isEmpty();
        assertThat(game.column()).isEqualTo(3);
    }

    @Test
    void aKeyActsByItsPlaceUnlessWhatItTypesIsBound() throws IOException {
        Files.writeString(home.resolve("settings.properties"), "keys.left = я");
        Driver game = Driver.play(home, "--queue TI");
        assertThat(game.send(new Gesture.Press(Key.of('я'), Key.of('z'))).column())
                .isEqualTo(2);
        game.send(new Gesture.Release(Key.of('я'))).send(new Gesture.Press(Key.of('с'), Key.of('c')));
        assertThat(game.tiles(Tile.Kind.ACTIVE)).extracting(Tile::piece).containsOnly('I');
    }

    @Test
    void aLetterOfAnyScriptCanBeBoundAndStaysBound() {
        Driver.title(home).choose("Keys and help").choose("Left").tap("ж").close();
        assertThat(Driver.play(home, "--queue T").tap("Ж").column()).isEqualTo(2);
    }

    @Test
    void aConflictIsShownOnBothActionsAndThePlayersChoiceWins() {
        Driver menu = Driver.title(home).choose("Keys and help").choose("Hold").tap("z");
        assertThat(menu.menu().help()).isEqualTo("Conflict: Z is also the key for: Turn left");
        assertThat(menu.menu().rows())
                .filteredOn(row -> row.kind() == Row.Kind.WARNING)
                .extracting(row -> row.cells().get(0))
                .containsExactly("Turn left", "Hold");
        assertThat(Driver.play(home, "--queue TI").tap("z").tiles(Tile.Kind.ACTIVE))
                .extracting(Tile::piece)
                .containsOnly('I');
    }

    @Test
    void withNoKeysBoundThePlayerCanStillMoveAndLeave() throws IOException {
        StringBuilder settings = new StringBuilder();
        for (String action : "left right soft hard cw ccw half-turn hold pause restart quit".split(" ", -1)) {
            settings.append("keys.").append(action).append(" =\n");
        }
        Files.writeString(home.resolve("settings.properties"), settings);
        Driver game = Driver.play(home, "--queue T");
        assertThat(game.notices()).singleElement().asString().startsWith("No keys are bound");
        assertThat(game.tap("Left").column()).isEqualTo(2);
        assertThat(game.tap("Esc").choose("Quit").hasLeft()).isTrue();
    }

    @Test
    void aLookBringsItsOwnKeysAndLeavesTheCommonOnes() {
        Driver tiny = Driver.open(home, "--rules tiny --queue T").tap("d d a w s");
        assertThat(tiny.stack()).isEqualTo("""
                .T........
                .TT.......
                .T........
                """);
        assertThat(tiny.tap("p Enter").isPaused()).isTrue();
        assertThat(tiny.tap("q").hasLeft()).isTrue();

        Driver coursework = Driver.open(home, "--rules coursework").tap("Space");
        assertThat(coursework.well().banner().orElseThrow().text()).isEqualTo("Paused");
        assertThat(coursework.tap("Space").tap("Esc").hasLeft()).isTrue();
    }

    @Test
    void aLookNeverTakesTheLastKeyOfAnActionThatTheRulesHave() {
        Driver game = Driver.open(home, "--look coursework --queue I");
        assertThat(game.scene().hints()).contains(new Hint(Key.SPACE, "Hard drop"), new Hint(Key.of('p'), "Pause"));
        assertThat(game.tap("Space").stack()).isEqualTo("...IIII...\n");
    }
}
