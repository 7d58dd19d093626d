package tetris.core.search;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import tetris.core.board.Board;
import tetris.core.rules.Button;
import tetris.core.rules.Controls;
import tetris.core.rules.Piece;

/**
 * Finds the fewest keys that take a piece to a placement, as if there were no gravity or lock delay. A path stops where
 * the piece only has to drop; {@code tetris.core.Keys} adds that drop and the timing.
 */
public final class PathFinder {
    /** A 180 counts as two presses in finesse, so two quarter turns do as well. */
    private static final List<Move> FINESSE =
            List.of(Move.LEFT, Move.RIGHT, Move.LEFT_TO_WALL, Move.RIGHT_TO_WALL, Move.CW, Move.CCW);

    private static final List<Move> PRESSES =
            Stream.concat(FINESSE.stream(), Stream.of(Move.DOWN_TO_FLOOR)).toList();

    /** A placement in the search, with the index of the step before and the move from there. */
    private record Step(Placement piece, int previous, Move move) {}

    private final Position position;
    private final Predicate<Placement> goal;
    private final List<Step> steps = new ArrayList<>();
    private final BitSet seen = new BitSet();
    private boolean arrived;

    private PathFinder(Position position, Predicate<Placement> goal) {
        this.position = position;
        this.goal = goal;
    }

    /** Returns the fewest taps after which a piece drops onto the cells of a target, with the target's spin. */
    public static Optional<List<Move>> path(Position position, Placement from, Placement target) {
        return taps(position, from, piece -> dropsOntoWithSpin(position, piece, target));
    }

    /**
     * Returns a path as a person would play it: the fewest presses, where holding a direction to the wall or soft drop to
     * the floor is one press. A target that needs a 180, or a stop on the way down, gets the taps of {@link #path}.
     */
    public static Optional<List<Move>> presses(Position position, Placement from, Placement target) {
        return new PathFinder(position, piece -> dropsOntoWithSpin(position, piece, target))
                .search(from, PRESSES, false)
                .or(() -> path(position, from, target));
    }

    /** Returns the fewest taps after which a piece drops onto the cells of a target, with any spin or none. */
    public static Optional<List<Move>> pathToCells(Position position, Placement from, Placement target) {
        return taps(position, from, piece -> dropsOnto(position, piece, target));
    }

    /**
     * Returns the fewest presses that give a piece the shape and columns of a target on an empty field, where holding a
     * direction to the wall is one press.
     */
    public static Optional<List<Move>> finesse(Position position, Placement from, Placement target) {
        Position empty = position.with(Board.empty(position.board().width()));
        return new PathFinder(empty, piece -> isOver(piece, target)).search(from, FINESSE, false);
    }

    private static Optional<List<Move>> taps(Position position, Placement from, Predicate<Placement> goal) {
        // Moving down is free where it is only a wait, or where the piece must be soft-dropped all the way anyway.
        Controls controls = position.rules().controls();
        boolean freeFall = !controls.has(Button.SOFT_DROP) || !controls.has(Button.HARD_DROP);
        return new PathFinder(position, goal).search(from, Move.TAPS, freeFall);
    }

    private static boolean isOver(Placement piece, Placement target) {
        return piece.left() == target.left()
                && piece.piece().equals(target.piece())
                && piece.shape().hasCellsOf(target.shape());
    }

    private static boolean dropsOnto(Position position, Placement piece, Placement target) {
        return isOver(piece, target) && piece.bottom() - position.dropDistance(piece) == target.bottom();
    }

    private static boolean dropsOntoWithSpin(Position position, Placement piece, Placement target) {
        return dropsOnto(position, piece, target) && position.dropped(piece).spin() == target.spin();
    }

    /** Searches breadth first: each level holds the placements that take one key more than the last. */
    private Optional<List<Move>> search(Placement from, List<Move> moves, boolean freeFall) {
        visit(new Step(from, -1, Move.DOWN));
        for (int first = 0; first < steps.size() && !arrived; ) {
            for (int i = first; freeFall && i < steps.size(); i++) {
                take(i, Move.DOWN);
            }
            for (int end = steps.size(); first < end && !arrived; first++) {
                for (Move move : moves) {
                    take(first, move);
                }
            }
        }
        return arrived ? Optional.of(pathToLastStep()) : Optional.empty();
    }

    private void take(int index, Move move) {
        if (!arrived) {
            move.from(position, steps.get(index).piece()).ifPresent(next -> visit(new Step(next, index, move)));
        }
    }

    // A spin does not change where a piece can go next, so the goal tests it but the set of seen placements ignores it.
    private void visit(Step step) {
        Placement piece = step.piece();
        int index = (piece.bottom() * Board.MAX_WIDTH + piece.left()) * Piece.MAX_SHAPES + piece.turn();
        arrived = goal.test(piece);
        if (arrived || !seen.get(index)) {
            seen.set(index);
            steps.add(step);
        }
    }

    private List<Move> pathToLastStep() {
        List<Move> path = new ArrayList<>();
        for (Step step = steps.get(steps.size() - 1); step.previous() >= 0; step = steps.get(step.previous())) {
            path.add(step.move());
        }
        Collections.reverse(path);
        return List.copyOf(path);
    }
}
