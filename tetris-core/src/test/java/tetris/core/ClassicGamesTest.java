package tetris.core;

import static org.assertj.core.api.Assertions.assertThat;
import static tetris.core.testing.Games.events;
import static tetris.core.testing.Games.piece;
import static tetris.core.testing.Games.play;
import static tetris.core.testing.Games.playToLock;
import static tetris.core.testing.Games.rules;
import static tetris.core.testing.Games.setup;
import static tetris.core.testing.Games.start;
import static tetris.core.testing.Games.ticks;

import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tetris.core.rules.Ending;
import tetris.core.rules.Field;
import tetris.core.search.Lock;
import tetris.core.search.Position;
import tetris.core.search.Tally;

/** The five small games. Their shapes, fields and buttons are in {@link ShapesTest}, and their deals in {@link DealTest}. */
class ClassicGamesTest {
    @ParameterizedTest
    @CsvSource({
        "vt100, 1, 800",
        "vt100, 2, 400",
        "vt100, 3, 200",
        "vt100, 4, 100",
        "vt100, 5, 50",
        "vt100, 6, 25",
        "vt100, 7, 12.5",
        "vt100, 8, 6.25",
        "vt100, 9, 3.125",
        "vt100, 10, 1.5625",
        "vt100, 11, 1",
        "tiny, 1, 310",
        "curses, 1, 500"
    })
    void aRowFallsAtTheLevelsSpeed(String game, int level, double millis) {
        GameState state = Tetris.start(setup(game, "O", "").withLevel(level));
        assertThat(ticks(Event.Fell.class, state, "wait:13s").get(15)).isEqualTo(Math.round(16 * 3 * millis));
    }

    @ParameterizedTest
    @ValueSource(strings = {"console", "coursework"})
    void eachLevelTakesTwentyMillisecondsOffDownToTwenty(String game) {
        for (int level = 1; level <= 17; level++) {
            GameState state = Tetris.start(Setup.of(rules(game).with("level.start", "" + level), 1));
            assertThat(state.nextDeadline()).hasValue(3L * Math.max(20, 320 - 20 * level));
        }
    }

    @ParameterizedTest
    @CsvSource({"vt100, 23, 800", "console, 19, 300", "tiny, 19, 310", "curses, 27, 500", "coursework, 21, 300"})
    void aPieceLocksWhenAFallIsBlockedAndTheNextEntersAtOnce(String game, long steps, int millis) {
        GameState state = start(game, "O");
        assertThat(state.ghost()).isEmpty();
        GameState locked = playToLock(state);
        assertThat(locked.tick()).isEqualTo(steps * millis * 3);
        assertThat(locked.active()).isPresent();
        assertThat(locked.score()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"vt100, 22, 1", "console, 18, 1", "curses, 26, 0"})
    void softDropMovesOneRowAndMayLock(String game, int rows, int locks) {
        GameState landed = play(start(game, "O"), "soft ".repeat(rows));
        assertThat(piece(landed).bottom()).isZero();
        assertThat(play(landed, "soft").pieces()).isEqualTo(locks);
        assertThat(play(landed, "soft").score()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"vt100", "console", "tiny", "curses", "coursework"})
    void aHeldKeyRepeatsAndDoesNotStopGravity(String game) {
        GameState state = start(game, "O");
        assertThat(events(Event.Shifted.class, state, "press:right wait:250ms")).hasSize(4);
        assertThat(ticks(Event.Fell.class, state, "press:right wait:2s"))
                .isNotEmpty()
                .isEqualTo(ticks(Event.Fell.class, state, "wait:2s"));
    }

    @Test
    void aHeldSoftDropRepeats() {
        assertThat(ticks(Event.Fell.class, start("vt100", "O"), "press:soft wait:200ms"))
                .containsExactly(0L, 501L, 600L);
    }

