package tetris.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonObject;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.OptionalDouble;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tetris.core.Goal;
import tetris.core.Setup;
import tetris.core.bot.Autoplay;
import tetris.core.bot.SearchPlayer;
import tetris.core.bot.Style;
import tetris.core.rules.Rules;

class BotCommandTest {
    private static Outcome bot(String options) {
        return Outcome.of(("bot " + options).split(" "));
    }

    private static JsonObject json(String options) {
        JsonObject json = bot("--json " + options).json();
        assertThat(json.remove("seconds").getAsDouble()).isGreaterThan(0);
        return json;
    }

    @Test
    void playsTheLibrarysGamesWhateverTheThreads() {
        String options = "--player search:1000 --seed 5 --games 3 --pieces 40 --threads ";
        JsonObject json = json(options + 1);
        assertThat(json(options + 3)).isEqualTo(json);
        long lines = LongStream.of(5, 6, 7)
                .map(seed -> Autoplay.play(
                                Setup.of(Rules.named("guideline"), seed),
                                SearchPlayer.withNodes(1000).withNetworks(),
                                40)
                        .lines())
                .sum();
        assertThat(json.get("lines").getAsLong()).isEqualTo(lines);
        assertThat(json.get("pieces").getAsLong()).isEqualTo(120);
        assertThat(json.getAsJsonObject("means").get("lines").getAsDouble()).isCloseTo(lines / 3.0, within(1e-9));
    }

    @Test
    void byDefaultThereArePiecesEnoughToWinAndAWinIsNoTopOut() {
        JsonObject json = json("--player search:100 --mode dig --lines 150 --seed 1 --games 1");
        assertThat(json.get("wins").getAsInt()).isEqualTo(1);
        assertThat(json.get("topOuts").getAsInt()).isEqualTo(0);
        assertThat(json.getAsJsonObject("errors").get("pieces").isJsonNull()).isTrue();
    }

    @Test
    void aSprintIsPlayedForAnyClear() {
        Setup sprint = Setup.of(Rules.named("guideline"), 3)
                .withGoal(new Goal.Lines(40))
                .withFixedLevel(true);
        SearchPlayer player = SearchPlayer.withNodes(300);
        long score = Autoplay.play(sprint, player.withStyle(Style.SURVIVE)).score();
        assertThat(score).isNotEqualTo(Autoplay.play(sprint, player).score());
        JsonObject json = json("--player search:300 --mode sprint --seed 3 --games 1");
        assertThat(json.getAsJsonObject("means").get("score").getAsLong()).isEqualTo(score);
    }

    @Test
    void countsTopOuts() {
        String text = bot("--rules ../examples/research.properties --player Dellacherie --seed 1 --games 2")
                .text();
        assertThat(text).startsWith("2 games of research from seed 1: 0 won, 2 topped out, 0 stopped");
    }

    @ParameterizedTest
    @CsvSource({
        "--games 0, games",
        "--pieces -1, pieces",
        "--threads 0, threads",
        "--player x, player",
        "--player search:0, player"
    })
    void refusesBadOptionsInOneLine(String options, String cause) {
        assertThat(bot(options).refusal()).startsWith("tetris: " + cause + ": ");
    }

    @Test
    void theStandardErrorIsTheSampleDeviationOverTheRootOfTheCount() {
        assertThat(Mean.of(1, 5, 5, 5)).isEqualTo(new Mean(4, OptionalDouble.of(1)));
    }

    @Test
    void theProgressBarIsDrawnOnlyWhereVisibleAndWipesItself() {
        StringWriter err = new StringWriter();
        for (boolean visible : new boolean[] {false, true}) {
            try (ProgressBar bar = new ProgressBar(new PrintWriter(err), visible)) {
                bar.show(0.5);
                bar.show(0.501);
            }
        }
        assertThat(err.toString()).isEqualTo("\r[###############...............] 50%\r" + " ".repeat(36) + "\r");
    }
}
