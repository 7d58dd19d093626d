package tetris.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImportCommandTest {
    static final Path MATCH = Path.of("../tetris-frontend/src/test/resources/tetrio/match.ttrm");

    @TempDir
    Path folder;

    private Outcome importing(Path file, String... more) {
        return Outcome.of(Stream.concat(
                        Stream.of(
                                "replay",
                                "import",
                                file.toString(),
                                "--to",
                                folder.resolve("out").toString()),
                        Stream.of(more))
                .toArray(String[]::new));
    }

    private Path changed(String from, String to) throws IOException {
        return Files.writeString(
                folder.resolve("changed.ttrm"), Files.readString(MATCH).replace(from, to));
    }

    private List<Path> written() throws IOException {
        try (Stream<Path> files = Files.list(folder.resolve("out"))) {
            return files.sorted().toList();
        }
    }

    @Test
    void roundsAreWrittenInOrderAndVerify() throws IOException {
        JsonObject first = importing(MATCH, "--json")
                .json()
                .getAsJsonArray("imported")
                .get(0)
                .getAsJsonObject();

        assertThat(first.get("replay").getAsString()).isEqualTo(written().get(0).toString());
        assertThat(first.get("players")).hasToString("[\"ann\",\"bob\"]");
        assertThat(written())
                .map(file -> Outcome.of("replay", "verify", "--json", file.toString())
                        .json()
                        .get("pieces")
                        .getAsInt())
                .containsExactly(5, 2);
    }

    @Test
    void importingAgainMakesNoCopyAndReplacesNothing() throws IOException {
        importing(MATCH).text();
        assertThat(importing(MATCH).text().lines()).hasSize(2).allMatch(line -> line.endsWith("(already there)"));

        Path edited = Files.writeString(written().get(0), "my notes");
        importing(MATCH).text();
        importing(MATCH).text();
        assertThat(edited).hasContent("my notes");
        assertThat(written()).hasSize(3);
    }

    @Test
    void aRoundThatIsLeftOutIsNamedAndFailsTheCommand() throws IOException {
        Path file = changed("\"lines\": 1", "\"lines\": 2");
        for (Outcome outcome : List.of(importing(file), Outcome.of("replay", "verify", file.toString()))) {
            assertThat(outcome.status()).isOne();
            assertThat(outcome.err())
                    .isEqualTo(
                            "tetris: round 1 is left out: the game of 'ann': its total of lines is recorded as 2, but plays as 1\n");
        }
        assertThat(written()).hasSize(1);
        assertThat(Outcome.of("replay", "verify", "--round", "1", file.toString())
                        .refusal())
                .contains("round 1 is left out");
        assertThat(importing(changed("\"version\": 19", "\"version\": 15")).status())
                .isEqualTo(2);
    }

    @Test
    void namesReachNeitherAPathNorTheTerminal() throws IOException {
        Path file = changed("\"ann\"", "\"../../\\u001b]0;x\\u0007\"");

        assertThat(importing(file).text() + importing(file, "--json").text())
                .contains("../../?]0;x?")
                .doesNotContain("\033");
        assertThat(written())
                .hasSize(2)
                .allMatch(path ->
                        path.getFileName().toString().matches("2026-03-04T050607-tetrio-[0-9a-f]{8}-0[12].replay"));
    }

    @Test
    void verifyAndReviewTakeTheFileItself() throws IOException {
        String match = MATCH.toString();
        assertThat(Outcome.of("replay", "verify", "--json", match).json().getAsJsonArray("rounds"))
                .hasSize(2);
        assertThat(Outcome.of("replay", "review", "--side", "bob", "--round", "2", match)
                        .text())
                .contains("bob");
        assertThat(Outcome.of("replay", "verify", "--round", "3", match).refusal())
                .contains("--round", "1 to 2");

        InputStream real = System.in;
        System.setIn(new ByteArrayInputStream(Files.readAllBytes(MATCH)));
        try {
            assertThat(Outcome.of("replay", "verify", "--json", "--round", "1", "-")
                            .json()
                            .get("lines")
                            .getAsInt())
                    .isOne();
        } finally {
            System.setIn(real);
        }
    }
}
