package tetris.frontend.drill;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import tetris.core.GameState;
import tetris.core.Input;
import tetris.core.Setup;
import tetris.core.Tetris;
import tetris.core.board.Board;
import tetris.core.rules.Rules;
import tetris.core.search.MoveGenerator;
import tetris.core.search.Placement;
import tetris.core.solver.QueuePattern;
import tetris.frontend.Mode;
import tetris.frontend.text.Texts;

/**
 * Perfect clears without end. Each is the last few pieces of a four-row perfect clear from an empty field, so it is
 * solvable, and its board and its bags are ones that a real game can have.
 */
record PerfectClearDrill(int pieces) implements Drill {
    static final int MIN_PIECES = 2;
    static final int MAX_PIECES = DrillSolver.MAX_PERFECT_PIECES;

    private static final int HEIGHT = 4;

    /** Left to itself, the solver would always begin in the same corner. */
    private static final int RANDOM_PIECES = 4;

    @Override
    public String name() {
        return "pc-" + pieces;
    }

    @Override
    public String title(Texts texts) {
        return texts.get("drill.name.pc", pieces);
    }

    @Override
    public String about(Texts texts) {
        return texts.get("drill.about.pc");
    }

    @Override
    public Optional<Attempt> deal(long seed, DrillResults results) {
        RandomGenerator random = new SplittableRandom(seed);
        Optional<Attempt> attempt = Optional.empty();
        while (attempt.isEmpty()) {
            attempt = generate(random);
        }
        return attempt;
    }

    @Override
    public boolean dealsAhead() {
        return true;
    }

    private Optional<Attempt> generate(RandomGenerator random) {
        Rules rules = Rules.named(DrillReader.DEFAULT_RULES);
        Setup whole = QueuePattern.parse("*p7,*p7", rules)
                .deal(Mode.PRACTICE.applyTo(Setup.of(rules, random.nextLong()).withGravity(false)));
        int given = MAX_PIECES - pieces;
        GameState state = Tetris.start(whole);
        while (state.pieces() < Math.min(given, RANDOM_PIECES)) {
            List<Placement> moves = tidyMoves(state);
            if (moves.isEmpty()) {
                return Optional.empty();
            }
            state = Tetris.step(state, Input.place(moves.get(random.nextInt(moves.size()))));
        }
        int unplayed = MAX_PIECES - (int) state.pieces();
        List<Placement> solution = new DrillSolver(rules, PuzzleAttempt.BUDGET)
                .find(state, within(unplayed))
                .orElse(List.of());
        // A perfect clear of two rows is shorter, and will not do.
        if (solution.size() != unplayed) {
            return Optional.empty();
        }
        for (Placement move : solution.subList(0, unplayed - pieces)) {
            state = Tetris.step(state, Input.place(move));
        }
        String hold = state.snapshot().hold();
        Setup start = whole.withBoard(state.board())
                .withHold(hold)
                .withQueue(whole.queue().substring(given + hold.length()));
        return Optional.of(new PuzzleAttempt(start, within(pieces), solution.subList(unplayed - pieces, unplayed)));
    }

    private static Success within(int count) {
        return new Success(List.of(), List.of(WantedClear.PERFECT), OptionalInt.of(count));
    }

    /** Returns the moves that stay low and cover no empty cell. */
    private static List<Placement> tidyMoves(GameState state) {
        return MoveGenerator.of(state.rules())
                .placements(state.board(), state.active().orElseThrow())
                .stream()
                .filter(move -> move.top() < HEIGHT
                        && !hasOverhang(state.position().place(move).stamped()))
                .toList();
    }

    private static boolean hasOverhang(Board board) {
        return IntStream.range(1, board.height()).anyMatch(y -> (board.row(y) & ~board.row(y - 1)) != 0);
    }
}
