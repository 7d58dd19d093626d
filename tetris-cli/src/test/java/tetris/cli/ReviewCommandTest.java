package tetris.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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
