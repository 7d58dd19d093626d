package tetris.core.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import tetris.core.board.Board;
import tetris.core.rules.Button;
import tetris.core.rules.Piece;
import tetris.core.rules.Rules;
import tetris.core.search.HoldQueue;
import tetris.core.search.Placement;
import tetris.core.search.SearchNode;
import tetris.core.solver.order.HoldChoices;
import tetris.core.solver.order.PieceKinds;
import tetris.core.solver.order.QueueOffers;
import tetris.core.solver.order.Reachability;
import tetris.core.solver.pack.PathSearch;
import tetris.core.solver.pack.PercentSearch;
import tetris.core.solver.pack.Puzzle;
import tetris.core.solver.setup.CoverSearch;
import tetris.core.solver.setup.SetupStack;
import tetris.core.text.Messages;

/**
 * Finds perfect clears, exactly. It is immutable.
 *
 * <pre>{@code
 * Coverage chance = Solver.of(rules).percent(board, 4, QueuePattern.parse("I,*p4", rules));
 * }</pre>
 *
 * <p>A perfect clear of some <em>height</em> clears exactly that many rows, any that are full at the start included, and
 * each piece locks wholly inside them. Moves are those that the rules' {@link tetris.core.search.MoveGenerator} finds, so
 * there is no gravity. The whole queue is known in advance.
 *
 * <p>A search throws an {@link IllegalArgumentException} that names the cause if it cannot take a board, a height or a
 * pattern, and a {@link CancellationException} if its {@link Job} is cancelled.
 */
public final class Solver {
    /** The most rows to clear. Their cells must also number at most 64, which matters on a field wider than ten. */
    public static final int MAX_HEIGHT = 6;

    /** The most queues that {@link #path} takes. */
    public static final int MAX_PATH_QUEUES = 250_000;

    /**
     * The most ways in which the pieces may fit the board for {@link #path}, whether or not they can be played. It is a
     * tenth of this with more than ten pieces, and ways times queues is at most a billion.
     */
    public static final int MAX_PACKINGS = 2_000_000;

    private final Rules rules;
    private final boolean hold;
    private final Drop drop;
    private final String saved;
    private final Job job;

    private Solver(Rules rules, boolean hold, Drop drop, String saved, Job job) {
        this.rules = rules;
        this.hold = hold;
        this.drop = drop;
        this.saved = saved;
        this.job = job;
    }

    /** Returns a solver that uses every move of some rules, and hold if they have it, on the calling thread. */
    public static Solver of(Rules rules) {
        return new Solver(rules, rules.controls().has(Button.HOLD), Drop.SOFT, "", new Job());
    }

    /** Returns this solver with or without hold for the queues of a pattern. Hold starts empty. */
    public Solver withHold(boolean newHold) {
        return new Solver(rules, newHold, drop, saved, job);
    }

    /** Returns this solver with other moves. */
    public Solver withDrop(Drop newDrop) {
        return new Solver(rules, hold, newDrop, saved, job);
    }

    /**
     * Returns a solver that counts a perfect clear only if it leaves one of these pieces over, for the next. The queue
     * must then have a piece more than the clear takes. With no letters, nothing need be left over.
     *
     * @throws IllegalArgumentException if a letter is no piece of the rules
     */
    public Solver withSaved(String letters) {
        StringBuilder pieces = new StringBuilder();
        letters.chars().forEach(letter -> pieces.append(rules.piece((char) letter)));
        return new Solver(rules, hold, drop, pieces.toString(), job);
    }

    /** Returns this solver with a job, which gives it threads and can cancel it. */
    public Solver withJob(Job newJob) {
        return new Solver(rules, hold, drop, saved, newJob);
    }

    /** Returns the most rows that it can clear on its rules' field. That is {@link #MAX_HEIGHT} on the usual one. */
    public int maxHeight() {
        return Puzzle.maxHeight(rules.field());
    }

    /**
     * Returns the moves of a perfect clear of as few rows as can be, up to {@link #maxHeight()}, or nothing if there is
     * none. {@code GameState.searchNode()} gives a game's position with the pieces in sight.
     */
    public Optional<List<Placement>> solve(SearchNode node) {
        Board board = node.position().board();
        int pieceSize = rules.rotation().pieces().get(0).shape(0).cells().size();
        int pieces = node.queue().size() + (node.queue().hold().isPresent() ? 1 : 0);
        Puzzle.checkPieces(rules, rules.rotation().pieces(), 1);
        int emptyCells = 0;
        Optional<List<Placement>> moves = Optional.empty();
        for (int height = 1; height <= maxHeight() && moves.isEmpty(); height++) {
            emptyCells += board.width() - Long.bitCount(board.row(height - 1));
            if (height >= board.height() && emptyCells % pieceSize == 0 && emptyCells <= pieces * pieceSize) {
                moves = solve(board, height, node.queue());
            }
        }
        return moves;
    }

