package tetris.frontend;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;
import tetris.core.GameState;
import tetris.core.Input;
import tetris.core.Match.Side;
import tetris.core.Setup;
import tetris.core.board.Board;
import tetris.core.board.Cell;
import tetris.core.bot.Review;
import tetris.core.bot.Situation;
import tetris.core.format.Recording;
import tetris.core.format.Replay;
import tetris.core.rules.Rules;
import tetris.core.search.Placement;
import tetris.frontend.look.Cells;
import tetris.frontend.look.Look;
import tetris.frontend.options.PlayOptions;
import tetris.frontend.replay.GameReview;
import tetris.frontend.view.GameView;
import tetris.frontend.view.Panel;
import tetris.frontend.view.Tile;

/** Watching the bot, hints and review. */
class CoachingTest {
    @TempDir
    Path home;

    private static List<Cell> cells(Driver driver, Tile.Kind kind) {
        return driver.tiles(kind).stream()
                .map(tile -> new Cell(tile.x(), tile.y()))
                .toList();
    }

    static List<String> hint(Driver driver) {
        return driver.panels().stream()
                .flatMap(panel -> panel instanceof Panel.Callout callout ? callout.lines().stream() : Stream.empty())
                .toList();
    }

    /** Returns the moves that the hint names. */
    static List<String> hintedMoves(Driver driver) {
        return List.of(String.join(" ", hint(driver).subList(1, 5)).strip().split(", "));
    }

    /** Returns the taps that make a move. */
    static String keys(String move) {
        String[] parts = move.split(" ×", -1);
        return Map.of(
                        "hold",
                        "C ",
                        "left",
                        "Left ",
                        "right",
                        "Right ",
                        "DAS left",
                        "Left ".repeat(9),
                        "DAS right",
                        "Right ".repeat(9),
                        "turn right",
                        "Up ",
                        "turn left",
                        "Z ",
                        "soft drop",
                        "Down ".repeat(22),
                        "down",
                        "Down ",
                        "drop",
                        "")
                .get(parts[0])
                .repeat(parts.length == 1 ? 1 : Integer.parseInt(parts[1]));
    }

    @ParameterizedTest
    @ValueSource(strings = {"guideline", "nes", "tgm", "vt100", "console", "tiny", "curses", "coursework"})
    void theBotPlaysAnyRulesWhileTheGameKeysDoNothing(String rules) {
        Driver driver = Driver.open(home, "--watch --seed 1 --rules " + rules);
        assertThat(driver.figure("Bot")).isEqualTo("2/s");
        assertThat(driver.tap("Space Enter Space Enter").pass(1).stack()).isEmpty();
        assertThat(driver.tap("Up Up Down").figure("Bot")).isEqualTo("3/s");
        assertThat(driver.pass(8000).stack()).isNotEmpty();
        assertThat(driver.well().banner()).isEmpty();
    }

    @Test
    void aWatchedGameGoesAtItsPaceAndLeavesNoTrace() throws IOException {
        Driver driver = Driver.open(home, "--watch --seed 1 --mode sprint --lines 10")
                .tap("Up Up Up")
                .pass(7000);
        assertThat(driver.results().menu().title()).isEqualTo("The bot wins");
        assertThat(driver.results().standing()).isEqualTo("Not ranked");
        assertThat(Double.parseDouble(driver.figure("Pieces/s"))).isBetween(6.0, 10.0);
        driver.tap("R").pass(3000).close();
        assertThat(driver.replayFiles()).isEmpty();
        assertThat(Driver.title(home).menu().rows().get(0).cells()).containsExactly("Play", "Guideline · Marathon");
    }

    @Test
    void theHintedMovesPutThePieceWhereTheHintShows() throws IOException {
        Driver driver = Driver.play(home, "--mode practice --seed 1");
        List<String> all = new ArrayList<>();
        for (int piece = 0; piece < 20; piece++) {
            assertThat(driver.tiles(Tile.Kind.ADVICE)).isEmpty();
            // The keys start from wherever the piece is.
            List<Cell> advised = cells(driver.tap("H Right"), Tile.Kind.ADVICE);
            all.addAll(hintedMoves(driver));
            String keys = hintedMoves(driver).stream().map(CoachingTest::keys).collect(Collectors.joining());
            assertThat(cells(driver.tap(keys), Tile.Kind.GHOST))
                    .hasSize(4)
                    .containsExactlyInAnyOrderElementsOf(advised);
            assertThat(cells(driver, Tile.Kind.ADVICE)).isEqualTo(advised);
            assertThat(cells(driver, Tile.Kind.OVERLAP)).isEqualTo(advised);
            driver.tap("Space");
        }
        assertThat(all).contains("hold", "DAS left", "DAS right", "soft drop");
        assertThat(driver.topOut().onlyReplay().summary().tags()).containsEntry("assisted", "yes");
    }

    @Test
    void theHintKeyAnswersAtOnceWhileTheBotThinks() {
        Launch practice = CommandLine.populateCommand(new PlayOptions(), "--mode", "practice")
                .launch();
        assertThat(hintedMoves(
                        new Driver(home, practice, never -> {}).countdown().tap("H")))
                .containsExactly("Thinking...");
    }

