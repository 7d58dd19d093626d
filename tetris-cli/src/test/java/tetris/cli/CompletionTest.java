package tetris.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Asks bash what it would offer for a line. */
@EnabledOnOs(OS.LINUX)
class CompletionTest {
    private static final String ASK = """
            source "$1"
            files=files
            compopt() { [ "$1" = -o ] || files=; }
            COMP_LINE=$2
            read -ra COMP_WORDS <<<"$COMP_LINE"
            COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
            _complete_tetris 2>/dev/null
            echo "${COMPREPLY[*]:-$files}"
            """;

    @ParameterizedTest
    @CsvSource({
        "tetris p, play perft",
        "tetris replay v, verify",
        "tetris play --op, --opponent",
        "tetris play --rules t, tgm tiny tetrio",
        "tetris play --rules ./mine, files",
        "tetris moves T --board b, files",
        "tetris rules g, guideline",
        "tetris run --mode s, sprint",
        "tetris play --opponent b, beginner brutal",
        "tetris --look a, ascii",
        "tetris replay watch --lang z, zh-CN zh-TW",
        "tetris bot --player d, dellacherie"
    })
    void bashOffers(String line, String offers, @TempDir Path folder) throws IOException {
        Path script = Files.writeString(
                folder.resolve("completion"), Outcome.of("completion").text());
        Process bash = new ProcessBuilder("bash", "-c", ASK, "bash", script.toString(), line).start();
        assertThat(new String(bash.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .isEqualTo(offers + "\n");
    }
}
