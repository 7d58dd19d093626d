package tetris.frontend;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tetris.core.Input;
import tetris.core.Setup;
import tetris.core.format.InputWords;
import tetris.core.format.Recording;
import tetris.core.format.Replay;
import tetris.core.rules.Rules;
import tetris.core.rules.TickRate;
import tetris.frontend.input.Gesture;

class ViewerTest {
    @TempDir
    Path home;

    /** The stack before the first piece, and after each. */
    private final List<String> stacks = new ArrayList<>();

    private Replay replay;
    private Path file;

    @BeforeEach
    void playAGame() throws IOException {
        Driver game = Driver.play(home, "--seed 2");
        stacks.add(game.stack());
        for (int piece = 0; game.well().banner().isEmpty(); piece++) {
            String direction = piece % 2 == 0 ? "Left" : "Right";
            game.press(direction)
                    .pass(100 + piece % 3 * 120)
                    .release(direction)
                    .tap("x Down Down z x")
                    .pass(50)
                    .tap("Space");
            stacks.add(game.stack());
        }
        game.close();
        replay = game.onlyReplay();
        file = game.replayFiles().get(0);
    }

    private Driver watch(Replay watched) {
        return new Driver(home, new Launch(new Launch.Watch(watched), Optional.empty(), Optional.empty()));
    }

    @Test
    void theMeterIsGivenNoMoreGarbageThanItCanWorkWith() {
        Recording flooded = Recording.start(Setup.of(Rules.named("guideline"), 1));
        for (int attack = 0; attack < 3; attack++) {
            flooded = flooded.step(Input.garbage(999));
        }
        assertThat(watch(flooded.step(Input.ticks(1)).replay(Map.of()))
                        .tap("End")
                        .well()
                        .garbage())
                .isEqualTo(999);
    }

    private String last() {
        return stacks.get(stacks.size() - 1);
    }

    @Test
    void itEndsTheSameAtAnySpeedAndWhateverTheViewersHandling() throws IOException {
        String text = Files.readString(file);
        Files.writeString(home.resolve("settings.properties"), "das = 0\narr = 0");
        Driver viewer = Driver.title(home).choose("Replays").tap("Enter");
        for (String keys : List.of("", "Up Up Up Up Space", "Down Down Down Down Down Down Space")) {
            assertThat(viewer.tap(keys).stack()).isEmpty();
            assertThat(viewer.pass(120_000).stack()).isEqualTo(last());
        }
        assertThat(file).hasContent(text);
    }

    @Test
    void itSeeksByPieceBothWays() {
        Driver viewer = watch(replay).tap("Space");
        for (int piece = 1; piece < stacks.size(); piece++) {
            assertThat(viewer.tap("Right").stack()).isEqualTo(stacks.get(piece));
        }
        for (int piece = stacks.size() - 2; piece >= 0; piece--) {
            assertThat(viewer.tap("Left").stack()).isEqualTo(stacks.get(piece));
        }
        assertThat(viewer.tap("End").stack()).isEqualTo(last());
        assertThat(stacks.indexOf(viewer.send(new Gesture.Seek(0.5)).stack()))
                .isBetween(stacks.size() / 2 - 2, stacks.size() / 2 + 1);
        assertThat(viewer.tap("Space").pass(60_000).stack()).isEqualTo(last());
    }

    @Test
    void itPausesAndStepsAFrameAtATime() {
        Driver viewer = watch(replay).pass(1000).tap("Space").pass(5000);
        assertThat(viewer.game().timeline().orElseThrow().status()).startsWith("0:01.000");
        assertThat(viewer.tap(". . . . ,").game().timeline().orElseThrow().status())
                .startsWith("0:01.050");
    }

    @Test
    void thePlayerTakesOverFromAnyPieceInAGameThatIsNotRanked() throws IOException {
        Driver game = watch(replay).tap("Right Right Right Enter").countdown();
        assertThat(game.stack()).isEqualTo(stacks.get(3));
        assertThat(game.topOut().results().standing()).isEqualTo("Not ranked");
        assertThat(game.replayFiles()).hasSize(2);
    }

    @Test
    void aReplayWhoseKeysNoLongerPlayTheSameIsShownByItsLandings() {
        Driver viewer = watch(Replay.parse(replay.text().replace("das = 167", "das = 10")))
                .pass(60_000);
        assertThat(viewer.stack()).isEqualTo(last());
        assertThat(viewer.notices()).singleElement().asString().contains("no longer play as recorded");
    }

    @Test
    void aGameThatTookNoTimeIsShownPieceByPiece() {
        Recording instant = Recording.start(
                        Setup.of(Rules.named("guideline"), 1).withQueue("IO"))
                .play(InputWords.parse("hard hard", TickRate.CONTINUOUS));
        Driver viewer = watch(instant.replay(Map.of()));
        assertThat(viewer.stack()).isEmpty();
        assertThat(viewer.pass(400).stack()).isEqualTo("...IIII...\n");
        assertThat(viewer.pass(400).stack().lines()).hasSize(3);
    }
}
