package tetris.frontend.tetrio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tetris.core.Match.Side;
import tetris.core.format.Replay;
import tetris.frontend.Mode;
import tetris.frontend.session.MatchScore;
import tetris.frontend.session.Tags;

class TetrioImportTest {
    /** Changes the first place in the small match that has some text. */
    private static TetrioImport changed(String from, String to) {
        String file = SmallFiles.match();
        int at = file.indexOf(from.replace('`', '"'));
        return TetrioImport.of(file.substring(0, at) + to.replace('`', '"') + file.substring(at + from.length()));
    }

    @Test
    void eachRoundIsAMatchThatReadsBackAndVerifies() {
        TetrioImport match = TetrioImport.of("\uFEFF\r\n" + SmallFiles.match());

        assertThat(match.leftOut()).isEmpty();
        assertThat(match.rounds())
                .map(round -> String.join(" ", round.players()))
                .containsExactly("ann bob", "bob ann");
        Replay first = match.rounds().get(0).replay();
        Replay second = match.rounds().get(1).replay();
        assertThat(Replay.parse(first.text())).isEqualTo(first);
        assertThat(first.verify().lines()).isOne();
        assertThat(first.winner()).contains(Side.LEFT);
        assertThat(second.winner()).contains(Side.RIGHT);
        assertThat(Tags.of(first).date())
                .isEqualTo(Instant.parse("2026-03-04T05:06:07Z"))
                .isBefore(Tags.of(second).date());
        assertThat(Tags.of(second).score()).isEqualTo(new MatchScore(2, 0, 1));
    }

    @Test
    void aSoloGameHasTheModeOfItsGoal() {
        Map.of("", Mode.MARATHON, "'objective_type':'lines','objective_count':40,", Mode.SPRINT)
                .forEach((options, mode) -> {
                    TetrioImport.Round game = TetrioImport.of(SmallFiles.solo(options, 60, 1, "9.0+hardDrop"))
                            .rounds()
                            .get(0);
                    assertThat(Tags.of(game.replay()).mode()).isEqualTo(mode);
                    assertThat(game.players()).containsExactly("ann");
                });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            `version`: 19      | `version`: 20                  | the game of 'ann': it has version '20', and only 19 is known
            `seed`: 1,         | `seed`: 1, `usebombs`: true,   | its rule 'usebombs' = 'true' is not known
            `all-mini+`        | `stupid`                       | its rule 'spinbonuses' = 'stupid' is not known
            `seed`: 1,         | `song`: 1,                     | it has no 'seed'
            `das`: 10          | `das`: -1                      | its rule 'handling.das' = '-1' is not known
            `lines`: 1         | `lines`: 2                     | its total of lines is recorded as 2, but plays as 1
            `attack`: 0        | `attack`: 4                    | its total of attack is recorded as 4, but plays as 0
            `cleared`: 0       | `cleared`: 1                   | its total of garbage cleared is recorded as 1
            `piecesplaced`: 5  | `piecesplaced`: 6              | its total of pieces is recorded as 6, but plays as 5
            `piecesplaced`: 5  | `piecesplaced`: 4              | its keys place more than the 4 pieces
            `piecesplaced`: 5  | `piecesplaced`: 99999999       | a game can have at most 25000 pieces
            `frames`: 240      | `frames`: 2000000000           | which is an hour
            {`frame`: 12,      | {`frame`: 9,                   | its events are out of order at frame 9
            `amt`: 3           | `amt`: 2000000000              | an attack can have at most 999 rows
            `seed`: 1,         | `seed`: 1, `nextcount`: 6,     | its two players have different rules or seeds
            {`username`: `bob` | {}, {`username`: `bob`         | it has 3 players
            """)
    void aRoundThatCannotBeShownAsItWasIsNamedAndLeftOut(String from, String to, String cause) {
        TetrioImport match = changed(from, to);

        assertThat(match.rounds()).map(TetrioImport.Round::number).containsExactly(2);
        assertThat(match.leftOut())
                .singleElement()
                .satisfies(round -> assertThat(round.message())
                        .startsWith("round 1 is left out: ")
                        .contains(cause));
    }

    @Test
    void namesAreMadePrintableAndShort() {
        String name = "../\\u001b[2J\\n[end]" + "x".repeat(500);
        TetrioImport.Round round = changed("`ann`", "`" + name + "`").rounds().get(0);

        assertThat(round.players()).containsExactly("../?[2J?[end]xxx", "bob");
        assertThat(Replay.parse(round.replay().text())).isEqualTo(round.replay());
    }

    @Test
    void whatIsNoSuchFileIsRefusedWhole() {
        String match = SmallFiles.match();
        Map.of(
                        match.substring(0, 900),
                        "the TETR.IO replay is cut short",
                        match + match,
                        "not a TETR.IO replay",
                        match.replace("\"frames\": 240", "\"frames\": []"),
                        "cannot be read at '$.replay.rounds[0][0].replay.frames'",
                        "tetris-replay = 1",
                        "not a TETR.IO replay",
                        "{\"pages\": []}",
                        "it has no game",
                        "{\"a\":" + "[".repeat(100_000) + "}",
                        "not a TETR.IO replay",
                        "{\"replay\": {\"rounds\": [" + "[],".repeat(100),
                        "at most 99 rounds",
                        "{" + " ".repeat(TetrioImport.MAX_BYTES),
                        "at most 16000000 bytes")
                .forEach((text, cause) -> assertThatIllegalArgumentException()
                        .isThrownBy(() -> TetrioImport.of(text))
                        .withMessageContaining(cause));
    }
}
