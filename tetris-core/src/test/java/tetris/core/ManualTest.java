package tetris.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Compiles and runs the Java in the README and in the library's manual. */
class ManualTest {
    @TempDir
    Path folder;

    @Test
    void theReadmesFirstProgramDrawsAGame() throws Exception {
        assertThat(run(javaBlocks("README.md").get(0))).contains("..........", "score ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"docs/library.md", "docs/bots.md", "docs/search.md", "docs/fumen.md", "docs/solver.md"})
    void theManualPrintsWhatItSays(String page) throws Exception {
        // A block with imports is a whole program that needs a frontend, and is compiled by that frontend's tests.
        String body = javaBlocks(page).stream()
                .filter(block -> !block.startsWith("import "))
                .collect(Collectors.joining());
        String imports = Stream.of("", ".board", ".bot", ".format", ".rules", ".search", ".solver")
                .map(name -> "import tetris.core" + name + ".*;\n")
                .collect(Collectors.joining());
        String printed = run(imports
                + "import java.time.*; import java.util.*; import java.util.function.*; import java.util.stream.*;"
                + "class Manual { public static void main(String[] args) {\n"
                + body + "}}");
        assertThat(printed).isEqualToNormalizingWhitespace(String.join(" ", groups("// prints (.*)", body)));
    }

    private static List<String> javaBlocks(String file) throws IOException {
        return groups("(?s)```java\\R(.*?)```", Files.readString(Path.of("..", file)));
    }

    private static List<String> groups(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    private String run(String program) throws IOException, InterruptedException {
        Path source = Files.writeString(folder.resolve("Program.java"), program);
        String classes = Path.of(URI.create(Tetris.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toString()))
                .toString();
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process =
                new ProcessBuilder(java, "-XX:TieredStopAtLevel=1", "-cp", classes, source.toString()).start();
        String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        String errors = new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(errors).isZero();
        return printed;
    }
}
