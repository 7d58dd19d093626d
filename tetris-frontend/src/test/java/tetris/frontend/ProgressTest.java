package tetris.frontend;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tetris.core.Goal;
import tetris.core.Input;
import tetris.core.Origin;
import tetris.core.Setup;
import tetris.core.bot.Player;
import tetris.core.bot.SearchPlayer;
import tetris.core.bot.Situation;
import tetris.core.bot.Style;
import tetris.core.format.Recording;
import tetris.core.format.Replay;
import tetris.core.rules.Button;
import tetris.core.rules.Rules;
import tetris.frontend.drill.DrillResults;
import tetris.frontend.progress.History;
import tetris.frontend.progress.Progress;
import tetris.frontend.scores.GameRecord;
import tetris.frontend.scores.ScoreTable;
import tetris.frontend.store.ReplayIndex;
import tetris.frontend.view.Axis;
import tetris.frontend.view.MenuView;
import tetris.frontend.view.Plot;
import tetris.frontend.view.Row;
import tetris.frontend.view.Tone;

class ProgressTest {
    private static final Rules RULES = Rules.named("guideline");

    @TempDir
    Path home;

    private int stored;

    /** Stores a race to one row, won by one I after some seconds, with two wasted presses for each wiggle. */
    private Path race(int seconds, int wiggles, Map<String, String> moreTags, Origin origin) throws IOException {
        Setup setup = Setup.of(RULES, 1).withGoal(new Goal.Lines(1)).withOrigin(origin);
        Recording game =
                Recording.start(setup).step(Input.ticks(RULES.timing().rate().ticks(Duration.ofSeconds(seconds))));
        for (int i = 0; i < wiggles; i++) {
            game = game.step(Input.tap(Button.CW)).step(Input.tap(Button.CCW));
        }
        Player bot = SearchPlayer.withNodes(200).withStyle(Style.SURVIVE);
        while (!game.state().isOver()) {
            game = game.step(Input.place(bot.choose(Situation.of(game.state()))));
        }
        Map<String, String> tags = new HashMap<>(Map.of(
                "mode",
                "sprint",
                "date",
                Instant.parse("2027-01-01T12:00:00Z")
                        .plus(Duration.ofDays(stored))
                        .toString()));
        tags.putAll(moreTags);
        Path folder = Files.createDirectories(home.resolve("replays"));
        return Files.writeString(
                folder.resolve(stored++ + ".replay"), game.replay(tags).text());
    }

    private Path race(int seconds, int wiggles) throws IOException {
        return race(seconds, wiggles, Map.of(), Origin.LOCAL);
    }

    private Progress progress() {
        List<GameRecord> games = ReplayIndex.games(Home.in(home), problem -> {});
        return Progress.of(games, ScoreTable.of(games), DrillResults.NONE);
    }

    @Test
    void aNewPlayerIsToldHowToStartAGraph() {
        MenuView menu =
                Driver.title(home).choose("Progress").tap("Right Down Enter").menu();
        assertThat(menu.paragraphs()).hasSize(2).first().asString().startsWith("Games 0 ");
        assertThat(menu.plot()).isEmpty();
    }

    @Test
    void theGraphHasEachResultAndTheLineOfBests() throws IOException {
        for (int seconds : List.of(8, 10, 6, 7, 4, 5)) {
            race(seconds, 0);
        }
        MenuView menu = Driver.title(home).choose("Progress").menu();
        assertThat(menu.rows().get(0).cells())
                .containsExactly("Time", "-0:02.667", "0:05.000", "0:06.400", "-", "0:06.667");
        assertThat(menu.rows().get(0).detail()).contains(new Row.Verdict(Tone.GOOD));
        Plot plot = menu.plot().orElseThrow();
        assertThat(plot.up().ticks()).map(Axis.Tick::label).containsExactly("0:04", "0:06", "0:08", "0:10");
        assertThat(plot.dots()).map(dot -> Math.round(4 + 6 * dot.y())).containsExactly(8L, 10L, 6L, 7L, 4L, 5L);
        assertThat(plot.lines().get(0).label()).isEqualTo("Best 0:04.000");
        assertThat(plot.lines().get(0).points())
                .map(step -> Math.round(4 + 6 * step.y()))
                .containsExactly(8L, 8L, 6L, 6L, 4L, 4L);
    }

