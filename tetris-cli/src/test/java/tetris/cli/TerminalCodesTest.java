package tetris.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Users' names, comments and file names are printed as text, whether a command succeeds or refuses. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "its file names cannot hold control codes")
class TerminalCodesTest {
    /** Clear the screen, ring, start a sequence in eight bits, and write from right to left. */
    private static final String CODES = "$\033[2J\7\u009B\u202E\u2066";

    private static final Path HOME = Path.of(System.getenv("TETRIS_HOME"));

    private final List<Path> files = new ArrayList<>();

    @BeforeEach
    void plant() throws IOException {
        Path rules = write("rules/good%", "# %\nbase = tiny\nabout = %");
        write("rules/bad%", "% = %");
        String replay = Outcome.of("run", "--seed", "1", "--rules", rules.toString(), "--save", "-", "wait:900s")
                .text()
                .replaceFirst("\nname = .*", "\nname = %\ntag.note = %");
        write("replays/good%", replay);
        write("replays/graded%", replay.replace("result.grade =", "result.grade = %"));
        write("replays/bad%", replay.replace("tag.date =", "tag.bot-delay = %"));
    }

    @AfterEach
    void remove() throws IOException {
        for (Path file : files) {
            Files.delete(file);
        }
    }

    private Path write(String name, String text) throws IOException {
        Path file = HOME.resolve(name.replace("%", CODES));
        Files.createDirectories(file.getParent());
        files.add(file);
        return Files.writeString(file, text.replace("%", CODES));
    }

    @Test
    void jsonStillGivesAReplaysTruePath() {
        assertThat(Outcome.of("scores", "--json").out()).contains("$\\u001b[2J\\u0007\\u009b\\u202e\\u2066");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "%",
                "run %",
                "run --%",
                "run --seed %",
                "run --mode %",
                "run --board %",
                "run --board v115@%",
                "run --board ~/rules/bad%",
                "run --rules %",
                "run --rules bad%",
                "run --rules good% --mode versus",
                "run --rules good% --save -",
                "run --save ~/%/%",
                "rules",
                "rules good%",
                "rules bad%",
                "moves %",
                "fumen decode %",
                "fumen encode ~/rules/bad%",
                "replay verify ~/replays/graded%",
                "replay verify ~/replays/bad%",
                "scores",
                "scores --json"
            })
    void noCodeIsPrinted(String command) {
        Outcome outcome = Outcome.of(Arrays.stream(command.split(" ", -1))
                .map(word -> word.replace("%", CODES).replace("~", HOME.toString()))
                .toArray(String[]::new));
        assertThat(outcome.out() + outcome.err()).contains("$").doesNotContainPattern("[\\p{Cc}\\p{Cf}&&[^\\n]]");
    }
}
