package tetris.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import tetris.core.Event;
import tetris.core.GameState;
import tetris.core.Input;
import tetris.core.Setup;
import tetris.core.Tetris;
import tetris.core.board.Block;
import tetris.core.board.Board;
import tetris.core.board.Shape;
import tetris.core.format.InputWords;
import tetris.core.rules.Rules;

class SearchCommandsTest {
    private static final String SLOT = "v115@HhD8FeC8CeH8AeE8JeAgH";

    @TempDir
    Path folder = Path.of("");

    static List<String> names() {
        return Rules.names();
    }

    @ParameterizedTest
    @MethodSource("names")
    void theKeysThatMovesPrintsLockThePieceUnderRun(String name) throws IOException {
        // A shelf to tuck under, too narrow for any row to clear.
        Board shelf = Board.ofRows(Rules.named(name).field().width(), 0, 0, 0b111);
        String board =
                Files.writeString(folder.resolve("board.txt"), shelf.toString()).toString();
        JsonArray places = Outcome.of("moves", "t", "--rules", name, "--board", board, "--json")
                .json()
                .getAsJsonArray("T");
        List<JsonObject> leftmost = places.asList().stream()
                .map(JsonElement::getAsJsonObject)
                .filter(place -> place.get("cells").toString().contains("[0,"))
                .toList();
        assertThat(leftmost)
                .as("a tuck")
                .anyMatch(place -> place.get("cells").toString().contains("[0,0]"));
        for (JsonObject place : leftmost) {
            List<String> args =
                    new ArrayList<>(List.of("run", "--json", "--rules", name, "--board", board, "--queue", "T"));
            place.getAsJsonArray("inputs").forEach(word -> args.add(word.getAsString()));
            Board expected = shelf;
            for (JsonElement cell : place.getAsJsonArray("cells")) {
                JsonArray xy = cell.getAsJsonArray();
                expected = expected.with(
                        Shape.parse("#"), xy.get(0).getAsInt(), xy.get(1).getAsInt(), new Block('T', 0));
            }
            assertThat(Outcome.of(args.toArray(String[]::new)).json().get("board"))
                    .isEqualTo(StateJson.strings(expected.toString().lines().toList()));
        }
    }

    @Test
    void movesListsEachPieceOnce() {
        assertThat(Outcome.of("moves", "OO").text())
                .startsWith("O: 9 places\n  0,1 1,1 0,0 1,0  left left left left hard\n")
                .hasLineCount(10);
        assertThat(Outcome.of("moves", "IOT", "--json").json().asMap().values())
                .extracting(places -> places.getAsJsonArray().size())
                .containsExactly(17, 9, 34);
    }

    /** Random keys are the second route: they must find no place that is not listed. */
    @ParameterizedTest
    @CsvSource({"tgm, O", "tgm, T", "tgm, L", "guideline, T", "guideline, I", "nes, J"})
    void atFullGravityMovesListsWhatKeysReach(String base, String piece) throws IOException {
        String text = "base = " + base + "\ngravity = 20G";
        Path file = Files.writeString(folder.resolve("fast.properties"), text);
        Rules rules = Rules.parse("fast", text);
        String rows = "..X.......\n..X....X..\nX.XX...XX.\nX.XXX.XXX.\n";
        Path board = Files.writeString(folder.resolve("board.txt"), rows);
        GameState start =
                Tetris.start(Setup.of(rules, 0).withBoard(rules.board(rows)).withQueue(piece));
        Set<JsonElement> listed = new HashSet<>();
        for (JsonElement place : Outcome.of(
                        "moves", piece, "--rules", file.toString(), "--board", board.toString(), "--json")
                .json()
                .getAsJsonArray(piece)) {
            String words = place.getAsJsonObject().getAsJsonArray("inputs").asList().stream()
                    .map(JsonElement::getAsString)
                    .collect(Collectors.joining(" "));
            listed.add(place.getAsJsonObject().get("cells"));
            assertThat(firstLock(
                            start,
                            InputWords.parse(words, rules.timing().rate()).iterator()))
                    .isEqualTo(place.getAsJsonObject().get("cells"));
        }
        Random random = new Random(1);
        List<String> keys = List.of("left", "right", "cw", "ccw", "180", "left", "right", "soft", "wait:9f");
        for (int game = 0; game < 2000; game++) {
            Iterator<Input> inputs = Stream.generate(() -> keys.get(random.nextInt(keys.size())) + " wait:1f")
                    .flatMap(words -> InputWords.parse(words, rules.timing().rate()).stream())
                    .iterator();
            assertThat(listed).contains(firstLock(start, inputs));
        }
    }

    private static JsonArray firstLock(GameState start, Iterator<Input> inputs) {
        for (GameState state = start; ; ) {
            state = Tetris.step(state, inputs.next());
            for (Event event : state.events()) {
                if (event instanceof Event.Locked locked) {
                    return StateJson.cells(locked.lock().placement().cells());
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"I, 1, 17", "I, 4, 17", "IO, 64, 153", "iolj, 1, 188374", "IOLJ, 3, 188374"})
    void perftCountsTheSameOnAnyThreads(String queue, String threads, long leaves) {
        JsonObject result =
                Outcome.of("perft", queue, "--threads", threads, "--json").json();
        assertThat(result.get("leaves").getAsLong()).isEqualTo(leaves);
        assertThat(Outcome.of("perft", queue, "--threads", threads, "--unbatched")
                        .text())
                .startsWith(leaves + " leaves");
        assertThat(result.get("seconds").getAsDouble()).isPositive();
    }

    @Test
    void perftTakesRulesAndABoard() {
        assertThat(Outcome.of("perft", "O", "--rules", "curses").text()).startsWith("37 leaves in ");
        assertThat(Outcome.of("perft", "T", "--board", SLOT).text()).startsWith("37 leaves in ");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            moves Q                                 | 'Q' is not accepted; expected one of IOTLJSZ
            moves S --rules coursework              | 'S' is not accepted
            moves T --board v115@vhAAg              | the data ends inside
            perft T --rules vt100 --board v115@vhAAgH | 10 columns
            perft T --threads 0                     | expected 1 to 1024
            perft OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO | at most 64 pieces
            """)
    void badArgumentsGetOneLine(String command, String cause) {
        assertThat(Outcome.of(command.split(" ", -1)).refusal()).contains(cause);
    }
}
