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
 * @param way moves that do so, or none if none were found
 */
record PuzzleAttempt(Setup setup, Success success, List<Placement> way) implements Attempt {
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
    public CompletableFuture<Verdict> judge(List<TrackedGame> played, Executor thinker) {
        Success before = left(played.subList(0, played.size() - 1));
        TrackedGame game = played.get(played.size() - 1);
        return CompletableFuture.completedFuture(verdict(before, lock(game), game.state()));
    }

    @Override
    public Optional<Placement> hint(List<TrackedGame> played, GameState now) {
        boolean onTheWay = played.size() < way.size()
                && IntStream.range(0, played.size())
                        .allMatch(i -> lock(played.get(i)).placement().hasCellsOf(way.get(i)));
        // Holding can put the way's next piece out of reach.
        if (onTheWay && (now.canHold() || isInPlay(way.get(played.size()), now))) {
            return Optional.of(way.get(played.size()));
        }
        return new WayFinder(setup.rules(), BUDGET)
                .find(now, left(played))
                .flatMap(moves -> moves.stream().findFirst());
    }

    @Override
    public List<PlacedPiece> outline(List<TrackedGame> played) {
        return left(played).targets().stream().findFirst().orElse(List.of());
    }

    static Lock lock(TrackedGame game) {
        return game.stats().lastLock().orElseThrow().lock();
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

    private static boolean isInPlay(Placement move, GameState now) {
        return now.active().filter(piece -> piece.piece().equals(move.piece())).isPresent();
    }

    Success left(List<TrackedGame> played) {
        Success left = success;
        for (TrackedGame game : played) {
            left = left.after(lock(game));
        }
        return left;
    }

    private Verdict verdict(Success before, Lock lock, GameState state) {
        Success left = before.after(lock);
        if (!before.allows(lock.placement())) {
            return Verdict.failure("drill.failed.off-target", lock.placement().piece());
        } else if (left.isReached()) {
            return Verdict.SUCCESS;
        } else if (!left.targets().isEmpty()
                && (left.isOutOfPieces() || isHopeless(state, new Success(left.targets(), List.of(), left.pieces())))) {
            return Verdict.failure("drill.failed.blocked");
        } else if (left.isTooHigh(state.board(), lock.placement().cells().size())) {
            return Verdict.failure("drill.failed.too-high");
        } else if (left.isOutOfPieces()
                || (left.targetPieces() == left.pieces().orElse(-1) && isHopeless(state, left))) {
            return new Verdict(
                    Verdict.Kind.FAILURE,
                    texts -> texts.get(
                            "drill.failed.no-clear", left.clears().get(0).name(texts)));
        }
        return Verdict.UNDECIDED;
    }

    private boolean isHopeless(GameState state, Success left) {
        WayFinder finder = new WayFinder(setup.rules(), JUDGE_BUDGET);
        return finder.find(state, left).isEmpty() && !finder.gaveUp();
    }
}