    /**
     * Returns the moves of one perfect clear, or nothing if there is none, as when there are too few pieces. Each move is
     * on the board that the one before it leaves, and {@code Input.place} accepts it, holding where that is needed.
     */
    public Optional<List<Placement>> solve(Board board, int height, HoldQueue<Piece> pieces) {
        List<Piece> queue = new ArrayList<>(pieces.pieces());
        // A piece in hold plays like the second of the queue: either of the first two can be next.
        pieces.hold().ifPresent(held -> queue.add(Math.min(1, queue.size()), held));
        StringBuilder letters = new StringBuilder();
        queue.forEach(letters::append);
        Puzzle puzzle = puzzle(board, height, queue.isEmpty() ? rules.rotation().letters() : letters.toString());
        int length = Math.min(queue.size(), puzzle.pieces() + 1);
        if (length < piecesNeeded(puzzle)) {
            return Optional.empty();
        }
        HoldQueue<Integer> places = HoldChoices.places(length, pieces.hasHold());
        HoldChoices choices = new HoldChoices(pieces.canHold() ? places : places.withHoldUsed(), puzzle.pieces());
        return PercentSearch.solve(
                        puzzle, new QueueOffers(puzzle.kinds(), choices, saved), letters.toString(), job.start())
                .flatMap(placed -> moves(new Arrangement(board, placed)));
    }

    /**
     * Returns the queues of a pattern that have a perfect clear. Each queue is first cut to the pieces that the clear
     * takes, and one more with hold. Those that are then equal count once.
     */
    public Coverage percent(Board board, int height, QueuePattern pattern) {
        Puzzle puzzle = puzzle(board, height, pattern.letters());
        List<String> queues = queues(puzzle, pattern);
        return new Coverage(queues, PercentSearch.solvable(puzzle, offers(puzzle, queues), queues, job.start()));
    }

    /** Returns every perfect clear that some queue of a pattern can build. Queues are cut as for {@link #percent}. */
    public Solutions path(Board board, int height, QueuePattern pattern) {
        Puzzle puzzle = puzzle(board, height, pattern.letters());
        List<String> queues = queues(puzzle, pattern);
        Messages.checkLimit("a pattern for path", queues.size(), MAX_PATH_QUEUES, "queues");
        List<Solution> found = new PathSearch(puzzle, offers(puzzle, queues), queues, job.start())
                .run((pieces, builders) ->
                        new Solution(new Arrangement(board, pieces), new Coverage(queues, builders)));
        return new Solutions(found, queues, job);
    }

    /**
     * Returns the queues of a pattern that can build any of some arrangements, in any order of its pieces. Rows clear on
     * the way, no perfect clear is needed, and the stack may be of any height. Queues are not cut, one that is too short
     * fails, and no piece need be saved.
     */
    public Coverage cover(List<Arrangement> arrangements, QueuePattern pattern) {
        List<String> queues = pattern.queues();
        StringBuilder letters = new StringBuilder(pattern.letters());
        arrangements.forEach(arrangement -> letters.append(arrangement.letters()));
        CoverSearch search = new CoverSearch(rules, drop, new PieceKinds(rules, letters.toString()), hold);
        return new Coverage(queues, search.builders(arrangements, queues, job.start()));
    }

    /** Returns the moves that build an arrangement in the order of its pieces, or nothing if one cannot be made. */
    public Optional<List<Placement>> moves(Arrangement arrangement) {
        PieceKinds kinds = new PieceKinds(rules, arrangement.letters());
        return new SetupStack(rules, new Reachability(rules, drop), kinds, arrangement).movesInOrder();
    }

    private Puzzle puzzle(Board board, int height, String letters) {
        return new Puzzle(rules, drop, board, height, new PieceKinds(rules, letters));
    }

    private int piecesNeeded(Puzzle puzzle) {
        return puzzle.pieces() + (saved.isEmpty() ? 0 : 1);
    }

    private List<String> queues(Puzzle puzzle, QueuePattern pattern) {
        if (!saved.isEmpty() && !hold) {
            throw new IllegalArgumentException("save: a piece can be saved only with hold");
        } else if (pattern.length() < piecesNeeded(puzzle)) {
            throw new IllegalArgumentException(
                    "pattern: its queues are " + pattern.length() + " long, but this perfect clear takes "
                            + puzzle.pieces() + " pieces" + (saved.isEmpty() ? "" : ", and one more to save"));
        }
        return pattern.queues(puzzle.pieces() + (hold ? 1 : 0));
    }

    private QueueOffers offers(Puzzle puzzle, List<String> queues) {
        HoldQueue<Integer> places = HoldChoices.places(queues.get(0).length(), hold);
        return new QueueOffers(puzzle.kinds(), new HoldChoices(places, puzzle.pieces()), saved);
    }
}
