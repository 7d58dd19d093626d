package tetris.frontend;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tetris.core.Match.Side;
import tetris.core.bot.Verdict;
import tetris.core.format.Replay;
import tetris.frontend.replay.GameReview;
import tetris.frontend.replay.ReviewedMove;
import tetris.frontend.view.Panel;

/** The review of either side of a match, and the summary of all its rounds. */
class MatchReviewTest {
    @TempDir
    Path home;

    /** Taps one player's hard drop until they top out, and waits for the results. */
    private static Driver lose(Driver driver, String hardDrop) {
        while (driver.well().banner().isEmpty()) {
            driver.pass(10).tap(hardDrop);
        }
        return driver.pass(1200);
    }

    /** Bob loses the first round, and Ann the other two. Each places only one piece in a round that they win. */
    private static Driver playMatch(Driver driver) {
        lose(driver.tap("Space"), "Enter").choose("Next round").countdown();
        lose(driver.tap("Enter"), "Space").choose("Next round").countdown();
        return lose(driver.tap("Enter"), "Space");
    }

    private Driver match() throws IOException {
        Files.writeString(home.resolve("settings.properties"), "player1.name = Ann\nplayer2.name = Bob");
        return playMatch(Driver.play(home, "--opponent human --first-to 2 --seed 7"));
    }

    private static String heading(Driver driver) {
        return driver.game().chart().orElseThrow().lines().get(1);
    }

    @Test
    void eitherSideIsReviewedAndCanBeTakenOver() throws IOException {
        Driver driver = match().tap("V");
        assertThat(heading(driver)).matches("Ann · Mistakes: \\d+ of 1\\d");
        assertThat(heading(driver.tap("Tab"))).isEqualTo("Bob · Mistakes: 0 of 1");
        assertThat(driver.tap("T").countdown().game().wells())
                .map(well -> well.owner().name())
                .containsExactly("Bob", "Ann");
    }

    @Test
    void theSummaryAddsUpTheRoundsOfThisMatchAndNoOther() throws IOException {
        Driver driver = playMatch(match().choose("Play again").countdown()).tap("V S");
        assertThat(driver.menu().title()).isEqualTo("Review · Ann");
        assertThat(driver.results().standing()).isEqualTo("Won 1 of 3");
        int mistakes = Integer.parseInt(driver.figure("Mistakes"));
        assertThat(driver.results().clears().stream()
                        .map(Panel.Figure::value)
                        .mapToInt(Integer::parseInt)
                        .sum())
                .isPositive()
                .isEqualTo(mistakes);

        int ofRounds = 0;
        for (int round = 0; round < 3; round++) {
            ofRounds += Integer.parseInt(heading(driver.tap("Right Enter")).replaceAll("Ann · Mistakes: | of .*", ""));
            driver.tap("Esc");
        }
        assertThat(ofRounds).isEqualTo(mistakes);
        assertThat(driver.choose("Other side").results().standing()).isEqualTo("Won 2 of 3");
    }

    @Test
    void theVerdictsAreTheSameOnAnyNumberOfCores() throws IOException {
        Replay replay = Replay.parse(Files.readString(Path.of("src/test/resources/reviews/won-sprint.replay")));
        assertThat(verdicts(replay, 1)).hasSize(102).isEqualTo(verdicts(replay, 5));
    }

    private static List<Verdict> verdicts(Replay replay, int threads) {
        ForkJoinPool pool = new ForkJoinPool(threads);
        try {
            return pool.submit(() -> GameReview.of(replay, Side.LEFT, done -> true)).join().moves().stream()
                    .map(ReviewedMove::verdict)
                    .toList();
        } finally {
            pool.shutdown();
        }
    }
}
