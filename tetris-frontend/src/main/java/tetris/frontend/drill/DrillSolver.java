package tetris.frontend.drill;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import tetris.core.Dealt;
import tetris.core.GameState;
import tetris.core.Input;
import tetris.core.Tetris;
import tetris.core.board.Board;
import tetris.core.rules.Button;
import tetris.core.rules.Piece;
import tetris.core.rules.Rules;
import tetris.core.search.HoldQueue;
import tetris.core.search.Lock;
import tetris.core.search.MoveGenerator;
import tetris.core.search.Placement;
import tetris.core.solver.Solver;

/**
 * Searches for a solution: the moves from a game state to a {@link Success}. It searches depth first, and leaves perfect
 * clears to the {@link Solver}. All its searches share one budget, so that a drill which is hard or impossible never hangs.
 */
final class DrillSolver {
    /** The longest perfect clear that the solver is asked for. */
    static final int MAX_PERFECT_PIECES = 10;

    private record Visit(Board board, Optional<Dealt> hold, long pieces, Piece current, Success left) {}

    private final MoveGenerator moves;
    private final Solver solver;
    private final Set<Visit> visited = new HashSet<>();

    /** How many more placements may be tried. */
    private int budget;

    /** Whether the last search left a branch for lack of pieces. If not, more pieces would find nothing new. */
    private boolean ranOutOfPieces;

    DrillSolver(Rules rules, int budget) {
        moves = MoveGenerator.withSpins(rules);
        solver = Solver.of(rules);
        this.budget = budget;
    }

    /** Returns whether the budget is spent, so that a search which found no solution may have missed one. */
    boolean gaveUp() {
        return budget <= 0;
    }

    /** Pieces that no target places are allowed one more at a time, so the solution is a shortest one. */
    Optional<List<Placement>> find(GameState state, Success left) {
        visited.clear();
        if (left.wantsOnlyPerfectClear()) {
            return search(state, left);
        }
        int most = left.pieces().orElse(Integer.MAX_VALUE);
        Optional<List<Placement>> solution = Optional.empty();
        ranOutOfPieces = true;
        for (int pieces = left.targetPieces();
                pieces <= most && solution.isEmpty() && ranOutOfPieces && --budget > 0;
                pieces++) {
            ranOutOfPieces = false;
            solution = search(state, new Success(left.targets(), left.clears(), OptionalInt.of(pieces)));
        }
        return solution;
    }

    private Optional<List<Placement>> search(GameState before, Success left) {
        GameState state = spawned(before);
        if (left.isReached()) {
            return Optional.of(List.of());
        } else if (left.isOutOfPieces() || state.active().isEmpty() || gaveUp()) {
            ranOutOfPieces |= left.isOutOfPieces();
            return Optional.empty();
        }
        Piece current = state.active().get().piece();
        if (!visited.add(new Visit(state.board(), state.hold(), state.pieces(), current, left))) {
            return Optional.empty();
        } else if (left.targets().isEmpty() && left.wantsOnlyPerfectClear()) {
            return perfectClear(state, current, left);
        }
        for (Placement move : moves(state, current, left)) {
            budget--;
            Lock lock = state.position().place(move);
            Success rest = left.after(lock);
            ranOutOfPieces |= rest.isOutOfPieces();
            if (rest.isReached() || !rest.isOutOfPieces()) {
                Optional<List<Placement>> solution = search(Tetris.step(state, Input.place(move)), rest);
                if (solution.isPresent()) {
                    return solution.map(later ->
                            Stream.concat(Stream.of(move), later.stream()).toList());
                }
            }
        }
        return Optional.empty();
    }

    /** The simplest come first: without a hold, and without a spin. */
    private List<Placement> moves(GameState state, Piece current, Success left) {
        Optional<Placement> held =
                state.activeAfterHold().filter(other -> !other.piece().equals(current));
        return Stream.concat(state.active().stream(), held.stream())
                .flatMap(from -> moves.placements(state.board(), from).stream()
                        .filter(left::allows)
                        .sorted(Comparator.comparing(Placement::spin)))
                .toList();
    }

    private Optional<List<Placement>> perfectClear(GameState state, Piece current, Success left) {
        Board board = state.board();
        int size = current.shape(0).cells().size();
        int most = Math.min(MAX_PERFECT_PIECES, left.pieces().orElse(MAX_PERFECT_PIECES));
        Optional<List<Placement>> solution = Optional.empty();
        for (int height = Math.max(1, board.height()); height <= Solver.MAX_HEIGHT && solution.isEmpty(); height++) {
            int gaps = Success.gaps(board, height);
            int pieces = gaps / size;
            ranOutOfPieces |= pieces > most;
            if (gaps % size == 0 && pieces <= most) {
                // The solver's work grows about threefold with each piece.
                budget -= (int) Math.pow(3, pieces - 1);
                try {
                    solution = solver.solve(board, height, queue(state, current));
                } catch (IllegalArgumentException beyondTheSolver) {
                    budget = 0;
                }
            }
        }
        return solution;
    }

    /** Returns the piece in play, the previews, and then the rest of the setup's queue. */
    private static HoldQueue<Piece> queue(GameState state, Piece current) {
        String dealt = state.setup().queue();
        boolean filledHold =
                state.hold().isPresent() && state.setup().start().hold().isEmpty();
        List<Piece> pieces = new ArrayList<>(List.of(current));
        state.next().forEach(coming -> pieces.add(coming.piece()));
        dealt.chars()
                .skip(state.pieces() + (filledHold ? 1 : 0) + pieces.size())
                .forEach(letter -> pieces.add(state.rules().piece((char) letter)));
        if (!state.rules().controls().has(Button.HOLD)) {
            return HoldQueue.withoutHold(pieces);
        }
        HoldQueue<Piece> queue = HoldQueue.of(pieces, state.hold().map(Dealt::piece));
        return state.canHold() ? queue : queue.withHoldUsed();
    }

    /** Waits out any ARE and line clear delay. */
    private static GameState spawned(GameState before) {
        GameState state = before;
        while (state.active().isEmpty() && state.nextDeadline().isPresent()) {
            state = Tetris.step(state, Input.ticks(state.nextDeadline().getAsLong() - state.tick()));
        }
        return state;
    }
}
