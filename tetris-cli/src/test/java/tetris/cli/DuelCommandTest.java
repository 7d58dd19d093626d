package tetris.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonObject;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tetris.core.Match.Side;
import tetris.core.bot.Difficulty;
import tetris.core.bot.Duel;
import tetris.core.format.Replay;
import tetris.frontend.Mode;
import tetris.frontend.Plan;
import tetris.frontend.options.GameOptions;

class DuelCommandTest {
    private static final String LAUNCHER =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    private static final String JAVA = "tbp:\"" + LAUNCHER + "\" ";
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
    void aForfeitIsCountedExplainedAndKept() throws IOException {
        String quitter = changedExample("System.exit(1);");
        Outcome duel = run("duel --games 2 --seed 1 --json --replays", folder.toString(), "easy", quitter);
        assertThat(duel.status()).isZero();
        assertThat(duel.out()).contains("\"wins\":[2,0]", "\"forfeits\":[0,2]");
        assertThat(duel.err()).hasLineCount(2).contains("game 2: tbp:", "forfeits: it exited with status 1");
        assertThat(run("bot --games 1 --player", quitter).out()).contains("1 forfeited, 0 stopped");
        assertThat(folder.resolve("duel-1-0002.replay"))
                .content()
                .contains("tag.player-forfeit = it exited with status 1");
    }

    @Test
    void aBotThatDiesBeforeItsInfoForfeits() {
        assertThat(run("duel --games 2 --json easy", JAVA + "NoSuchBot").out()).contains("\"forfeits\":[0,2]");
    }

    @Test
    void aBotThatThinksWhenAskedIsOverTime() throws IOException {
        JsonObject json = run(
                        "duel --games 1 --limit 2 --think 10 --json easy",
                        changedExample("try { Thread.sleep(100); } catch (InterruptedException e) {}"))
                .json();
        assertThat(json.getAsJsonArray("millisPerPiece").get(1).getAsDouble()).isGreaterThan(100);
        assertThat(json.get("overTime")).hasToString("[false,true]");
    }

    @Test
    void timesFollowThePlayersAcrossSidesAndTheScoreRunsBesideTheBar() {
        Plan plan = new GameOptions().plan(Mode.VERSUS);
        List<String> names = List.of("tbp:slow", "tbp:fair");
        DuelReport report = new DuelReport(
                names,
                names.stream()
                        .map(name -> Entrant.named(name, plan, Duration.ofMillis(200)))
                        .toList(),
                plan.setup(),
                Optional.of(new DuelReport.Sprt(0, 400)));
        assertThat(report.standing()).isEqualTo("+0 -0 =0");
        Duel draw = Duel.play(plan.setup(), Difficulty.EASY, Difficulty.EASY, Duration.ZERO);
        TimedPlayer.Total slow = new TimedPlayer.Total(Duration.ofMillis(602), 2);
        TimedPlayer.Total fair = new TimedPlayer.Total(Duration.ofMillis(299), 1);
        report.add(new DuelReport.Game(draw, Map.of(Side.LEFT, slow, Side.RIGHT, fair)));
        report.add(new DuelReport.Game(draw, Map.of(Side.LEFT, fair, Side.RIGHT, slow)));
        // Two draws add ln(0.909 / 0.5) + ln(0.091 / 0.5).
        assertThat(report.standing()).isEqualTo("+0 -0 =2  LLR -1.11/2.94");
        assertThat(report.text(1))
                .contains("tbp:slow: 0 won, 0 forfeited, 301.0 ms a piece", "299.0 ms a piece", "Over time: tbp:slow")
                .doesNotContain("Over time: tbp:fair");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    @Timeout(120)
    void anInterruptedDuelReportsTheGamesSoFar() throws Exception {
        String classes =
                System.getProperty("java.class.path") + File.pathSeparator + System.getProperty("jdk.module.path", "");
        List<String> command = new ArrayList<>(List.of(LAUNCHER, "-cp", classes, Main.class.getName()));
        command.addAll(List.of("duel easy easy --games 9999 --limit 5 --threads 1 --seed 1 --replays".split(" ")));
        command.add(folder.toString());
        Process duel = new ProcessBuilder(command).start();
        try {
            while (duel.isAlive() && !Files.exists(folder.resolve("duel-1-0002.replay"))) {
                Thread.sleep(20);
            }
            duel.toHandle().destroy();
            assertThat(duel.inputReader(UTF_8).readLine()).matches("[\\d,]+ games of .*, interrupted");
            assertThat(duel.waitFor()).isEqualTo(143);
        } finally {
            duel.destroyForcibly();
        }
    }

    /** Returns the example bot, with a statement that it runs before each suggestion. */
    private String changedExample(String statement) throws IOException {
        String source = Files.readString(Path.of("../examples/LowBot.java"));
        String changed = source.replace("return moves;", statement + " return moves;");
        assertThat(changed).isNotEqualTo(source);
        return JAVA + '"' + Files.writeString(folder.resolve("LowBot.java"), changed) + '"';
    }

    @ParameterizedTest
    @CsvSource({
        "duel easy easy easy brutal, brutal",
        "duel easy easy --mode sprint, always versus",
        "play --opponent search:2000, human tbp:COMMAND bot:NAME",
        "duel easy bot:a-very-long-name-indeed, 1 to 16 letters",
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
