package tetris.core;

import static org.assertj.core.api.Assertions.assertThat;
import static tetris.core.testing.Games.events;
import static tetris.core.testing.Games.play;
import static tetris.core.testing.Games.rules;
import static tetris.core.testing.Games.start;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tetris.core.board.Board;
import tetris.core.rules.Rules;

class GarbageTest {
    private static final String FOUR_ROWS = "#.........\n" + "#####.####\n".repeat(4);

    @Test
    void anAttackRisesAtTheFirstLockAfterItsWait() {
        GameState early = play(start("guideline", "II"), "garbage:3 wait:19f hard");
        assertThat(early.incomingGarbage()).isEqualTo(3);
        GameState risen = play(early, "wait:1f hard");
        assertThat(risen.incomingGarbage()).isZero();
        assertThat(risen.board().toString()).matches("(...IIII...\n){2}(X*\\.X*\n)\\2\\2");
    }

    @Test
    void atMostEightRowsRiseAtALockAndTheRestKeepTheirHole() {
        GameState state = start("guideline", "II");
        String keys = "garbage:11 wait:20f hard hard";
        assertThat(events(Event.GarbageRose.class, state, keys))
                .extracting(Event.GarbageRose::rows)
                .containsExactly(8, 3);
        assertThat(play(state, keys).board().toString()).matches("(?s).*\n(X*\\.X*\n)\\1{10}");
    }

    @Test
    void aClearHoldsGarbageBack() {
        GameState state = play(start("guideline", "I", "#.........\n###....###"), "garbage:2 wait:20f hard");
        assertThat(state.board()).hasToString("X.........\n");
        assertThat(state.incomingGarbage()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({"0, 0, 4, 0", "1, 1, 3, 0", "4, 4, 0, 0", "7, 4, 0, 3"})
    void anAttackCancelsBeforeItIsSent(int incoming, int cancelled, int sent, int left) {
        GameState state = play(start("guideline", "I", FOUR_ROWS), "garbage:" + incoming + " cw hard");
        assertThat(state.events()).contains(new Event.Attacked(0, cancelled, sent));
        assertThat(state.incomingGarbage()).isEqualTo(left);
    }

    @Test
    void theOldestRowsAreCancelledFirst() {
        assertThat(events(
                        Event.GarbageRose.class,
                        start("guideline", "I", FOUR_ROWS),
                        "garbage:5 wait:20f garbage:4 cw hard hard"))
                .extracting(Event.GarbageRose::rows)
                .containsExactly(1);
    }

    @Test
    void eachAttackDrawsItsHoleUniformlyAndAfresh() {
        Map<String, Long> pairs = LongStream.range(0, 3000)
                .mapToObj(seed -> play(Setup.of(rules("guideline"), seed), "garbage:1 garbage:1 wait:20f hard")
                        .board())
                .collect(Collectors.groupingBy(board -> board.row(0) + " " + board.row(1), Collectors.counting()));
        assertThat(pairs).hasSize(100);
        assertThat(pairs.values()).allSatisfy(count -> assertThat(count).isBetween(10L, 55L));
    }

    @Test
    void garbageDoesNotChangeThePieces() {
        GameState state = Tetris.start(rules("guideline"), 5);
        assertThat(play(state, "garbage:2 wait:20f hard hard hard").next())
                .isEqualTo(play(state, "hard hard hard").next());
    }

    @Test
    void aFloodOfGarbageDoesNotOverflow() {
        Input flood = Input.garbage(Integer.MAX_VALUE);
        assertThat(Tetris.play(start("guideline", "I"), List.of(flood, flood)).incomingGarbage())
                .isEqualTo(Integer.MAX_VALUE);
    }

    @Test
    void aHoleThatNeverMovesMakesOneWellOfAllAttacks() {
        Rules steady = rules("guideline").with("garbage.new-hole-between", "0");
        for (int seed = 0; seed < 60; seed++) {
            Board board = play(Setup.of(steady, seed), "garbage:4 garbage:4 wait:20f hard")
                    .board();
            assertThat(board.toString()).matches("(?s).*\n(X*\\.X*\n)\\1{7}");
        }
    }
}
