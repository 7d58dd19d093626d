package tetris.frontend;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tetris.core.format.Replay;

/** A stored game is changed or deleted only when the player asks, and is ranked only if it verifies. */
class NoLostGameTest {
    private static final Path DRIFTED = Path.of("src/test/resources/faults/drifted-unfinished.replay");

    @TempDir
    Path home;

    private Path unfinished() throws IOException {
        List<Path> files = Driver.files(home.resolve("unfinished")).stream()
                .filter(file -> file.toString().endsWith(".replay"))
                .toList();
        assertThat(files).hasSize(1);
        return files.get(0);
    }

    private static List<String> labels(Driver driver) {
        return driver.menu().rows().stream().map(row -> row.cells().get(0)).toList();
    }

    @Test
    void aSavedGameThatDoesNotVerifyIsNamedAndLeftAsItIs() throws IOException {
        Path file = Files.copy(
                DRIFTED, Files.createDirectories(home.resolve("unfinished")).resolve("game.replay"));

        Driver title = Driver.title(home);

        assertThat(title.notices()).singleElement().asString().contains("game.replay", "score is recorded as 1");
        assertThat(labels(title)).doesNotContain("Continue");
        title.tap("Enter").countdown().topOut().close();
        assertThat(file).hasSameBinaryContentAs(DRIFTED);
    }

    @Test
    void norIsOneContinuedThatWasDamagedAfterItWasListed() throws IOException {
        Driver.play(home, "").tap("Space").close();
        Driver title = Driver.title(home);
        Files.copy(DRIFTED, unfinished(), StandardCopyOption.REPLACE_EXISTING);

        assertThat(labels(title.choose("Continue"))).startsWith("Play");
        assertThat(title.notices()).singleElement().asString().contains("score is recorded as 1");
        assertThat(unfinished()).hasSameBinaryContentAs(DRIFTED);
    }

    @Test
    void aReplayThatDoesNotVerifyIsNotTakenOverWithoutGravity() throws IOException {
        Launch.Watch watch = new Launch.Watch(Replay.parse(Files.readString(DRIFTED)));
        Driver viewer = new Driver(home, new Launch(watch, Optional.empty(), Optional.empty()));

        assertThat(viewer.tap("Enter").game().timeline()).isPresent();
        assertThat(viewer.tap("v t").game().chart()).isPresent();
        assertThat(viewer.notices()).anyMatch(notice -> notice.contains("cannot be taken over"));
    }

    @Test
    void aRestartKeepsAShortGameThatWasOncePutAside() {
        Driver.play(home, "--mode sprint --queue I").tap("Space").close();

        Driver.title(home).choose("Continue").countdown().tap("r").close();

        assertThat(Driver.title(home).choose("Continue").stack()).isEqualTo("...IIII...\n");
    }

    @Test
    void twoGamesOfOneNameBothStayEvenWhenTheSecondIsFinished() throws IOException {
        Path replay =
                Files.move(Driver.play(home, "").topOut().replayFiles().get(0), home.resolve("replays/game.replay"));
        String text = Files.readString(replay);
        Driver.play(home, "").tap("Left Space").close();
        Files.move(unfinished(), home.resolve("unfinished/game.replay"));

        Driver game = Driver.title(home).choose("Continue").countdown().topOut();

        assertThat(game.replayFiles()).hasSize(2);
        assertThat(replay).hasContent(text);
        assertThat(game.results().standing()).matches("(New record!|Place 2 of 2) · .*");
    }

    @Test
    void whatACrashLeftOfAFinishedGameIsNotOfferedAgain() throws IOException {
        Driver game = Driver.play(home, "").tap("Space").pass(3000);
        Path file = unfinished();
        String earlier = Files.readString(file);
        game.topOut().close();
        Files.writeString(file, earlier);

        assertThat(labels(Driver.title(home))).doesNotContain("Continue");
        assertThat(file).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anOldListDoesNotDeleteWhatAnotherCopyHasPlayedOn(boolean hasLeft) {
        Driver.play(home, "--queue O").tap("Space").close();
        Driver.play(home, "--queue II").tap("Space").close();
        Driver list = Driver.title(home).choose("Unfinished games");
        Driver other = Driver.title(home).choose("Continue").countdown().tap("Space");
        if (hasLeft) {
            other.close();
        }

        assertThat(list.tap("d y").notices()).singleElement().asString().contains("not discarded");
        other.close();
        assertThat(Driver.title(home).choose("Continue").stack()).isEqualTo("...IIII...\n...IIII...\n");
    }

    @Test
    void aReplayWithAnEditedScoreIsListedAsDamagedAndNotRanked() throws IOException {
        Path honest = Driver.play(home, "").topOut().replayFiles().get(0);
        Files.writeString(
                honest.resolveSibling("edited.replay"),
                Files.readString(honest).replaceFirst("result.score = \\d+", "result.score = 999999"));

        for (int listing = 0; listing < 2; listing++) {
            Driver title = Driver.title(home);
            assertThat(title.notices()).singleElement().asString().contains("edited.replay", "recorded as 999999");
            assertThat(title.choose("Scores").menu().rows())
                    .hasSize(1)
                    .noneMatch(row -> row.cells().contains("999999"));
            assertThat(title.tap("Esc").choose("Replays").menu().rows())
                    .hasSize(2)
                    .anyMatch(row -> row.cells().contains("damaged"));
        }
    }

    @Test
    void aGameWithoutAnOpponentIsNotRankedAsAMatch() throws IOException {
        Path file = Driver.play(home, "").topOut().replayFiles().get(0);
        Files.writeString(file, Files.readString(file).replace("tag.mode = marathon", "tag.mode = versus"));

        assertThat(Driver.title(home).choose("Scores").menu().title()).contains("Marathon");
    }
}
