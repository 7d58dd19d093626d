package tetris.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompareTest {
    @TempDir
    Path folder;

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    private String result(String name, String mode, int score, String error) throws IOException {
        String json = "[{\"benchmark\": \"tetris.bench." + name + "\", \"mode\": \"" + mode
                + "\", \"primaryMetric\": {\"score\": " + score + ", \"scoreError\": " + error
                + ", \"scoreUnit\": \"u\"}}]";
        return Files.writeString(Files.createTempFile(folder, "", ".json"), json)
                .toString();
    }

    private int compare(String... files) {
        return Compare.run(new PrintStream(out, true, StandardCharsets.UTF_8), files);
    }

    @ParameterizedTest
    @CsvSource({
        "avgt, 111, SLOWER, 1",
        "avgt, 110, same, 0",
        "avgt, 89, faster, 0",
        "thrpt, 89, SLOWER, 1",
        "thrpt, 111, faster, 0"
    })
    void onlyASlowdownBeyondBothErrorsFails(String mode, int after, String verdict, int status) throws IOException {
        assertThat(compare(result("A.b", mode, 100, "4"), result("A.b", mode, after, "6")))
                .isEqualTo(status);
        assertThat(out.toString(StandardCharsets.UTF_8))
                .startsWith(verdict)
                .contains("A.b (u): 100.0 +- 4.0 to " + after);
    }

    @Test
    void filesThatCannotBeComparedAreRefusedAndDoNotPass() throws IOException {
        String good = result("A.b", "avgt", 100, "4");
        assertThat(compare(good, result("A.c", "avgt", 100, "4"))).isEqualTo(2);
        assertThat(compare(good, result("A.b", "avgt", 900, "\"NaN\""))).isEqualTo(2);
        assertThat(compare(
                        good, Files.writeString(folder.resolve("other"), "[{}]").toString()))
                .isEqualTo(2);
        assertThat(compare(good)).isEqualTo(2);
        assertThat(out.toString(StandardCharsets.UTF_8)).hasLineCount(4);
    }
}
