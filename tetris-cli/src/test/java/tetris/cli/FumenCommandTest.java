package tetris.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FumenCommandTest {
    private static final String SLOT = "v115@HhD8FeC8CeH8AeE8JeAgH";

    @TempDir
    Path folder = Path.of("");

    private Outcome encode(String text) throws IOException {
        return Outcome.of(
                "fumen",
                "encode",
                Files.writeString(folder.resolve("in.txt"), text).toString());
    }

    /** The pages are those that the reference codec, tetris-fumen, gives. */
    @ParameterizedTest
    @CsvSource({"src/test/resources/tetris/cli/fumen.json, 25", "../../shared/vectors/fumen.json, 57"})
    void decodesAndEncodesTheVectors(Path file, int count) throws IOException {
        assumeTrue(file.startsWith("src") || Files.exists(file));
        JsonObject all = JsonParser.parseString(Files.readString(file)).getAsJsonObject();
        assertThat(all.getAsJsonArray("vectors")).hasSize(count);
        for (JsonElement element : all.getAsJsonArray("vectors")) {
            JsonObject vector = element.getAsJsonObject();
            String input = vector.get("input").getAsString();
            assertThat(decode(input)).as("%s", vector.get("name")).isEqualTo(vector.get("pages"));
            String encoded = encode(vector.toString()).text().strip();
            assertThat(decode(encoded)).as("%s, encoded", vector.get("name")).isEqualTo(vector.get("pages"));
            if (vector.get("source").equals(new JsonPrimitive("made"))) {
                assertThat(input.replaceAll("[?\\s]", ""))
                        .contains(encoded.substring(1).replace("?", ""));
            }
        }
    }

    private static JsonElement decode(String data) {
        return Outcome.of("fumen", "decode", "--json", data).json().get("pages");
    }

    @Test
    void aPlainPageIsBoardText() throws IOException {
        String board = Outcome.of("fumen", "decode", SLOT).text();
        assertThat(board).isEqualTo("""
                XXXX......
                XXX...XXXX
                XXXX.XXXXX
                """);
        assertThat(encode("\uFEFF\r\n" + board.replace("\n", " \r\n")).text()).isEqualTo(SLOT + "\n");
    }

    @Test
    void aReplayHasAPageForEachPieceAndOneForItsEnd() {
        String replay = folder.resolve("game.replay").toString();
        Outcome.of("run", "--queue", "IO", "--save", replay, "hard", "left", "hard")
                .text();
        assertThat(Outcome.of(
                                "fumen",
                                "decode",
                                Outcome.of("fumen", "encode", replay).text())
                        .text())
                .isEqualTo("""
                page 1
                ...iiii...

                page 2
                ...oo.....
                ...oo.....
                ...IIII...

                page 3
                ...OO.....
                ...OO.....
                ...IIII...
                """);
    }

    @Test
    void commentsNeverReachTheTerminalAsCodes() throws IOException {
        String comment = "a\\u001b[2J\\u009b\\u202e\\ud800b\\n中";
        String data = encode(
                        "{\"pages\": [{\"field\": [], \"garbage\": \"X_XXXXXXXX\", \"flags\": {\"rise\": true}, \"comment\": \""
                                + comment + "\"}]}")
                .text();
        assertThat(Outcome.of("fumen", "decode", data).text()).isEqualTo("""
                ..........
                garbage: X.XXXXXXXX
                then: rise
                comment: a?[2J???b
                comment: 中
                """);
        assertThat(Outcome.of("fumen", "decode", "--json", data).text()).contains(comment);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            XXXX                                            | line 1: the row has 4 cells; expected 10
            ` `                                             | there is nothing to encode
            tetris-replay = 9                               | format 1
            {"pages": [                                     | the JSON is malformed at line 1 column 12
            {"pages": [{"field": []}]} {}                   | expected nothing after the JSON
            {"page": []}                                    | 'pages' is missing
            {"pages": []}                                   | a fumen needs at least one page
            {"pages": [{"field": []}, {"feild": []}]}       | page 2: unknown key 'feild'; did you mean 'field'?
            {"pages": [{"field": "XXXX"}]}                  | page 1: 'field' has the wrong kind of value
            {"pages": [{"field": [], "flags": {"lock": 1}}]} | page 1: flags: lock: expected true or false
            {"pages": [{"field": [], "operation": {"type": "T", "rotation": "left", "x": 0, "y": 1}}]} | page 1: the T at 0,1 is outside the field
            {"pages": [{"field": [], "operation": {"type": "T", "rotation": "left", "x": 4.5, "y": 1}}]} | x: expected a whole number
            """)
    void aBadFileGetsOneLine(String text, String cause) throws IOException {
        assertThat(encode(text).refusal()).contains("in.txt: ", cause);
    }

    @Test
    void aQuizFlagFollowsFromTheCommentWhateverTheJsonSays() throws IOException {
        String data = encode("{\"pages\": [{\"field\": [], \"comment\": \"a\", \"flags\": {\"quiz\": true}}]}")
                .text();
        assertThat(decode(data).toString()).contains("\"comment\":\"a\"", "\"quiz\":false");
    }

    @Test
    void badDataGetsOneLine() {
        assertThat(Outcome.of("fumen", "decode", "v115@vhAAg").refusal()).contains("page 1, after 3 digits");
    }
}
