package tetris.frontend;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tetris.core.Origin;
import tetris.core.format.Replay;
import tetris.frontend.input.Gesture;
import tetris.frontend.session.Tags;
import tetris.frontend.tetrio.SmallFiles;
import tetris.frontend.tetrio.TetrioImport;
import tetris.frontend.view.Tile;

/** TETR.IO's files on the screens: importing, watching and taking over. */
class ImportingTest {
    @TempDir
    Path home;

    @TempDir
    Path downloads;

    private static List<String> firstCells(Driver driver) {
        return driver.menu().rows().stream().map(row -> row.cells().get(0)).toList();
    }

    private Driver watch(String file) {
        Replay replay = TetrioImport.of(file).rounds().get(0).replay();
        return new Driver(home, new Launch(new Launch.Watch(replay), Optional.empty(), Optional.empty()));
    }

    @Test
    void theReplaysScreenImportsAFileAsItIsTypedOrPasted() throws IOException {
        Path file = Files.writeString(downloads.resolve("my match (1).ttrm"), SmallFiles.match());
        Driver driver = Driver.title(home).choose("Replays").tap("A");

        driver.send(new Gesture.Paste("nowhere.ttrm")).tap("Enter");
        assertThat(driver.menu().paragraphs()).contains("There is no such file.");
        driver.tap("Delete").send(new Gesture.Paste(file.toString())).tap("Enter");
        assertThat(driver.menu().paragraphs())
                .containsExactly("my match (1).ttrm: 2 imported, 0 already there, 0 left out");

        for (String pasted : List.of(
                "'" + file + "' ",
                '"' + file.toString() + '"',
                file.toUri() + "\n",
                file.toString().replace(" ", "\\ "))) {
            driver.send(new Gesture.Paste(pasted)).tap("Enter");
            assertThat(driver.menu().paragraphs()).singleElement().asString().contains("0 imported, 2 already there");
        }
        assertThat(firstCells(driver.tap("Esc"))).containsExactly("bob : ann #2", "ann : bob #1");
        assertThat(driver.notices()).isEmpty();
    }

    @Test
    void aDropPausesTheGameAndSaysWhatCameOfEachFile() throws IOException {
        Path partly = Files.writeString(
                downloads.resolve("a.ttrm"), SmallFiles.match().replace("\"lines\": 1", "\"lines\": 7"));
        Path other = Files.writeString(downloads.resolve("b.txt"), "hello");
        Driver driver = Driver.play(home, "--seed 1").send(new Gesture.Drop(List.of(partly, other, downloads)));

        assertThat(driver.menu().paragraphs())
                .satisfiesExactly(
                        line -> assertThat(line).isEqualTo("a.ttrm: 1 imported, 0 already there, 1 left out"),
                        line -> assertThat(line).startsWith("b.txt was not imported: not a TETR.IO replay"),
                        line -> assertThat(line).endsWith("it is not a file"));
        assertThat(driver.select("Round 1").menu().help()).contains("its total of lines is recorded as 7");
        assertThat(driver.choose("Round 2").game().wells()).hasSize(2);
        assertThat(driver.tap("Esc Esc").isPaused()).isTrue();
    }

    @Test
    void theSummaryHasEveryRoundOfItsFileDespiteAGapAndAnotherMatchOfThatDate() throws IOException {
        JsonObject gapped = JsonParser.parseString(SmallFiles.match()).getAsJsonObject();
        JsonArray rounds = gapped.getAsJsonObject("replay").getAsJsonArray("rounds");
        JsonElement annWins = rounds.remove(0);
        rounds.add(JsonParser.parseString(annWins.toString().replace("\"lines\":1", "\"lines\":7")));
        rounds.add(annWins);
        Path first = Files.writeString(downloads.resolve("a.ttrm"), gapped.toString());
        Path second = Files.writeString(downloads.resolve("b.ttrm"), SmallFiles.match());

        Driver driver = Driver.title(home).send(new Gesture.Drop(List.of(first, second)));
        driver.choose("Round 3").tap("V S");

        assertThat(driver.results().standing()).endsWith("of 2");
        assertThat(driver.menu().rows().get(0).cells()).containsExactly("Round", "3, won");
    }

    @Test
    void theViewerNamesBothPlayersAndTheWinner() {
        Driver driver = watch(SmallFiles.match());
        assertThat(driver.game().wells()).map(well -> well.owner().name()).containsExactly("ann", "bob");
        assertThat(driver.pass(6000).well().banner().orElseThrow().text()).contains("ann");
    }

    @Test
    void aTakeOverAtAnyPieceIsPlayedWithGravityAgainstTheBot() throws IOException {
        for (int piece = 0; piece <= 6; piece++) {
            Driver driver = watch(SmallFiles.match())
                    .tap("Space" + " Right".repeat(piece) + " Enter")
                    .countdown();
            assertThat(driver.game().wells()).map(well -> well.owner().name()).containsExactly("You", "Bot");
            List<Tile> before = driver.tiles(Tile.Kind.ACTIVE);
            assertThat(driver.pass(2000).tiles(Tile.Kind.ACTIVE)).isNotEqualTo(before);
            driver.topOut().close();
        }
        assertThat(Driver.files(home.resolve("replays"))).hasSize(7).allSatisfy(file -> {
            Replay replay = Replay.parse(Files.readString(file));
            assertThat(replay.verify().isOver()).isTrue();
            assertThat(Tags.of(replay).isRanked(replay.setup(), replay.summary().time()))
                    .isFalse();
        });
    }

    @Test
    void aSoloGameIsTakenOverAloneAndARestartIsAnOrdinaryGame() throws IOException {
        Driver driver = watch(SmallFiles.solo("", 90, 1, "9.0+hardDrop"))
                .tap("End Enter")
                .countdown();
        assertThat(driver.game().wells()).hasSize(1);
        driver.topOut().tap("R").countdown().topOut().close();

        assertThat(driver.replayFiles())
                .map(file -> Replay.parse(Files.readString(file)).setup())
                .map(setup -> setup.origin() + " " + setup.queue().isEmpty())
                .containsExactlyInAnyOrder(Origin.IMPORTED + " false", Origin.LOCAL + " true");
    }

    @Test
    void declaringAMatchOnlineUnranksIt() throws IOException {
        Driver driver = Driver.play(home, "--mode versus --seed 1").topOut();
        Replay played = driver.onlyReplay();
        Replay declared = Replay.parse(played.text().replace("revision = 2", "revision = 2\norigin = online"));

        assertThat(Tags.of(played).isRanked(played.setup(), played.summary().time()))
                .isTrue();
        assertThat(Tags.of(declared)
                        .isRanked(declared.setup(), declared.summary().time()))
                .isFalse();
    }
}
