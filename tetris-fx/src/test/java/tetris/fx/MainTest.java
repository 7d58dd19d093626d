package tetris.fx;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class MainTest {
    @Test
    void theTitleMenuTakesALookAndALanguageButACommandTakesItsOwn() {
        StringWriter err = new StringWriter();
        assertThat(Main.commandLine().setErr(new PrintWriter(err)).execute("--lang", "fr"))
                .isEqualTo(2);
        assertThat(Main.commandLine().setErr(new PrintWriter(err)).execute("--look", "nes", "play"))
                .isEqualTo(2);
        assertThat(err.toString()).contains("lang: 'fr' is not accepted", "go after the command");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void withoutADisplayItPointsToTheTerminalGame(@TempDir Path home) throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        ProcessBuilder builder = new ProcessBuilder(
                java, "@../bin/java.options", "-cp", System.getProperty("java.class.path"), Main.class.getName());
        builder.environment().clear();
        builder.environment().putAll(Map.of("TETRIS_HOME", home.toString(), "LANG", "C.UTF-8"));
        Process game = builder.redirectErrorStream(true).start();
        // JavaFX first warns of being on the class path, as it is in tests alone.
        assertThat(new String(game.getInputStream().readAllBytes(), StandardCharsets.UTF_8).lines())
                .noneMatch(line -> line.contains("Exception"))
                .last()
                .asString()
                .startsWith("tetris: ")
                .contains("display", "terminal");
        assertThat(game.waitFor()).isEqualTo(1);
    }
}
