package tetris.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the commands do with the files and text that users give them. */
class UsersFilesTest {
    private static final String OPENER = "v115@vhGRQJKJJTNJvMJUGJGBJAgH";

    @TempDir
    Path folder;

    private String file(String text) throws IOException {
        return Files.writeString(folder.resolve("file"), text).toString();
    }

    private static String board(String given) {
        return Outcome.of("run", "--json", "--board", given).json().get("board").toString();
    }

    @ParameterizedTest
    @ValueSource(strings = {"base = nes\n", "tetris-replay = 1\nmy notes\n", "\0"})
    void saveRefusesAFileThatIsNoReplay(String text) throws IOException {
        String file = file(text);
        assertThat(Outcome.of("run", "--save", file, "hard").refusal()).contains("is not a replay");
        assertThat(Path.of(file)).hasContent(text);
    }

    @Test
    void saveReplacesAnEmptyFileAndAReplayButNotOneWithMoreAfterIt() throws IOException {
        String file = file("");
        Outcome.of("run", "--save", file, "hard").text();
        Outcome.of("run", "--save", file, "hard", "hard").text();
        String replay = Files.readString(Path.of(file));
        assertThat(replay).contains("result.pieces = 2");
        assertThat(Outcome.of("run", "--save", file(replay + "my notes\n")).refusal())
                .contains("is not a replay");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --save /dev/stdout >> log              | (?s)old.tetris-replay.*\\[end].*score 0.*
            --save /dev/stdout > log               | (?s)tetris-replay.*\\[end].*score 0.*
            --save /dev/fd/3 3>> log > /dev/null   | (?s)old.tetris-replay.*\\[end].
            --save pipe > /dev/null & cat pipe >> log | (?s)old.tetris-replay.*\\[end].
            """)
    @DisabledOnOs(OS.WINDOWS)
    void saveAddsToWhatAStreamHolds(String arguments, String expected) throws Exception {
        Path log = Files.writeString(folder.resolve("log"), "old\n");
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String script = "mkfifo pipe; \"$0\" -XX:TieredStopAtLevel=1 -cp \"$1\" tetris.cli.Main run " + arguments;
        Process shell = new ProcessBuilder("sh", "-c", script, java, System.getProperty("java.class.path"))
                .directory(folder.toFile())
                .start();
        assertThat(shell.waitFor()).isZero();
        assertThat(Files.readString(log)).matches(expected);
    }

    @Test
    void aRuleFileFromPowerShellReadsLikeAnyOther() throws IOException {
        Path file = folder.resolve("mine.properties");
        Files.writeString(file, "\uFEFFbase = nes\r\nfield.width = 12\r\n", StandardCharsets.UTF_16LE);
        assertThat(Outcome.of("rules", file.toString()).text()).isEqualTo("base = nes\nfield.width = 12\n");
    }

    @Test
    void aFumenGivesItsPiecesPlacedOrOnePagesField() {
        assertThat(board("v115@vhAVQJ")).isEqualTo("[\"....T.....\",\"...TTT....\"]");
        assertThat(Outcome.of("run", "--json", "--board", OPENER, "--page", "2")
                        .json()
                        .get("board"))
                .hasToString("[\"...IIII...\"]");
    }

    @Test
    void aPageThatDoesNotExistIsRefused() throws IOException {
        assertThat(Outcome.of("run", "--board", OPENER, "--page", "8").refusal())
                .endsWith("expected 1 to 7");
        assertThat(Outcome.of("run", "--page", "1").refusal()).contains("needs a fumen");
        assertThat(Outcome.of("run", "--board", file(""), "--page", "1").refusal())
                .contains("only a fumen");
    }

    @Test
    void aFumenInACommentDoesNotReplaceTheRows() throws IOException {
        assertThat(board(file("# from " + OPENER + "\nX.........\n"))).isEqualTo("[\"X.........\"]");
    }

    @Test
    void encodingSaysSoIfRowsAreLeftOut() throws IOException {
        String replay = folder.resolve("tall.replay").toString();
        Outcome.of("run", "--board", file("X.........\n".repeat(24)), "--save", replay, "hard")
                .text();
        Outcome encoded = Outcome.of("fumen", "encode", replay);
        assertThat(encoded.out()).startsWith("v115@");
        assertThat(encoded.err()).contains("left out on 2 of 2 pages");
    }

    @Test
    void jsonMayComeInAFenceAndWithAComment() throws IOException {
        String json = "```json\r\n// mine\r\n{\"pages\": [{\"field\": []}]}\r\n```\r\n";
        assertThat(Outcome.of("fumen", "encode", file(json)).text()).isEqualTo("v115@vhAAgH\n");
    }

    @Test
    void oneHugePageOfJsonIsRefusedBeforeItFillsTheMemory() throws IOException {
        String json = "{\"pages\": [{\"field\": [" + "\"\",".repeat(50_000) + "\"\"]}]}";
        assertThat(Outcome.of("fumen", "encode", file(json)).refusal()).contains("page 1: a page can have at most");
    }
}
