package tetris.frontend;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A disk that is slow, refuses to write, or holds what a kill or a stranger left there. */
class FailingDiskTest {
    @TempDir
    Path home;

    /** Makes a folder impossible to write to, as a full disk would. */
    private Path block(String folder) throws IOException {
        return Files.createFile(home.resolve(folder));
    }

    @Test
    void aFinishedGameIsTriedAgainUntilItIsSavedThoughAnotherHasBegun() throws IOException {
        Path obstacle = block("replays");
        Driver game = Driver.play(home, "").topOut().pass(20_000);
        assertThat(game.notices()).singleElement().asString().matches("Could not save .*\\.replay yet; trying again.+");
        assertThat(game.results().standing()).isEqualTo("Not saved yet");
        assertThat(game.choose("Main menu").menu().rows().get(0).cells()).startsWith("Play");
        assertThat(Driver.title(home).menu().rows().get(0).cells()).startsWith("Play");

        game.choose("Play");
        Files.delete(obstacle);
        assertThat(game.pass(2000).onlyReplay().verify().isOver()).isTrue();
        assertThat(game.notices()).last().asString().matches("Saved .*\\.replay after all.");
        assertThat(game.close()).isEmpty();
    }

    @Test
    void theResultsGiveTheGamesPlaceOnceItIsSaved() throws IOException {
        Path obstacle = block("replays");
        Driver game = Driver.play(home, "").topOut();
        Files.delete(obstacle);
        assertThat(game.pass(2000).jump(1).results().standing()).isEqualTo("New record!");
    }

    @Test
    void leavingTriesOnceMoreAndNamesEveryGameThatIsLost() throws IOException {
        Path obstacle = block("replays");
        Driver unlucky = Driver.play(home, "");
        for (int game = 0; game < 10; game++) {
            unlucky.topOut().tap("r").countdown();
        }
        assertThat(unlucky.close()).hasSize(10).allMatch(line -> line.matches("Could not save .*\\.replay: .+"));

        Driver lucky = Driver.play(home, "").topOut();
        Files.delete(obstacle);
        assertThat(lucky.close()).isEmpty();
        assertThat(lucky.replayFiles()).hasSize(1);
    }

    @Test
    void aGameThatWasLeftCanBeContinuedOnceItIsSaved() throws IOException {
        Path obstacle = block("unfinished");
        Driver game = Driver.title(home).choose("Play").countdown().tap("Space");
        String stack = game.stack();
        game.tap("q");
        Files.delete(obstacle);
        game.pass(2000);
        assertThat(Driver.title(home).choose("Continue").stack()).isEqualTo(stack);
    }

    @Test
    void settingsAreTriedAgainWithTheirLatestValues() throws IOException {
        Path obstacle = block("home");
        Driver menu = Driver.title(obstacle)
                .choose("Settings")
                .choose("Ghost")
                .select("Repeat delay (DAS)")
                .tap("Right Right");
        assertThat(menu.notices()).singleElement().asString().startsWith("Could not save settings.properties yet");
        Files.delete(obstacle);
        menu.pass(2000);
        assertThat(Files.readAllLines(obstacle.resolve("settings.properties"))).contains("ghost = off", "das = 175");
    }

    @Test
    void theEndOfAGameAndANewSettingAreOnTheDiskBeforeTheyAreShown() throws IOException {
        ExecutorService thread = Executors.newSingleThreadExecutor();
        Executor slow = task -> thread.execute(() -> {
            LockSupport.parkNanos(20_000_000);
            task.run();
        });
        Driver game = new Driver(home, Driver.launch(""), slow, Runnable::run).countdown();
        game.tap("p").choose("Settings").choose("Ghost");
        assertThat(Files.readAllLines(home.resolve("settings.properties"))).contains("ghost = off");
        game.tap("Esc Esc").countdown();
        while (game.well().banner().isEmpty()) {
            game.tap("Space");
        }
        assertThat(game.replayFiles()).hasSize(1);
        game.close();
        thread.shutdown();
    }

    @Test
    void oldDraftsAreSweptAwayAndThoseOfARunningGameAreNot() throws IOException {
        Path old = Files.createFile(
                Files.createDirectories(home.resolve("unfinished")).resolve(".draft-1"));
        Files.setLastModifiedTime(old, FileTime.from(Instant.now().minusSeconds(120)));
        Path fresh = Files.createFile(home.resolve(".draft-2"));
        Driver.title(home);
        assertThat(old).doesNotExist();
        assertThat(fresh).exists();
    }

    @Test
    void aGameThatAnotherHasFinishedMeanwhileIsNoLongerOffered() {
        Driver.play(home, "").tap("Space").close();
        Driver late = Driver.title(home);
        Driver.title(home).choose("Continue").countdown().topOut();
        assertThat(late.choose("Continue").menu().rows().get(0).cells()).startsWith("Play");
        assertThat(late.notices()).isEmpty();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void linksAmongTheGamesFilesLeadNoWriteOutOfTheFolder(@TempDir Path outside) throws IOException {
        Driver.play(home, "").tap("Space").close();
        String name =
                Driver.files(home.resolve("unfinished")).get(1).getFileName().toString();
        Path game = Files.move(home.resolve("unfinished/" + name), outside.resolve("game"));
        Path index = Files.writeString(outside.resolve("index"), "mine");
        String text = Files.readString(game);
        Files.createSymbolicLink(home.resolve("unfinished/" + name), game);
        Files.createSymbolicLink(home.resolve("scores.index"), index);
        Files.delete(home.resolve("unfinished/." + name + ".lock"));
        Files.createSymbolicLink(home.resolve("unfinished/." + name + ".lock"), outside.resolve("lock"));

        assertThat(Driver.title(home)
                        .choose("Continue")
                        .countdown()
                        .pass(3000)
                        .topOut()
                        .replayFiles())
                .hasSize(1);
        assertThat(Driver.files(outside)).containsExactly(game, index);
        assertThat(game).hasContent(text);
        assertThat(index).hasContent("mine");
        assertThat(home.resolve("scores.index")).isSymbolicLink();
    }
}
