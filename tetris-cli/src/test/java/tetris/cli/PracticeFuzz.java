package tetris.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static tetris.cli.Fuzzing.HOME;
import static tetris.cli.Fuzzing.TIME;
import static tetris.cli.Fuzzing.attempt;
import static tetris.cli.Fuzzing.bytes;
import static tetris.cli.Fuzzing.checkRecording;
import static tetris.cli.Fuzzing.files;
import static tetris.cli.Fuzzing.read;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;
import tetris.core.Input;
import tetris.core.Setup;
import tetris.core.format.PositionText;
import tetris.core.format.Replay;
import tetris.core.rules.Button;
import tetris.core.rules.Rules;
import tetris.frontend.drill.Attempt;
import tetris.frontend.drill.DrillFile;
import tetris.frontend.drill.DrillResults;
import tetris.frontend.drill.FileDrill;
import tetris.frontend.editor.Draft;
import tetris.frontend.editor.DraftText;
import tetris.frontend.mistakes.Card;
import tetris.frontend.mistakes.Deck;

/** The targets for positions, drills and mistakes, which work as those of {@link ParserFuzz} do. */
class PracticeFuzz {
    private static final Rules MODERN = Rules.named("guideline");
    private static final List<Input> HARD_DROP = List.of(Input.tap(Button.HARD_DROP));

    static Stream<byte[]> drill() throws IOException {
        return Stream.concat(
                bytes(Stream.of("name = x\nrules = nes\ncombo = 1\ngravity = yes\npieces = 3\n[board]\nXXXX..XXXX")),
                files("../tetris-frontend/src/main/resources/tetris/frontend/drill", HOME + "drills"));
    }

    @MethodSource
    @FuzzTest(maxDuration = TIME)
    void drill(byte[] data) {
        read(data, text -> DrillFile.parse("fuzzed", text, Rules::named)).ifPresent(file -> {
            assertThat(DrillFile.parse("again", file.text(), Rules::named)).isEqualTo(file);
            Attempt attempt = new FileDrill(file).deal(1, DrillResults.NONE).orElseThrow();
            checkRecording(attempt.setup(), HARD_DROP);
        });
    }

    static Stream<byte[]> drillResults() throws IOException {
        return Stream.of(Files.readAllBytes(Path.of(HOME, "drill-results.tsv")));
    }

    @MethodSource
    @FuzzTest(maxDuration = TIME)
    void drillResults(byte[] data) {
        read(data, DrillResults::parse).ifPresent(results -> {
            assertThat(DrillResults.parse(results.text())).isEqualTo(results);
            for (String drill : results.drills()) {
                assertThat(results.of(drill).percent()).isBetween(0, 100);
                DrillResults after = results.after(drill, Optional.empty(), true);
                assertThat(DrillResults.parse(after.text())).isEqualTo(after);
            }
        });
    }

    static Stream<byte[]> card() throws IOException {
        return files(HOME + "mistakes");
    }

    @MethodSource
    @FuzzTest(maxDuration = TIME)
    void card(byte[] data) {
        Instant now = Instant.parse("2027-06-01T12:00:00Z");
        read(data, text -> Card.of(Replay.parse(text))).ifPresent(card -> {
            for (Card each : List.of(card, card.after(true, now), card.after(false, now), card.asRemoved())) {
                assertThat(Card.of(Replay.parse(each.replay().text()))).isEqualTo(each);
                assertThat(new Deck(List.of(each)).due(now)).isSubsetOf(each);
            }
        });
    }

    static Stream<byte[]> position() {
        return bytes(Stream.of(
                "XXX...XXXX/XXXX.XXXXX T IOL hold:S,used combo:2 back-to-back:1 garbage:4 garbage:2@7 garbage:3@0,0,7 bag:JZ",
                ".........."));
    }

    @MethodSource
    @FuzzTest(maxDuration = TIME)
    void position(byte[] data) {
        Rules rules = data.length % 4 == 0 ? Rules.named("nes") : MODERN;
        read(data, text -> PositionText.parse(text, rules)).ifPresent(position -> {
            assertThat(PositionText.parse(PositionText.write(position), rules)).isEqualTo(position);
            checkRecording(Setup.of(rules, 1).withStart(position), HARD_DROP);
        });
    }

    static Stream<byte[]> paste() throws IOException {
        return Stream.of(position(), ParserFuzz.board(), ParserFuzz.fumen()).flatMap(inputs -> inputs);
    }

    /** The editor takes a fumen, a position or a board, and what it takes can be played. */
    @MethodSource
    @FuzzTest(maxDuration = TIME)
    void paste(byte[] data) {
        Setup empty = Setup.of(MODERN, 1);
        read(data, text -> new DraftText(MODERN).read(text, Draft.of(empty.start())))
                .ifPresent(pages -> checkRecording(
                        empty.withStart(pages.get(pages.size() - 1).position()), HARD_DROP));
    }
}
