package tetris.core.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tetris.core.Setup;
import tetris.core.bot.Autoplay;
import tetris.core.bot.OnePiecePlayer;

/** Holds the page about rules, and the example files, to the code. */
class RulesManualTest {
    @Test
    void everyGameAndKeyIsListedOnceWithItsDefaultAndRange() throws IOException {
        List<String> rows = Files.readAllLines(Path.of("../docs/rules.md")).stream()
                .filter(line -> line.startsWith("| `"))
                .toList();
        List<String> starts = new ArrayList<>();
        Rules.names().forEach(game -> starts.add("| `" + game + "` |"));
        for (RuleKey key : RuleKey.values()) {
            String defaultValue = key.defaultValue.isEmpty() ? "" : "`" + key.defaultValue + "`";
            String range = key.accepts.startsWith("a whole number from ")
                    ? key.accepts.replace("a whole number from ", "") + " |"
                    : "";
            starts.add("| `" + key.word + "` | " + defaultValue + " | " + range);
        }
        assertThat(rows).hasSameSizeAs(starts);
        assertThat(starts).allMatch(start -> rows.stream().anyMatch(row -> row.startsWith(start)));
    }

    static List<Path> examples() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("../examples"))) {
            return files.filter(file -> file.toString().endsWith(".properties"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("examples")
    void anExampleLoadsAndABotClearsRowsInIt(Path file) throws IOException {
        Rules rules = Rules.parse("example", Files.readString(file));
        assertThat(Rules.parse("example", rules.text())).isEqualTo(rules);
        assertThat(Autoplay.play(Setup.of(rules, 1), OnePiecePlayer.BCTS, 60).lines())
                .isPositive();
    }
}
