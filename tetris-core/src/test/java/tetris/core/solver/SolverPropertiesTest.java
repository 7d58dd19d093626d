package tetris.core.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tetris.core.GameState;
import tetris.core.Input;
import tetris.core.Setup;
import tetris.core.Tetris;
import tetris.core.board.Board;
import tetris.core.board.Shape;
import tetris.core.rules.Button;
import tetris.core.rules.Piece;
import tetris.core.rules.Rules;
import tetris.core.search.HoldQueue;
import tetris.core.search.OddRules;
import tetris.core.search.Placement;
import tetris.core.testing.Games;

/** The solver beside a naive search, on random boards, rules and queues. {@code -Dsolver.cases} runs more. */
class SolverPropertiesTest {
    private static final int CASES = Integer.getInteger("solver.cases", 400);

    private static final List<Rules> RULES = Stream.of(
                    Rules.names().stream().map(Games::rules),
                    OddRules.missingButtons(),
                    Stream.of("4", "7", "16")
                            .map(width -> Games.rules("srs-plus").with("field.width", width)),
                    Stream.of("guideline", "guideline", "srs-plus", "srs-plus").map(Games::rules),
                    Stream.of(Rules.parse("trominoes", """
                            base = guideline
                            pieces = IV
                            shapes.I = .../###/... .#./.#./.#.
                            shapes.V = #./## ##/#. ##/.# .#/##
                            kicks.IV = -1,0 1,0 0,-1
                            turn.spins = none
                            """)))
            .flatMap(rules -> rules)
            .toList();

    /** A board from which some pieces were taken away, and queues that mostly have those pieces. */
    private record Case(
            Rules rules, Board board, int height, int pieces, boolean hold, Drop drop, QueuePattern pattern) {
        static Case random(Random random, int maxPieces) {
            Rules rules = random.nextInt(8) == 0
                    ? OddRules.wildKicks(random).with(Map.of("field.height", "20", "field.width", "10"))
                    : RULES.get(random.nextInt(RULES.size()));
            int width = rules.field().width();
            long[] rows = new long[1 + random.nextInt(Math.min(6, Long.SIZE / width))];
            Arrays.fill(rows, (1L << width) - 1);
            List<Piece> taken = new ArrayList<>();
            int wanted = 1 + random.nextInt(maxPieces);
            for (int tries = 0; tries < 200 && taken.size() < wanted; tries++) {
                List<Piece> all = rules.rotation().pieces();
                Piece piece = all.get(random.nextInt(all.size()));
                if (takeAway(
                        rows, width, piece.shape(random.nextInt(piece.shapes().size())), random)) {
                    taken.add(piece);
                }
            }
            if (taken.isEmpty()) {
                return random(random, maxPieces);
            }
            boolean hold = random.nextBoolean();
            Drop drop = random.nextInt(3) > 0
                    ? Drop.SOFT
                    : List.of(Drop.values()).get(random.nextInt(Drop.values().length));
            QueuePattern pattern = QueuePattern.parse(queues(rules, taken, random), rules);
            return new Case(rules, Board.ofRows(width, rows), rows.length, taken.size(), hold, drop, pattern);
        }

        /** Empties a shape's cells, mostly near the top, and sometimes on both sides of a row. */
        private static boolean takeAway(long[] rows, int width, Shape shape, Random random) {
            int left = random.nextInt(Math.min(width - shape.width(), 3) + 1);
            long[] after = rows.clone();
            int y = rows.length - 1 - random.nextInt(rows.length);
            for (int row = shape.height() - 1; row >= 0; row--) {
                long cells = shape.row(row) << left;
                boolean sealed = row == shape.height() - 1 && y + 1 < rows.length && (~rows[y + 1] & cells) == 0;
                if (y < 0 || (after[y] & cells) != cells || (sealed && random.nextInt(8) > 0)) {
                    return false;
                }
                after[y] &= ~cells;
                y -= random.nextInt(6) == 0 ? 2 : 1;
            }
            System.arraycopy(after, 0, rows, 0, rows.length);
            return true;
        }

        private static String queues(Rules rules, List<Piece> taken, Random random) {
            List<String> queues = new ArrayList<>();
            boolean spare = random.nextInt(4) > 0;
            while (queues.size() < 3) {
                List<Piece> queue = new ArrayList<>(taken);
                Collections.shuffle(queue, random);
                if (spare) {
                    List<Piece> all = rules.rotation().pieces();
                    queue.add(random.nextInt(queue.size() + 1), all.get(random.nextInt(all.size())));
                }
                queues.add(queue.stream().map(Piece::toString).collect(Collectors.joining()));
            }
            return String.join(";", queues);
        }

        Solver solver() {
            return Solver.of(rules).withHold(hold).withDrop(drop);
        }
    }

