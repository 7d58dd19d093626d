package tetris.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tetris.core.Input;
import tetris.core.Match.Side;
import tetris.core.Setup;
import tetris.core.format.MatchRecording;
import tetris.core.format.Recording;
import tetris.core.rules.Button;
import tetris.core.rules.Rules;

class ReviewCommandTest {
    @TempDir
    Path folder;

    private String saved(String inputs) {
        String file = folder.resolve("game.replay").toString();
        Outcome.of("run", "--seed", "1", "--queue", "OOI", "--save", file, inputs)
                .text();
        return file;
    }

    @Test
    void itFindsAndDrawsACoveredGap() {
        String file = saved("left left left left hard left hard left left left hard");
        JsonObject json = Outcome.of("replay", "review", "--json", file).json();
        assertThat(json.getAsJsonArray("worst").get(0).getAsInt()).isEqualTo(3);
        assertThat(json.getAsJsonArray("placements").get(2).getAsJsonObject().get("played"))
                .hasToString("{\"piece\":\"I\",\"cells\":[[0,2],[1,2],[2,2],[3,2]]}");
        assertThat(json.getAsJsonArray("placements")
                        .get(2)
                        .getAsJsonObject()
                        .get("reason")
                        .getAsString())
                .isEqualTo("hole");
        assertThat(Outcome.of("replay", "review", file).text())
                .containsSubsequence(
                        "# makes a hole\n",
                        "Piece 3, cost ",
                        ": makes a hole\n",
                        "\nIIII......  ",
                        "\n##.##.....  ",
                        "\n##.##.....  ");
    }

    /** Saves a round in which one player drops pieces until they top out, and the other places none. */
    private String round(String left, String right, Side loser) throws IOException {
        Recording start = Recording.start(Setup.of(Rules.named("guideline"), 1));
        MatchRecording match = MatchRecording.of(start, start);
        while (!match.match().isOver()) {
            match = match.step(loser, Input.tap(Button.HARD_DROP));
        }
        Map<String, String> tags = Map.of("opponent", "human", "player-name", left, "opponent-name", right);
        return Files.writeString(
                        folder.resolve(left + loser + ".replay"),
                        match.replay(tags).text())
                .toString();
    }

    @Test
    void aSideIsChosenByPositionOrNameAndFollowedThroughTheRounds() throws IOException {
        String first = round("Ann", "Bob", Side.RIGHT);
        String second = round("Bob", "Ann", Side.LEFT);
        JsonObject bob = Outcome.of("replay", "review", "--json", "--side", "bob", first, second)
                .json();
        assertThat(Outcome.of("replay", "review", "--json", "--side", "2", first, second)
                        .json())
                .isEqualTo(bob);
        assertThat(bob.get("player").getAsString()).isEqualTo("Bob");
        assertThat(bob.get("wins").getAsInt()).isZero();
        assertThat(bob.getAsJsonArray("rounds")
                        .get(1)
                        .getAsJsonObject()
                        .get("mistakes")
                        .getAsInt())
                .isPositive()
                .isEqualTo(bob.get("mistakes").getAsInt() / 2);
        assertThat(Outcome.of("replay", "review", "--json", first, second)
                        .json()
                        .get("wins")
                        .getAsInt())
                .isEqualTo(2);
        assertThat(Outcome.of("replay", "review", "--side", "right", first, second)
                        .text())
                .containsSubsequence(
                        "2, lost", "Bob · Won 0 of 2", "Attack/piece", "makes an overhang", "Round 2 · Piece ");
        assertThat(Outcome.of("replay", "review", "--side", "Cy", first).refusal())
                .contains("left, Ann, right, Bob");
    }

    @Test
    void aGamePlayedAloneHasNoRightSide() {
        assertThat(Outcome.of("replay", "review", "--side", "right", saved("hard"))
                        .refusal())
                .contains("one of: left");
    }

    @Test
    void aGameWithoutPiecesHasNoVerdicts() {
        assertThat(Outcome.of("replay", "review", "--json", saved("left"))
                        .json()
                        .getAsJsonArray("placements"))
                .isEmpty();
    }

    @Test
    void aGameOfDaysIsRefused() throws IOException {
        Path file = Path.of(saved("left"));
        Files.writeString(file, Files.readString(file).replace("[end]", "1:I0,0,2\n".repeat(25_001) + "[end]"));
        assertThat(Outcome.of("replay", "review", file.toString()).refusal()).endsWith("at most 25000 pieces");
    }
}
