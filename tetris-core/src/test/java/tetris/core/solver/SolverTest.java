package tetris.core.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tetris.core.board.Board;
import tetris.core.format.Fumen;
import tetris.core.rules.Piece;
import tetris.core.rules.Rules;
import tetris.core.search.HoldQueue;
import tetris.core.solver.cover.SetCover;
import tetris.core.solver.work.Progress;
import tetris.core.testing.Games;

class SolverTest {
    private static final Rules RULES = Games.rules("guideline");
    private static final Solver SOLVER = Solver.of(RULES);
    private static final Board EMPTY = Board.empty(10);
    private static final Board OPENER = RULES.board("""
            XXX.....XX
            XXX....XXX
            XXX...XXXX
            XXX....XXX
            """);
    private static final Board JAWS = RULES.board("""
            X......XXX
            X.......XX
            X.....XXXX
            X......XXX
            """);

    private static QueuePattern pattern(String text) {
        return QueuePattern.parse(text, RULES);
    }

    private static List<Piece> pieces(String letters) {
        return letters.chars().mapToObj(letter -> RULES.piece((char) letter)).toList();
    }

    @Test
    void minimalSolutionsAreSolutionFindersAndTheSmallestCoverIsSmaller() {
        assertThat(SOLVER.path(OPENER, 4, pattern("I,*p4")).minimal()).hasSize(33);
        Solutions jaws = SOLVER.path(JAWS, 4, pattern("[TLO]!,*p4"));
        assertThat(jaws.minimal()).hasSize(90);
        assertThat(jaws.smallestCover()).hasSize(22);
        assertThat(jaws.smallestCover().stream().map(Solution::coverage).reduce(Coverage::or))
                .contains(jaws.coverage());
    }

    @Test
    void noCoverIsSmallerThanTheSmallest() {
        Random random = new Random(1);
        for (int round = 0; round < 300; round++) {
            long[] sets = new long[random.nextInt(14)];
            for (int i = 0; i < sets.length; i++) {
                sets[i] = random.nextLong() & (round % 2 == 0 ? random.nextLong() : -1) & (-1L >>> round % 60);
            }
            long all = union(sets, -1);
            int fewest = IntStream.range(0, 1 << sets.length)
                    .filter(choice -> union(sets, choice) == all)
                    .map(Integer::bitCount)
                    .min()
                    .orElseThrow();
            List<BitSet> bits = IntStream.range(0, sets.length)
                    .mapToObj(i -> BitSet.valueOf(new long[] {sets[i]}))
                    .toList();
            BitSet chosen = SetCover.smallest(
                    bits,
                    new Progress(),
                    (atLeast, atMost) -> assertThat(fewest).isBetween(atLeast, atMost));
            assertThat(chosen.cardinality()).isEqualTo(fewest);
            assertThat(union(sets, chosen.stream().map(i -> 1 << i).sum())).isEqualTo(all);
        }
    }

    @Test
    void aCoverThatTakesTooLongTellsItsBoundsAndCanBeCancelled() {
        Job job = new Job();
        Solutions all = SOLVER.withJob(job).path(JAWS, 4, pattern("[TI]!,*p5"));
        List<Integer> gaps = new ArrayList<>();
        assertThat(all.smallestCover((atLeast, atMost) -> gaps.add(atMost - atLeast)))
                .hasSize(50);
        assertThat(gaps)
                .hasSizeGreaterThan(2)
                .isSortedAccordingTo(Comparator.reverseOrder())
                .endsWith(0);
        assertThatThrownBy(() -> all.smallestCover((atLeast, atMost) -> job.cancel()))
                .isInstanceOf(CancellationException.class);
    }

    private static long union(long[] sets, int choice) {
        long union = 0;
        for (int i = 0; i < sets.length; i++) {
            union |= (choice >> i & 1) != 0 ? sets[i] : 0;
        }
        return union;
    }

    @Test
    void aSaveCountsTheQueuesWithASolutionThatLeavesThePiece() {
        Solutions all = SOLVER.path(OPENER, 4, pattern("I,*p4"));
        List<String> queues = all.coverage().queues();
        Coverage saves = SOLVER.withSaved("t").percent(OPENER, 4, pattern("I,*p4"));
        for (int i = 0; i < queues.size(); i++) {
            int index = i;
            boolean leavesT = queues.get(i).contains("T")
                    && all.unique().stream()
                            .anyMatch(one -> one.coverage().succeeds(index)
                                    && !one.arrangement().letters().contains("T"));
            assertThat(saves.succeeds(i)).isEqualTo(leavesT);
        }
        assertThat(saves.successes()).isPositive();
        assertThat(SOLVER.withSaved("T").path(OPENER, 4, pattern("I,*p4")).coverage())
                .isEqualTo(saves);
        assertThat(SOLVER.withSaved("IOTLJSZ").percent(OPENER, 4, pattern("I,*p4")))
                .isEqualTo(all.coverage());
    }

    @Test
    void aPositionsHoldIsUsedOnlyAsTheGameAllows() {
        Board slot = RULES.board("XXXXXX....");
        Optional<Piece> heldI = Optional.of(RULES.piece('I'));
        assertThat(SOLVER.solve(slot, 1, HoldQueue.of(pieces("O"), heldI))).isPresent();
        assertThat(SOLVER.solve(slot, 1, HoldQueue.of(pieces(""), heldI))).isPresent();
        assertThat(SOLVER.solve(slot, 1, HoldQueue.of(pieces("O"), heldI).withHoldUsed()))
                .isEmpty();
        assertThat(SOLVER.solve(slot, 1, HoldQueue.of(pieces("OI"), Optional.empty())))
                .isPresent();
        assertThat(SOLVER.solve(slot, 1, HoldQueue.of(pieces("OI"), Optional.of(RULES.piece('T')))))
                .isEmpty();
        assertThat(SOLVER.solve(slot, 1, HoldQueue.withoutHold(pieces("OI")))).isEmpty();
        assertThat(SOLVER.solve(slot, 1, HoldQueue.withoutHold(pieces("")))).isEmpty();
    }