    @Test
    void everySearchAgreesWithTheNaiveOne() {
        int solvable = 0;
        for (int seed = 0; seed < CASES; seed++) {
            Case given = Case.random(new Random(seed), 4);
            Solutions solutions = given.solver().path(given.board, given.height, given.pattern);
            Coverage percent = given.solver().percent(given.board, given.height, given.pattern);
            NaiveSolver naive = new NaiveSolver(given.rules, given.hold, given.drop);
            for (int index = 0; index < percent.total(); index++) {
                Set<Set<PlacedPiece>> expected = naive.solutions(
                        given.board, given.height, percent.queues().get(index));
                assertThat(solutionsOf(solutions, index)).as("%s", given).containsExactlyInAnyOrderElementsOf(expected);
                assertThat(percent.succeeds(index)).as("%s", given).isEqualTo(!expected.isEmpty());
            }
            solvable += percent.successes() > 0 ? 1 : 0;
        }
        assertThat(solvable).isBetween(CASES / 5, CASES * 4 / 5);
    }

    private static List<Set<PlacedPiece>> solutionsOf(Solutions solutions, int queue) {
        return solutions.unique().stream()
                .filter(solution -> solution.coverage().succeeds(queue))
                .<Set<PlacedPiece>>map(
                        solution -> new HashSet<>(solution.arrangement().pieces()))
                .toList();
    }

    @Test
    void coverAgreesWithPathOnEachSolutionAndFindsItInItsPicture() {
        int checked = 0;
        for (int seed = 0; seed < CASES / 2; seed++) {
            Case given = Case.random(new Random(-seed), 6);
            Solutions solutions = given.solver().path(given.board, given.height, given.pattern);
            QueuePattern cut =
                    QueuePattern.parse(String.join(";", solutions.coverage().queues()), given.rules);
            for (Solution solution : solutions.unique()) {
                Arrangement arrangement = solution.arrangement();
                assertThat(given.solver().cover(List.of(arrangement), cut)).isEqualTo(solution.coverage());
                assertThat(given.solver().moves(arrangement)).isPresent();
                if (given.rules.field().width() == 10
                        && given.rules.rotation().letters().matches("[IOTLJSZ]+")) {
                    assertThat(Arrangement.of(arrangement.fumen().orElseThrow(), given.rules))
                            .anyMatch(glued -> glued.pieces().containsAll(arrangement.pieces()));
                    checked++;
                }
            }
        }
        assertThat(checked).isGreaterThan(CASES / 10);
    }

    @Test
    void solutionsPlayThroughStep() {
        int played = 0;
        for (int seed = 0; seed < CASES; seed++) {
            Random random = new Random(seed);
            Case given = Case.random(random, 9);
            String queue = given.pattern.pick(random);
            boolean hold = given.rules.controls().has(Button.HOLD);
            GameState state = Tetris.start(Setup.of(given.rules, seed)
                    .withBoard(given.board)
                    .withQueue(queue)
                    .withGravity(given.rules.needsGravity()));
            List<Piece> pieces = IntStream.range(0, queue.length())
                    .mapToObj(i -> given.rules.piece(queue.charAt(i)))
                    .toList();
            Solver solver = given.solver().withHold(hold);
            Optional<List<Placement>> moves = solver.solve(
                    given.board,
                    given.height,
                    hold ? HoldQueue.of(pieces, Optional.empty()) : HoldQueue.withoutHold(pieces));
            assertThat(moves.isPresent())
                    .isEqualTo(solver.percent(given.board, given.height, QueuePattern.parse(queue, given.rules))
                            .succeeds(0));
            if (moves.isPresent() && !given.rules.needsGravity()) {
                for (Placement move : moves.get()) {
                    state = Tetris.step(withPiece(state), Input.place(move));
                }
                assertThat(withPiece(state).board().isEmpty()).as("%s", given).isTrue();
                played++;
            }
        }
        assertThat(played).isGreaterThan(CASES / 5);
    }

    /** Waits out any delay before the next piece. */
    private static GameState withPiece(GameState state) {
        GameState last = state;
        while (last.active().isEmpty()) {
            last = Tetris.step(last, Input.ticks(last.nextDeadline().orElseThrow() - last.tick()));
        }
        return last;
    }
}