    @Test
    void hardDropsLockAtOnceForNoPoints() {
        GameState state = play(start("vt100", "TL"), "hard cw right right hard");
        assertThat(state.board()).hasToString("""
                ........L.....
                ........L.....
                .......TLL....
                ......TTT.....
                """);
        assertThat(state.score()).isZero();
        assertThat(play(start("tiny", "L"), "hard").board()).hasToString("""
                L.........
                L.........
                LL........
                """);
    }

    @ParameterizedTest
    @ValueSource(strings = {"vt100", "console", "curses", "coursework"})
    void aTurnIntoTheWallChangesNothing(String game) {
        GameState atWall = play(upright(start(game, "I")), "right ".repeat(40));
        assertThat(play(atWall, "cw")).isEqualTo(atWall);
    }

    @ParameterizedTest
    @CsvSource({
        "vt100, 10 20 30 40",
        "console, 100 200 300 400",
        "tiny, 1 2 3 4",
        "curses, 10 50 140 300",
        "coursework, 100 200 300 400"
    })
    void pointsGoByRowsAlone(String game, String points) {
        assertThat(IntStream.rangeClosed(1, 4)
                        .mapToObj(rows -> "" + clear(game, rows, 0).points()))
                .containsExactly(points.split(" ", -1));
    }

    @ParameterizedTest
    @CsvSource({
        "vt100, 89, 1",
        "vt100, 90, 2",
        "vt100, 290, 4",
        "console, 899, 1",
        "console, 900, 2",
        "coursework, 899, 1",
        "coursework, 1900, 3",
        "tiny, 9999, 1",
        "curses, 9999, 1"
    })
    void levelsGoByScoreWhichIsKept(String game, int before, int level) {
        Lock lock = clear(game, 1, before);
        assertThat(lock.after().tally().level()).isEqualTo(level);
        assertThat(lock.after().tally().score())
                .isEqualTo(before + clear(game, 1, 0).points());
    }

    @Test
    void vt100EndsWhenACellStaysInTheTopRowAfterTheClears() {
        String tower = "......#.......\n".repeat(22);
        assertThat(play(start("vt100", "O", tower), "hard").ending()).contains(Ending.TOP_ROW);
        GameState cleared = play(start("vt100", "OI", "######..######\n" + tower), "hard");
        assertThat(cleared.board().toString()).isEqualTo("......OO......\n" + tower.replace('#', 'X'));
        assertThat(cleared.events()).doesNotContain(new Event.Ended(0, Ending.TOP_ROW));
    }

    @ParameterizedTest
    @CsvSource({
        "console, 18, NO_FALL",
        "tiny, 18, NO_FALL",
        "coursework, 18, PARTIAL_LOCK_OUT",
        "console, 17,",
        "tiny, 17,",
        "coursework, 17,",
        "curses, 26,"
    })
    void aLockAtTheTopEndsSomeGames(String game, int height, Ending ending) {
        Position position = start(
                        game, "O", ("." + "#".repeat(rules(game).field().width() - 1) + "\n").repeat(height))
                .position();
        assertThat(position.place(position.dropped(position.entry(rules(game).piece('O'))))
                        .ending())
                .isEqualTo(Optional.ofNullable(ending));
    }

    @ParameterizedTest
    @ValueSource(strings = {"vt100", "console", "tiny", "curses", "coursework"})
    void aNewPieceThatOverlapsTheStackEndsTheGame(String game) {
        Field field = rules(game).field();
        String full = ("#".repeat(field.width() - 1) + ".\n").repeat(field.ceiling());
        assertThat(start(game, "O", full).ending()).contains(Ending.BLOCK_OUT);
    }

    private static GameState upright(GameState state) {
        return piece(state).shape().width() == 1 ? state : play(state, "cw");
    }

    /** Drops an I into a well in the last column. */
    private static Lock clear(String game, int rows, int score) {
        String board = ("#".repeat(rules(game).field().width() - 1) + ".\n").repeat(rows);
        GameState state = play(upright(start(game, "I", board)), "right ".repeat(40));
        Position position = state.position().with(Tally.start(1).withScore(score));
        return position.place(position.dropped(piece(state)));
    }
}