    @Test
    void aHintSaysWhyItBeatsDroppingThePieceWhereItIs() throws IOException {
        Path board = Files.writeString(home.resolve("well.txt"), "XXXXXXXXX.\n".repeat(4));
        assertThat(hint(Driver.play(home, "--mode practice --queue IOOOOOO --board " + board)
                        .tap("H")))
                .containsExactly("Perfect clear", "turn right,", "DAS right, drop", "", "");
    }

    @Test
    void aBlackPiecesHintShowsInAGameWithoutAGhost() {
        Driver driver =
                Driver.play(home, "--rules vt100 --mode practice --seed 1").tap("Enter H");
        Cells cells = Look.named("vt100").cells();
        assertThat(driver.tiles(Tile.Kind.ADVICE))
                .hasSize(4)
                .allMatch(tile -> tile.colour().ansi() == 0
                        && tile.ink(cells).foreground().ansi() != 0);
        assertThat(hint(driver).get(0)).isNotEqualTo("Hint:");
    }

    @Test
    void thereIsNoHintOutsidePractice() {
        assertThat(Driver.play(home, "--seed 1").tap("H").tiles(Tile.Kind.ADVICE))
                .isEmpty();
    }

    /** Returns a good game in which one piece was dropped where it leaves the most holes. */
    private static Replay blunderAt(String rules, int blunder) {
        Recording game = Recording.start(Setup.of(Rules.named(rules), 3));
        while (game.state().pieces() < blunder + 3) {
            GameState state = game.state();
            if (state.active().isEmpty()) {
                game = game.step(Input.ticks(1));
                continue;
            }
            Situation seen = Situation.of(state);
            game = game.step(Input.place(
                    state.pieces() == blunder
                            ? Collections.max(
                                    seen.placements(), Comparator.comparingInt(place -> gaps(state.board(), place)))
                            : Review.STANDARD.player().choose(seen)));
        }
        return game.replay(Map.of());
    }

    static int gaps(Board board, Placement piece) {
        int gaps = 0;
        for (Cell cell : piece.cells()) {
            for (Cell below = new Cell(cell.x(), cell.y() - 1);
                    below.y() >= 0
                            && !board.isBlocked(below.x(), below.y())
                            && !piece.cells().contains(below);
                    below = new Cell(below.x(), below.y() - 1)) {
                gaps++;
            }
        }
        return gaps;
    }

    private Driver viewer(Replay replay, Executor thinker) {
        return new Driver(home, new Launch(new Launch.Watch(replay), Optional.empty(), Optional.empty()), thinker);
    }

    @ParameterizedTest
    @ValueSource(strings = {"guideline", "nes"})
    void reviewOpensAtAPlantedBlunderAndRetriesFromIt(String rules) {
        Replay replay = blunderAt(rules, 12);
        Driver driver = viewer(replay, Runnable::run).tap("V");
        GameView.Chart chart = driver.game().chart().orElseThrow();
        assertThat(chart.graph().heights()).hasSize(15);
        assertThat(chart.marked()).isEqualTo(12);
        assertThat(chart.lines().get(chart.selected()))
                .matches("Piece 13, cost .*: (makes a hole|makes an overhang|misdrop.*)");
        List<Cell> played = replay.landings().get(12).placement().cells();
        assertThat(cells(driver, Tile.Kind.PLAYED)).isEqualTo(played);
        assertThat(cells(driver, Tile.Kind.ADVICE)).hasSize(4).isNotEqualTo(played);

        String stack = driver.stack();
        assertThat(driver.tap("Left").game().chart().orElseThrow().marked()).isEqualTo(11);
        assertThat(driver.tap("Down Enter").countdown().pass(500).stack()).isEqualTo(stack);
        assertThat(driver.tap("Q").game().chart()).isPresent();
    }

    @Test
    void reviewShowsItsProgressAndCanBeStoppedPartWay() {
        Replay replay = blunderAt("guideline", 5);
        Deque<Runnable> thoughts = new ArrayDeque<>();
        Driver driver = viewer(replay, thoughts::add).tap("V Down Right Enter");
        assertThat(driver.game().timeline().orElseThrow().status()).isEqualTo("Reviewing... 0%");
        thoughts.remove().run();
        assertThat(driver.pass(100).game().chart()).isPresent();

        List<Double> reported = new ArrayList<>();
        assertThat(GameReview.of(replay, Side.LEFT, done -> reported.add(done) && done < 0.25)
                        .moves())
                .hasSize(2);
        assertThat(reported).containsExactly(0.0, 0.125, 0.25);
    }

    @Test
    void theResultsLeadToTheReview() {
        Driver driver = Driver.play(home, "--seed 1").topOut().choose("Review with the bot");
        assertThat(driver.game().chart().orElseThrow().lines()).hasSize(7);
        assertThat(driver.tap("Esc V").game().chart()).isPresent();
    }
}