    @Test
    void anEmptyFieldIsSolvedUpToSixRows() {
        assertThat(SOLVER.percent(EMPTY, 4, pattern("TILJSZO,*p4"))).hasToString("840/840");
        assertThat(SOLVER.solve(EMPTY, 6, HoldQueue.of(pieces("TILJSZOZSJLITOTI"), Optional.empty())))
                .hasValueSatisfying(moves -> assertThat(moves).hasSize(15));
        assertThat(SOLVER.percent(EMPTY, 4, pattern("SSSSSSSSSSS"))).hasToString("0/1");
    }

    @Test
    void threadsGiveTheSameAnswersAndFillTheProgress() {
        ExecutorService helpers = Executors.newCachedThreadPool();
        try {
            Job job = new Job(helpers, 3);
            for (String queues : List.of("*p7", "*,*,*,*,*,*")) {
                assertThat(SOLVER.withJob(job).percent(JAWS, 4, pattern(queues)))
                        .isEqualTo(SOLVER.percent(JAWS, 4, pattern(queues)));
                assertThat(job.progress()).isGreaterThan(0.999);
            }
            assertThat(SOLVER.withJob(job).path(JAWS, 4, pattern("*p7")).unique())
                    .isEqualTo(SOLVER.path(JAWS, 4, pattern("*p7")).unique());
            assertThat(job.progress()).isGreaterThan(0.999);
        } finally {
            helpers.shutdown();
        }
    }

    @Test
    void aJobThatIsCancelledDuringASearchEndsIt() {
        Job[] job = new Job[1];
        job[0] = new Job(
                helper -> {
                    job[0].cancel();
                    helper.run();
                },
                2);
        assertThatThrownBy(() -> SOLVER.withJob(job[0]).percent(EMPTY, 4, pattern("*p7,*p4")))
                .isInstanceOf(CancellationException.class);
    }

    @Test
    void aColouredPageIsTheSetupThatItsPagesBuild() {
        for (String pages : List.of("v115@vhFRQJUGJKJJvMJTNJGBJ", "v115@JhA8GeC8GeE8AeC8Ke5IJvhFysBurBTkB0lBlnBXrB")) {
            List<Arrangement> played = Arrangement.of(Fumen.decode(pages), RULES);
            List<Arrangement> glued = Arrangement.of(played.get(0).fumen().orElseThrow(), RULES);
            assertThat(SOLVER.cover(glued, pattern("*p7"))).isEqualTo(SOLVER.cover(played, pattern("*p7")));
        }
    }

    @Test
    void aPatchOfOneColourIsDividedInEveryWayAndMayBeHigh() {
        Board tower = RULES.board("LL........\n".repeat(8));
        List<Arrangement> ways = Arrangement.of(Fumen.of(tower), RULES);
        assertThat(ways).hasSize(1);
        assertThat(SOLVER.cover(ways, pattern("[LO],LLLL"))).hasToString("2/2");
        assertThat(Arrangement.of(Fumen.of(RULES.board("IIII......\n".repeat(4))), RULES))
                .hasSize(2);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Arrangement.of(Fumen.of(RULES.board("TTTT......")), RULES))
                .withMessageContaining("colour of the T");
    }

    @Test
    void whatCannotBeSolvedIsRefusedWithTheCause() {
        record Refusal(Runnable search, String cause) {}
        Rules wide = RULES.with("field.width", "20");
        Rules low = RULES.with("field.height", "6").with("entry.row", "-1");
        Stream.of(
                        new Refusal(() -> SOLVER.percent(EMPTY, 7, pattern("*p7")), "expected 1 to 6"),
                        new Refusal(() -> SOLVER.percent(EMPTY, 3, pattern("*p7")), "30 empty cells"),
                        new Refusal(() -> SOLVER.percent(JAWS, 2, pattern("*p7")), "4 rows high"),
                        new Refusal(() -> SOLVER.percent(EMPTY, 4, pattern("*p7")), "takes 10"),
                        new Refusal(() -> SOLVER.percent(EMPTY, 6, pattern("*p7*p7*p2")), "10000000 queues"),
                        new Refusal(() -> SOLVER.path(EMPTY, 4, pattern("*p7,*p4")), "250000 queues"),
                        new Refusal(() -> SOLVER.path(EMPTY, 4, pattern("TILJS,*p6")), "too many solutions"),
                        new Refusal(() -> SOLVER.withSaved("T").percent(JAWS, 4, pattern("*p6")), "one more to save"),
                        new Refusal(() -> Solver.of(wide).percent(Board.empty(20), 4, pattern("*p7")), "1 to 3"),
                        new Refusal(() -> Solver.of(wide).percent(EMPTY, 2, pattern("*p7")), "does not fit"),
                        new Refusal(() -> Solver.of(low).percent(JAWS, 4, pattern("*p7")), "spawn"))
                .forEach(refusal -> assertThatIllegalArgumentException()
                        .isThrownBy(refusal.search::run)
                        .withMessageContaining(refusal.cause));
    }
}
