package tetris.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tetris.core.board.Board;
import tetris.core.format.Fumen;
import tetris.core.format.FumenPage;
import tetris.core.format.Replay;
import tetris.frontend.session.Tags;

class PositionOptionsTest {
    private static final String POSITION = "XXX....XXX I TSZOL hold:J combo:2 back-to-back:3 garbage:4 bag:Z";

    @Test
    void theJsonShowsWhatTheOptionsState() {
        JsonObject state = run("--json --hold t --combo 2 --back-to-back 3 --bag z garbage:4@0")
                .json();
        assertThat(Stream.of("hold", "canHold", "combo", "backToBack", "incoming")
                        .map(key -> state.get(key).getAsString()))
                .containsExactly("T", "true", "2", "3", "4");
        assertThat(state.getAsJsonObject("active").get("piece").getAsString()).isEqualTo("Z");
    }

    @ParameterizedTest
    @ValueSource(strings = {POSITION, "X........./XXX....XXX O IIIII"})
    void aPositionIsTakenAsABoardTypedOrFromAFile(String position, @TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("position.txt"), position + "\r\n");
        assertThat(run("--print-position --board", position).text()).isEqualTo(position + "\n");
        assertThat(run("--print-position --board", file.toString()).text()).isEqualTo(position + "\n");
    }

    @Test
    void rowsWithSlashesAreTakenAsABoard() {
        assertThat(run("--print-position --board X........./XXX....XXX").text()).startsWith("X........./XXX....XXX ");
    }

    @Test
    void aPerfectClearScores3500UnderTetrio() {
        JsonObject state = run("--json --rules tetrio --position", "XXX....XXX I", "slide:soft", "hard")
                .json();
        int dropAndSingle = 21 + 100;
        assertThat(state.get("score").getAsInt()).isEqualTo(dropAndSingle + 3500);
    }

    @Test
    void anOptionReplacesItsPartOfAPosition() {
        assertThat(run("--print-position --combo 5 --position", POSITION).text())
                .isEqualTo(POSITION.replace("combo:2", "combo:5") + "\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--hold T", "--combo 1", "--back-to-back 1", "--bag T", "--seed 1"})
    void aSavedGameKeepsItsStartAndIsRankedOnlyWithoutOne(String option) {
        Replay replay = Replay.parse(run("--save - " + option + " hold hard").text());
        assertThat(replay.verify().pieces()).isEqualTo(1);
        assertThat(Tags.of(replay).isRanked(replay.setup(), Duration.ZERO)).isEqualTo(option.equals("--seed 1"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --seed 1       | XXX....XXX I LJ[A-Z]{3} hold:T.*
            --rules nes    | XXX....XXX T I
            --queue OOOOOO | XXX....XXX O OOOOO
            """)
    void aQuizGivesItsPiecesUnlessAQueueIsGiven(String option, String position) {
        FumenPage quiz = new FumenPage(
                Board.parse("XXX....XXX"), Board.empty(10), Optional.empty(), "#Q=[T](I)LJ", FumenPage.USUAL_FLAGS);
        String fumen = new Fumen(List.of(quiz)).encode();
        assertThat(run("--print-position " + option + " --board", fumen).text().strip())
                .matches(position);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --board v115@vhAAgH     | position: it has its own board; leave out --board
            --mode dig              | position: a dig takes no waiting garbage
            --json --print-position | choose one
            --combo -1              | combo: '-1' is not accepted
            --hold TT               | hold: 'TT' is not accepted
            garbage:1@10            | hole: '10' is not accepted
            """)
    void whatCannotBePlayedIsRefused(String options, String message) {
        assertThat(run(options + " --position", POSITION).refusal()).contains(message);
    }

    private static Outcome run(String words, String... more) {
        return Outcome.of(Stream.concat(Stream.of(("run " + words).split(" ")), Stream.of(more))
                .toArray(String[]::new));
    }
}
