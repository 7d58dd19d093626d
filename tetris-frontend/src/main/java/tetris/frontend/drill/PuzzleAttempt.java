package tetris.frontend.drill;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.stream.IntStream;
import tetris.core.GameState;
import tetris.core.Setup;
import tetris.core.board.Board;
import tetris.core.search.Lock;
import tetris.core.search.Placement;
import tetris.core.solver.PlacedPiece;
import tetris.frontend.session.TrackedGame;
import tetris.frontend.text.Texts;

/**
 * A try at reaching a {@link Success} from a start.
 *
 * @param solution moves that do so, or none if none were found
 */
record PuzzleAttempt(Setup setup, Success success, List<Placement> solution) implements Attempt {
    /** The placements that a search on another thread may try. That is a fraction of a second. */
    static final int BUDGET = 200_000;

    /** Those that the judge may try between two pieces. */
    private static final int JUDGE_BUDGET = 500;

    @Override
    public String task(List<TrackedGame> played, Texts texts) {
        Success left = left(played);
        Board stack = played.isEmpty()
                ? setup.board()
                : played.get(played.size() - 1).state().board();
        List<String> sentences = new ArrayList<>();
        left.targets().stream().findFirst().ifPresent(target -> sentences.add(howToBuild(target, stack, texts)));
        left.clears().stream()
                .findFirst()
                .ifPresent(clear -> sentences.add(texts.get("drill.task.goal", clear.name(texts))));
        if (left.targets().isEmpty()) {
            left.pieces().ifPresent(count -> sentences.add(texts.get("drill.task.pieces-left", count)));
        }
        return String.join("\n", sentences);
    }

    @Override
    public CompletableFuture<Judgement> judge(List<TrackedGame> played, Executor thinker) {
        Success before = left(played.subList(0, played.size() - 1));
        TrackedGame game = played.get(played.size() - 1);
        return CompletableFuture.completedFuture(verdict(before, Attempt.lockOf(game), game.state()));
    }

    @Override
    public Optional<Placement> hint(List<TrackedGame> played, GameState now) {
        boolean followsSolution = played.size() < solution.size()
                && IntStream.range(0, played.size())
                        .allMatch(i -> Attempt.lockOf(played.get(i)).placement().hasCellsOf(solution.get(i)));
        if (followsSolution && Attempt.isStillPossible(solution.get(played.size()), now)) {
            return Optional.of(solution.get(played.size()));
        }
        return new DrillSolver(setup.rules(), BUDGET)
                .find(now, left(played))
                .flatMap(moves -> moves.stream().findFirst());
    }

    @Override
    public List<PlacedPiece> outline(List<TrackedGame> played) {
        return left(played).targets().stream().findFirst().orElse(List.of());
    }

    /** A last piece that no drop can put in its place has to be soft-dropped, and tucked or spun. */
    private static String howToBuild(List<PlacedPiece> target, Board stack, Texts texts) {
        PlacedPiece last = target.get(0);
        boolean covered = last.cells().stream()
                .anyMatch(
                        cell -> IntStream.range(cell.y(), stack.height()).anyMatch(y -> stack.isBlocked(cell.x(), y)));
        return target.size() == 1 && covered
                ? texts.get("drill.task.spin", last.piece())
                : texts.get("drill.task.build");
    }

    /** Returns what is left to do. */
    Success left(List<TrackedGame> played) {
        Success left = success;
        for (TrackedGame game : played) {
            left = left.after(Attempt.lockOf(game));
        }
        return left;
    }

    private Judgement verdict(Success before, Lock lock, GameState state) {
        Success left = before.after(lock);
        if (!before.allows(lock.placement())) {
            return Judgement.failure("drill.failed.off-target", lock.placement().piece());
        } else if (left.isReached()) {
            return Judgement.SUCCESS;
        } else if (!left.targets().isEmpty()
                && (left.isOutOfPieces() || isHopeless(state, new Success(left.targets(), List.of(), left.pieces())))) {
            return Judgement.failure("drill.failed.blocked");
        } else if (left.isTooHigh(state.board(), lock.placement().cells().size())) {
            return Judgement.failure("drill.failed.too-high");
        } else if (left.isOutOfPieces()
                || (left.targetPieces() == left.pieces().orElse(-1) && isHopeless(state, left))) {
            return new Judgement(
                    Judgement.Kind.FAILURE,
                    texts -> texts.get(
                            "drill.failed.no-clear", left.clears().get(0).name(texts)));
        }
        return Judgement.UNDECIDED;
    }

    private boolean isHopeless(GameState state, Success left) {
        DrillSolver solver = new DrillSolver(setup.rules(), JUDGE_BUDGET);
        return solver.find(state, left).isEmpty() && !solver.gaveUp();
    }
}
