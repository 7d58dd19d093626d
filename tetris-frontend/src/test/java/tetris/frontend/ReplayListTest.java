package tetris.frontend;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tetris.frontend.input.Gesture;

/** Filtering, naming and deleting replays. */
class ReplayListTest {
    private static final String WON = "SRS+ · Sprint 40";

    @TempDir
    Path home;

    private Path won;

    @BeforeEach
    void winASprint() throws IOException {
        won = Files.copy(
                Path.of("src/test/resources/reviews/won-sprint.replay"),
                Files.createDirectories(home.resolve("replays")).resolve("won.replay"));
    }

    @Test
    void theKeyThatAsksToDeleteNeverConfirms() {
        list().tap("d d d d").tap("Esc Delete Delete Delete");
        assertThat(won).exists();
    }

    private Driver list() {
        return Driver.title(home).choose("Replays");
    }

    private static List<String> labels(Driver list) {
        return list.menu().rows().stream().map(row -> row.cells().get(0)).toList();
    }

    private static Driver type(Driver list, String key, String text) {
        return list.tap(key + " Delete").send(new Gesture.Paste(text)).tap("Enter");
    }

    @Test
    void aWonRaceLeadsWithItsTimeAndALostOneWithItsLines() {
        assertThat(list().tap("i").results().totals().get(0).label()).isEqualTo("Time");
        Driver.play(home, "--mode sprint").topOut();
        assertThat(list().select("Guideline · Sprint 40")
                        .tap("i")
                        .results()
                        .totals()
                        .get(0)
                        .label())
                .isEqualTo("Lines");
    }

    @ParameterizedTest
    @CsvSource({"--mode marathon, ended, 0", "--mode practice, ended, 0", "--lines 150, lost, 1"})
    void onlyAGameWithAGoalIsLost(String options, String result, int lost) throws IOException {
        Files.delete(won);
        Driver.play(home, options).topOut();

        assertThat(list().menu().rows().get(0).cells().get(1)).isEqualTo(result);
        assertThat(labels(list().tap("w w"))).hasSize(lost);
    }

    @Test
    void filtersNarrowTheListTogether() {
        Driver.play(home, "--mode sprint").topOut();
        Driver.play(home, "").topOut();
        Driver list = type(list().select(WON), "n", "My Fastest run");

        assertThat(labels(list.tap("m"))).containsExactly("Guideline · Marathon");
        assertThat(labels(list.tap("m"))).containsExactlyInAnyOrder("My Fastest run", "Guideline · Sprint 40");
        assertThat(labels(list.tap("g"))).containsExactly("Guideline · Sprint 40");
        assertThat(list.tap("w").menu().paragraphs()).containsExactly("No replay fits these filters.");
        assertThat(list.tap("w").menu().rows().get(0).cells()).startsWith("Guideline · Sprint 40", "lost");
        assertThat(labels(list.tap("c"))).hasSize(3);
        assertThat(type(list, "/", "run fast").menu().rows())
                .singleElement()
                .satisfies(row -> assertThat(row.cells()).startsWith("My Fastest run", "won"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"../../settings.properties", "我的最快一局", "a = b # c \\u12", "%s"})
    void aNameIsOnlyTextAndLeavesEvenAReadOnlyReplayAsItWas(String name) throws IOException {
        byte[] before = Files.readAllBytes(won);
        assertThat(won.toFile().setReadOnly()).isTrue();

        assertThat(type(list(), "n", name).notices()).isEmpty();

        assertThat(labels(list())).containsExactly(name);
        assertThat(won).hasBinaryContent(before);
        assertThat(Driver.files(home.resolve("replays"))).containsExactly(won);
        assertThat(Driver.title(home).choose("Scores").menu().help()).isEqualTo(name);
        assertThat(labels(type(list(), "n", " "))).containsExactly(WON);
    }

    @Test
    void aNameIsOnePrintableLineOfALimitedLength() {
        assertThat(labels(type(list(), "n", " a\nb\033[2J"))).containsExactly("a b?[2J");
        assertThat(type(list(), "n", "x".repeat(41)).menu().paragraphs())
                .contains("That is longer than 40 characters.");
    }

    @Test
    void twoRunningCopiesKeepEachOthersNames() {
        Driver.play(home, "").topOut();
        Driver first = list().select(WON);
        Driver second = list().select("Guideline · Marathon");
        type(first, "n", "One");
        assertThat(labels(type(second, "n", "Two"))).containsExactlyInAnyOrder("One", "Two");
    }

    @Test
    void deletingAsksFirstAndTakesTheNameAndTheRankAlong() throws IOException {
        Driver list = type(list(), "n", "Mine");
        assertThat(labels(list.tap("d Enter"))).containsExactly("Mine");
        assertThat(labels(list.tap("d y"))).isEmpty();
        assertThat(won).doesNotExist();
        assertThat(Driver.files(home.resolve("replay-names"))).isEmpty();
        assertThat(list.tap("Esc").choose("Scores").menu().rows()).isEmpty();
    }

    @Test
    void aReplayThatChangedSinceItWasListedIsNotDeleted() throws IOException {
        Driver list = list().tap("d");
        Files.writeString(won, "\n", StandardOpenOption.APPEND);
        assertThat(list.tap("y").notices()).singleElement().asString().contains("not deleted");
        assertThat(won).exists();
    }

    @Test
    void aReadOnlyReplayIsNotDeleted() {
        assertThat(won.toFile().setReadOnly()).isTrue();
        Driver list = list();
        for (int attempt = 0; attempt < 2; attempt++) {
            assertThat(list.pass(7000).tap("d y").notices())
                    .singleElement()
                    .asString()
                    .contains("won.replay", "read-only");
        }
        assertThat(won).exists();
    }

    @Test
    void theResultsOpenAgainAndTheListIsUpToDateAfterwards() {
        Driver list = list().tap("i");
        assertThat(list.results().game()).isEqualTo(WON);
        Driver.play(home, "").topOut();
        assertThat(labels(list.tap("Esc")))
                .hasSize(2)
                .element(list.menu().selected())
                .isEqualTo(WON);
    }

    @Test
    void neitherTheTitleNorAGameWaitsForTheListing() {
        Queue<Runnable> listings = new ArrayDeque<>();
        Driver driver = new Driver(home, Launch.TITLE, listings::add);
        assertThat(driver.tap("2 Enter").countdown().tap("Space").stack()).isNotEmpty();
        assertThat(driver.tap("q").choose("Replays").menu().paragraphs()).containsExactly("Reading the replays...");

        listings.remove().run();
        assertThat(labels(driver.pass(100))).containsExactly(WON);
    }
}
