package tetris.frontend.tetrio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tetris.core.GameState;
import tetris.core.format.Replay;
import tetris.core.rules.Ending;

/**
 * Real players' files, which are not ours to ship. These tests look for them in a folder beside the repository, or
 * in the one that {@code -Dtetrio.samples} names, and are skipped without them.
 */
class RealReplaysTest {
    private static String sample(String name) throws IOException {
        String folder = System.getProperty("tetrio.samples", "../../shared/vectors/tetrio");
        assumeTrue(Files.exists(Path.of(folder, name)), "the samples are absent");
        return Files.readString(Path.of(folder, name));
    }

    @ParameterizedTest
    @CsvSource({
        "league-1.ttrm, 4",
        "league-2.ttrm, 5",
        "league-long.ttrm, 9",
        "room.ttrm, 4",
        "season-1.ttrm, 5",
        "sprint.ttr, 1"
    })
    void everyGameEndsAsItsFileSays(String name, int rounds) throws IOException {
        TetrioImport match = TetrioImport.of(sample(name));
        JsonObject root = JsonParser.parseString(sample(name)).getAsJsonObject().getAsJsonObject("replay");

        assertThat(match.leftOut()).isEmpty();
        assertThat(match.rounds()).hasSize(rounds);
        for (TetrioImport.Round round : match.rounds()) {
            Replay replay = Replay.parse(round.replay().text());
            if (root.has("rounds")) {
                JsonArray players =
                        root.getAsJsonArray("rounds").get(round.number() - 1).getAsJsonArray();
                check(replay.verify(), players.get(0).getAsJsonObject().getAsJsonObject("replay"));
                check(
                        replay.opponent().orElseThrow().verify(),
                        players.get(1).getAsJsonObject().getAsJsonObject("replay"));
            } else {
                check(replay.verify(), root);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"blitz.ttr, objective_type", "room-continuous-garbage.ttrm, garbageentry"})
    void rulesThatWeDoNotKnowAreNamed(String name, String rule) throws IOException {
        TetrioImport match = TetrioImport.of(sample(name));

        assertThat(match.rounds()).isEmpty();
        assertThat(match.leftOut()).isNotEmpty().allMatch(round -> round.cause().contains(rule));
    }

    /** The importer reads neither the ending, the score nor the last board, so those check it from outside. */
    private static void check(GameState end, JsonObject game) {
        JsonObject results = game.getAsJsonObject("results");
        JsonObject stats = results.getAsJsonObject("stats");
        assertThat(end.pieces()).isEqualTo(stats.get("piecesplaced").getAsLong());
        assertThat(end.lines()).isEqualTo(stats.get("lines").getAsLong());
        assertThat(end.position().tally().attack())
                .isEqualTo(stats.getAsJsonObject("garbage").get("attack").getAsLong());
        assertThat(end.ending().orElse(Ending.WON))
                .isEqualTo(
                        switch (results.get("gameoverreason").getAsString()) {
                            case "winner", "clear" -> Ending.WON;
                            case "disconnect" -> Ending.ABANDONED;
                            default -> Ending.BLOCK_OUT;
                        });
        assertThat(end.score()).isEqualTo(stats.get("score").getAsLong());

        JsonArray events = game.getAsJsonArray("events");
        JsonObject last = events.get(events.size() - 1).getAsJsonObject().getAsJsonObject("data");
        if (last.has("game")) {

            assertThat(end.board().textRows(40, List.of(), '.'))
                    .isEqualTo(rows(last.getAsJsonObject("game").getAsJsonArray("board")));
        }
    }

    private static List<String> rows(JsonArray board) {
        List<String> rows = new ArrayList<>();
        for (JsonElement row : board) {
            StringBuilder text = new StringBuilder();
            row.getAsJsonArray()
                    .forEach(cell -> text.append(
                            cell.isJsonNull() ? "." : cell.getAsString().replace("gb", "x")));
            rows.add(text.toString().toUpperCase(Locale.ROOT));
        }
        return rows;
    }
}
