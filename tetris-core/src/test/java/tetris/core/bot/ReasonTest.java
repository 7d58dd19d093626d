package tetris.core.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tetris.core.GameState;
import tetris.core.Goal;
import tetris.core.Setup;
import tetris.core.Tetris;
import tetris.core.board.Board;
import tetris.core.rules.Spin;
import tetris.core.search.Lock;
import tetris.core.search.MoveGenerator;
import tetris.core.search.Placement;
import tetris.core.search.Position;
import tetris.core.testing.Games;

class ReasonTest {
    private static final SearchPlayer PLAYER = SearchPlayer.withNodes(600);

    private static Reason reason(GameState state, String better, String worse) {
        return PLAYER.reason(
                Situation.of(state),
                Games.lock(state, better).placement(),
                Games.lock(state, worse).placement());
    }

    @Test
    void namesWhatAPlayerWouldSee() {
        GameState well = Games.start("guideline", "IOOOOO", "XX........\n" + "XXXXXXXXX.\n".repeat(4));
        assertThat(reason(well, "cw right right right right hard", "hard")).isEqualTo(Reason.MISSED_TETRIS);
        GameState flat = Games.start("guideline", "SOOOOO", "XXXX..XXX.");
        assertThat(reason(flat, "right hard", "left left hard")).isEqualTo(Reason.OVERHANG);
        assertThat(reason(flat, "right hard", "hard")).isEqualTo(Reason.HOLE);
    }

    /** The bot's choice is compared with random others, in games where one piece in ten goes anywhere. */
    @Test
    void everyReasonIsTrueOfTheTwoBoards() {
        Set<Reason> given = EnumSet.noneOf(Reason.class);
        Random random = new Random(1);
        for (int seed = 0; seed < 12; seed++) {
            Setup setup = Setup.of(Games.rules(seed % 4 == 1 ? "nes" : "guideline"), seed);
            GameState state = Tetris.start(seed % 4 == 2 ? setup.withGoal(new Goal.Dig(10)) : setup);
            while (!state.isOver() && state.pieces() < 70) {
                Situation situation = Situation.of(state);
                Placement best = PLAYER.choose(situation);
                List<Placement> others = new ArrayList<>(situation.placements());
                Collections.shuffle(others, random);
                for (Placement other : others.subList(0, Math.min(12, others.size()))) {
                    Reason reason = PLAYER.reason(situation, best, other);
                    given.add(reason);
                    assertThat(holds(reason, situation.position(), best, other))
                            .as("%s of %s beside %s in%n%s", reason, other, best, situation)
                            .isTrue();
                }
                Placement played = random.nextInt(10) == 0 ? others.get(0) : best;
                state = Autoplay.place(state, seen -> played);
            }
        }
        assertThat(EnumSet.complementOf(EnumSet.copyOf(given)))
                .isSubsetOf(Reason.MISDROP, Reason.TOP_OUT, Reason.LATER_FINISH, Reason.MISSED_PERFECT_CLEAR);
    }

    /** Checks a reason cell by cell, with none of the evaluator's code. */
    private static boolean holds(Reason reason, Position position, Placement best, Placement other) {
        Lock good = position.place(best);
        Lock bad = position.place(other);
        Board before = position.board();
        Board better = good.after().board();
        Board worse = bad.after().board();
        return switch (reason) {
            case TOP_OUT -> bad.ending().isPresent() && good.ending().isEmpty();
            case LATER_FINISH, MISDROP -> false;
            case MISSED_PERFECT_CLEAR -> better.isEmpty() && !worse.isEmpty();
            case MISSED_SPIN -> spins(good) && !spins(bad);
            case MISSED_TETRIS -> good.clear().rows() == 4 && bad.clear().rows() < 4;
            case BROKEN_BACK_TO_BACK ->
                position.tally().chain()
                        && good.after().tally().chain()
                        && !bad.after().tally().chain();
            case BURN -> good.clear().rows() == 0 && bad.clear().rows() % 4 > 0 && !spins(bad);
            case MISSED_CLEAR -> good.clear().rows() > bad.clear().rows();
            case HOLE, OVERHANG -> covered(worse) > Math.max(covered(before), covered(better));
            case BURIED_HOLE -> covering(worse) > Math.max(covering(before), covering(better));
            case UNFIXED_HOLE -> covered(better) < Math.min(covered(before), covered(worse));
            case NO_T_SLOT -> hasTSpin(good.after());
            case WASTED_T ->
                other.piece().letter() == 'T'
                        && other.spin() == Spin.NONE
                        && best.piece().letter() != 'T';
            case BLOCKED_WELL ->
                height(worse, well(before)) > height(before, well(before))
                        && readyRows(before) >= 2
                        && readyRows(better) >= 2;
            case I_DEPENDENCY -> gapRows(worse) > Math.max(gapRows(before), gapRows(better));
            case BUMPY -> steps(worse) > steps(better);
            case HIGH -> worse.height() > better.height();
            case NEXT_PIECES -> true;
        };
    }

    private static boolean spins(Lock lock) {
        return lock.clear().rows() > 0 && lock.clear().spin() != Spin.NONE;
    }

    private static boolean hasTSpin(Position position) {
        return MoveGenerator.withSpins(position.rules())
                .placements(position.board(), position.entry(position.rules().piece('T')))
                .stream()
                .anyMatch(placement -> placement.spin() != Spin.NONE);
    }

    private static int height(Board board, int x) {
        return x < 0 || x == board.width()
                ? 100
                : IntStream.range(0, board.height())
                                .filter(y -> board.isBlocked(x, y))
                                .max()
                                .orElse(-1)
                        + 1;
    }

    private static IntStream columns(Board board) {
        return IntStream.range(0, board.width());
    }

    private static long covered(Board board) {
        return columns(board)
                .mapToLong(x -> IntStream.range(0, height(board, x))
                        .filter(y -> !board.isBlocked(x, y))
                        .count())
                .sum();
    }

    /** The blocks above each column's lowest empty cell, up to six. */
    private static long covering(Board board) {
        return columns(board)
                .mapToLong(x -> IntStream.range(0, height(board, x))
                        .dropWhile(y -> board.isBlocked(x, y))
                        .filter(y -> board.isBlocked(x, y))
                        .limit(6)
                        .count())
                .sum();
    }

    private static int well(Board board) {
        return columns(board)
                .reduce((lowest, x) -> height(board, x) < height(board, lowest) ? x : lowest)
                .orElseThrow();
    }

    private static long readyRows(Board board) {
        int floor = height(board, well(board));
        return IntStream.range(floor, floor + 4)
                .takeWhile(y -> Long.bitCount(board.row(y)) == board.width() - 1)
                .count();
    }

    private static int gapRows(Board board) {
        return columns(board)
                .filter(x -> x != well(board))
                .map(x -> Math.max(0, Math.min(height(board, x - 1), height(board, x + 1)) - height(board, x) - 2))
                .sum();
    }

    private static int steps(Board board) {
        int[] heights = columns(board)
                .filter(x -> x != well(board))
                .map(x -> height(board, x))
                .toArray();
        return IntStream.range(1, heights.length)
                .map(i -> Math.abs(heights[i] - heights[i - 1]))
                .sum();
    }
}