    @Test
    void finesseIsCountedFromTheInputsAndTheIndexKeepsIt() throws IOException {
        race(1, 0);
        race(1, 3);
        for (int listing = 0; listing < 2; listing++) {
            // Of the six presses, the first piece needed one.
            assertThat(ReplayIndex.games(Home.in(home), problem -> {}))
                    .map(GameRecord::faults)
                    .containsExactly(5L, 0L);
        }
        MenuView menu =
                Driver.title(home).choose("Progress").select("Faults/piece").menu();
        assertThat(menu.help()).startsWith("Worse");
        assertThat(menu.plot().orElseThrow().label()).isEqualTo("Faults/piece");
    }

    @Test
    void theTotalsAreOfThePlayersOwnGamesAndTheGraphsOfTheRankedOnes() throws IOException {
        Path ranked = race(3, 0);
        Files.copy(ranked, ranked.resolveSibling("copy of it.replay"));
        race(2, 0, Map.of("assisted", "yes"), Origin.LOCAL);
        race(2, 0, Map.of(), Origin.ONLINE);
        race(1, 0, Map.of("player", "medium"), Origin.LOCAL);
        race(1, 0, Map.of(), Origin.IMPORTED);
        Path damaged = race(1, 0);
        Files.writeString(damaged, Files.readString(damaged).replaceFirst("score = ", "score = 9"));

        Progress progress = progress();
        assertThat(progress.games()).isEqualTo(3);
        assertThat(progress.time()).isEqualTo(Duration.ofSeconds(7));
        assertThat(progress.pieces())
                .isEqualTo(3 * Replay.parse(Files.readString(ranked)).verify().pieces());
        assertThat(progress.histories()).map(History::games).containsExactly(1);
    }

    @Test
    void oneVerySlowGameDoesNotFlattenTheGraph() throws IOException {
        for (int seconds : List.of(2, 3, 2, 3, 2, 3, 2, 15)) {
            race(seconds, 0);
        }
        Plot plot = Driver.title(home).choose("Progress").menu().plot().orElseThrow();
        assertThat(plot.up().max()).isEqualTo(6);
        assertThat(plot.dots().get(7).y()).isEqualTo(1);
    }

    @Test
    void aLostRaceHasAPaceButNoTime() {
        Driver.play(home, "--mode sprint").topOut().close();
        Driver player = Driver.title(home).choose("Progress");
        assertThat(player.menu().rows().get(0).cells()).containsExactly("Time", "-", "-", "-", "-", "-");
        assertThat(player.menu().plot().orElseThrow().dots()).isEmpty();
        assertThat(player.tap("Down").menu().plot().orElseThrow().dots()).hasSize(1);
    }

    @Test
    void eachDrillHasItsSuccessRate() throws IOException {
        DrillResults results = DrillResults.NONE;
        for (boolean success : List.of(false, true, true, true)) {
            results = results.after("mine", Optional.of("a part"), success);
        }
        Files.writeString(Home.in(home).drillResults(), results.text());
        MenuView menu = Driver.title(home).choose("Progress").menu();
        assertThat(menu.rows()).map(Row::cells).containsExactly(List.of("mine", "+50%", "4", "3", "-", "75%"));
        assertThat(menu.plot().orElseThrow().dots()).map(Plot.Point::y).containsExactly(0.0, 1.0, 1.0, 1.0);
    }

    @Test
    void theGamesOfTheFirstReleaseCount() throws IOException {
        Path folder = Files.createDirectories(home.resolve("replays"));
        for (Path file : Driver.files(Path.of("src/test/resources/homes/1/replays"))) {
            Files.copy(file, folder.resolve(file.getFileName()));
        }
        Files.copy(Path.of("src/test/resources/homes/1/scores.index"), home.resolve("scores.index"));
        Driver player = Driver.title(home).choose("Progress");
        assertThat(player.menu().paragraphs().get(0)).startsWith("Games 2 ");
        assertThat(player.menu().filters().get(0).action()).contains("Versus", "(1/2)");
        assertThat(player.tap("Left").menu().filters().get(0).action()).contains("Sprint", "(2/2)");
    }
}
