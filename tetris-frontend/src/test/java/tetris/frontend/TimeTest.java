package tetris.frontend;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tetris.core.Input;
import tetris.frontend.input.Gesture;
import tetris.frontend.view.Panel;
import tetris.frontend.view.Tile;

class TimeTest {
    private static final long SECOND = 1_000_000_000;

    @TempDir
    Path home;

    @Test
    void aPauseHidesAScoredGameAndIgnoresItsKeys() {
        Driver game = Driver.play(home, "--queue IT").tap("Space p");
        assertThat(game.well().tiles()).isEmpty();
        assertThat(game.panels())
                .filteredOn(Panel.Pieces.class::isInstance)
                .hasSize(2)
                .allMatch(panel -> ((Panel.Pieces) panel).pictures().isEmpty());
        game.tap("Left Left Space x c").press("Right").tap("p").countdown().pass(400);
        assertThat(game.column()).isEqualTo(3);
        assertThat(game.stack()).isEqualTo("...IIII...\n");
    }

    @Test
    void aPauseInPracticeLeavesTheBoardInView() {
        assertThat(Driver.play(home, "--mode practice --queue I").tap("Space p").stack())
                .isEqualTo("...IIII...\n");
    }

    @Test
    void theClockAndTheLockDelayGoOnFromWhereTheyWerePaused() {
        Driver game = Driver.play(home, "--queue I")
                .tap("Down ".repeat(19))
                .pass(250)
                .tap("Esc")
                .pass(60_000)
                .tap("Esc")
                .countdown();
        assertThat(game.pass(249).stack()).isEmpty();
        assertThat(game.figure("Time")).isEqualTo("0:00");
        assertThat(game.pass(2).stack()).isEqualTo("...IIII...\n");
    }

    @Test
    void aMachineThatSleptFindsTheGamePaused() {
        Driver game = Driver.play(home, "").jump(3600 * SECOND);
        assertThat(game.isPaused()).isTrue();
        assertThat(game.figure("Time")).isEqualTo("0:01");
    }

    @Test
    void itSleepsUntilSomethingChanges() {
        assertThat(Driver.title(home).scene().wake()).isEmpty();
        Driver game = Driver.play(home, "");
        assertThat(game.scene().wake().orElseThrow() - game.now).isBetween(SECOND, SECOND + 1000);
        assertThat(game.tap("p").scene().wake()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"guideline --level 8", "nes --level 15", "tgm --level 250", "tiny"})
    void theGameIsTheSameAtAnyFrameRate(String rules) throws IOException {
        List<List<Input>> games = new ArrayList<>();
        for (int hertz : new int[] {30, 60, 144, 240}) {
            Driver game = Driver.open(home.resolve("at" + hertz), "--seed 4 --rules " + rules);
            long start = game.now;
            int sent = 0;
            for (long frame = 1; game.replayFiles().isEmpty(); frame += 1) {
                long time = start + frame * SECOND / hertz;
                for (long due; (due = start + sent * 137_000_000L) <= time; sent++) {
                    var key = Driver.key(
                            List.of("Left", "Up", "Right", "Down", "Right").get(sent / 2 % 5));
                    game.app.send(sent % 2 == 0 ? new Gesture.Press(key) : new Gesture.Release(key), due);
                }
                game.jump(time - game.now);
            }
            games.add(game.onlyReplay().inputs());
        }
        assertThat(games).containsOnly(games.get(0));
    }

    @Test
    void effectsNeverDelayAKeyAndCanBeSwitchedOff() {
        Driver game = Driver.play(home, "--queue IT").tap("Space");
        assertThat(game.well().effects()).isNotEmpty();
        assertThat(game.tap("Left").column()).isEqualTo(2);
        assertThat(game.pass(300).well().effects()).isEmpty();
        game.tap("p")
                .choose("Settings")
                .choose("Effects")
                .tap("Esc Esc")
                .countdown()
                .tap("Space");
        assertThat(game.tiles(Tile.Kind.LOCKED)).hasSize(8);
        assertThat(game.well().effects()).isEmpty();
    }
}
