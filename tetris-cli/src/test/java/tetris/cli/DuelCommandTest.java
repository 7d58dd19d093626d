package tetris.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tetris.core.Match.Side;
import tetris.core.format.Replay;

class DuelCommandTest {
    private static final String JAVA = "tbp:\"" + Path.of(System.getProperty("java.home"), "bin", "java") + "\" ";
    private static final String EXAMPLE = JAVA + "../examples/LowBot.java";

    @TempDir
    Path folder = Path.of("");

    private static Outcome run(String words, String... more) {
        return Outcome.of(
                Stream.concat(Stream.of(words.split(" ")), Stream.of(more)).toArray(String[]::new));
    }

    @Test
    void eachSeedIsPlayedFromBothSidesAndKept() throws IOException {
        String duel = "duel medium beginner --games 3 --seed 7 --json --replays";
        JsonObject json = run(duel, folder.toString()).json();
        assertThat(json.get("wins")).hasToString("[3,0]");
        assertThat(json.get("forfeits")).hasToString("[0,0]");
        assertThat(json.get("elo").isJsonNull()).isTrue();
        for (int game = 1; game <= 3; game++) {
            Replay replay = Replay.parse(Files.readString(folder.resolve("duel-7-000" + game + ".replay")));
            assertThat(replay.verify().setup().seed()).isEqualTo(game < 3 ? 7 : 8);
            assertThat(replay.winner()).contains(game == 2 ? Side.RIGHT : Side.LEFT);
            assertThat(replay.summary().tags()).containsEntry(game == 2 ? "opponent" : "player", "medium");
        }
        assertThat(run(duel, folder.toString()).refusal()).contains("already there");
    }

    @ParameterizedTest
    @CsvSource({"1", "3"})
    void theTestStopsAtTheSameGameOnAnyThreads(String threads) {
        // Each win adds ln(0.909 / 0.5) = 0.598, so the fifth passes 2.94, and its pair is finished.
        assertThat(run("duel medium beginner --seed 1 --sprt --elo1 400 --threads", threads)
                        .text())
                .startsWith("6 games")
                .contains("+400 accepted (LLR 3.59");
    }

    @Test
    void theStatisticsAreTheTextbooks() {
        DuelScore score = new DuelScore(65, 25, 10);
        assertThat(score.low()).isCloseTo(0.6042, within(0.0001));
        assertThat(score.high()).isCloseTo(0.7811, within(0.0001));
        assertThat(DuelScore.elo(score.share())).isCloseTo(147.2, within(0.1));
    }

    @Test
    void theExampleBotPlaysAloneAndUnderGarbage() {
        JsonObject alone = run("bot --games 1 --pieces 40 --seed 1 --think 0 --json --player", EXAMPLE)
                .json();
        assertThat(alone.get("pieces").getAsInt()).isEqualTo(40);
        assertThat(alone.get("lines").getAsInt()).isGreaterThan(8);
        assertThat(run("duel --games 1 --seed 1 --think 0 --pace 2 --json medium", EXAMPLE)
                        .json()
                        .get("wins"))
                .hasToString("[1,0]");
    }

    @Test
    void aForfeitIsCountedAndExplained() {
        Outcome duel = run("duel --games 2 --json easy", JAVA + "NoSuchBot");
        assertThat(duel.status()).isZero();
        assertThat(duel.out()).contains("\"wins\":[2,0]", "\"forfeits\":[0,2]");
        assertThat(duel.err()).hasLineCount(2).contains("game 2: tbp:", "forfeits: it exited with status 1");
        assertThat(run("bot --games 1 --player", JAVA + "NoSuchBot").out()).contains("1 forfeited, 0 stopped");
    }

    @ParameterizedTest
    @CsvSource({
        "duel easy human, player:",
        "duel easy tbp:, a program to run",
        "duel easy tbp:./no-such-bot, cannot run",
        "bot --player tbp:x --rules nes, hold",
        "duel easy easy --pace 0, pace:",
        "duel easy easy --games 0, games:",
        "duel easy easy --think -1, think:",
        "duel easy easy --elo0 60, sprt:",
        "play --player easy, tbp:COMMAND",
        "tbp --player tbp:x, player:"
    })
    void badArgumentsGetOneLine(String command, String cause) {
        assertThat(run(command).refusal()).contains(cause);
    }
}
