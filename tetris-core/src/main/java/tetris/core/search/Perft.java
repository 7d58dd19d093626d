package tetris.core.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import tetris.core.board.Block;
import tetris.core.board.Board;
import tetris.core.rules.Piece;
import tetris.core.rules.Rules;
import tetris.core.search.bitboard.BitboardGenerator;
import tetris.core.search.bitboard.MoveList;
import tetris.core.search.bitboard.PieceSearch;
import tetris.core.search.perft.LeafCounter;

/**
 * A tree of placements to count: each resting placement of the first piece, then of the second on what that leaves, and so
 * on. Placements with the same cells count once, there is no hold, and a lock that tops out has no children.
 *
 * @param rules what is played
 * @param board the stack before the first piece
 * @param queue the pieces in order; at most {@link #MAX_DEPTH}
 */
public record Perft(Rules rules, Board board, List<Piece> queue) {
    /** The longest queue. */
    public static final int MAX_DEPTH = 64;

    /** Refuses a board that does not fit the field, and a queue that is too long. */
    public Perft {
        Position.check(rules.field(), board);
        board = board.colourless().cleared();
        queue = List.copyOf(queue);
        if (queue.size() > MAX_DEPTH) {
            throw new IllegalArgumentException("queue: expected at most " + MAX_DEPTH + " pieces, not " + queue.size());
        }
    }

    /**
     * Counts the leaves on the calling thread, and caches nothing. The last piece's placements are counted by a
     * separate routine that takes hundreds of boards at once.
     */
    public long leaves() {
        return queue.isEmpty() ? 1 : new Walk().batched();
    }

    /** Counts as {@link #leaves} does, but with the code of {@link MoveGenerator} alone. It is several times slower. */
    public long leavesUnbatched() {
        return queue.isEmpty() ? 1 : new Walk().unbatched(board, 0);
    }

    /** A depth-first walk of the tree. Each depth has a generator of its own, since that holds the list of moves. */
    private final class Walk {
        private final int last = queue.size() - 1;
        private final BitboardGenerator[] byDepth = new BitboardGenerator[queue.size()];

        Walk() {
            Arrays.setAll(byDepth, depth -> new BitboardGenerator(rules, false));
        }

        long unbatched(Board stack, int depth) {
            PieceSearch search = byDepth[depth].search(queue.get(depth));
            if (depth == last) {
                return search.count(stack);
            }
            long leaves = 0;
            for (int i = search.generate(stack) - 1; i >= 0; i--) {
                Optional<Board> next = after(stack, byDepth[depth].moves.get(search.piece, i));
                leaves += next.isPresent() ? unbatched(next.get(), depth + 1) : 0;
            }
            return leaves;
        }

        long batched() {
            LeafCounter counter = new LeafCounter(rules, queue.get(last));
            feed(board, 0, counter, counter.new Stamp(queue.get(Math.max(0, last - 1))));
            return counter.total();
        }

        /** Gives the counter every board that the last piece can meet. */
        private void feed(Board stack, int depth, LeafCounter counter, LeafCounter.Stamp lastButOne) {
            if (depth == last) {
                counter.add(stack);
                return;
            }
            PieceSearch search = byDepth[depth].search(queue.get(depth));
            MoveList moves = byDepth[depth].moves;
            boolean stamping = depth == last - 1 && Placing.isSafe(rules, stack);
            if (stamping) {
                lastButOne.load(stack);
            }
            for (int i = search.generate(stack) - 1; i >= 0; i--) {
                if (!stamping || !lastButOne.add(moves, i)) {
                    Optional<Board> next = after(stack, moves.get(search.piece, i));
                    if (next.isPresent()) {
                        feed(next.get(), depth + 1, counter, lastButOne);
                    }
                }
            }
        }
    }

    /** Returns smaller trees whose leaves add up to this one's, for counting on several threads. */
    public List<Perft> split() {
        if (queue.size() < 2) {
            return List.of(this);
        }
        List<Perft> parts = new ArrayList<>();
        for (Placement piece : MoveGenerator.of(rules).placements(board, queue.get(0))) {
            after(board, piece).ifPresent(next -> parts.add(new Perft(rules, next, queue.subList(1, queue.size()))));
        }
        return List.copyOf(parts);
    }

    /** Returns the board that a lock leaves, or nothing if it tops out. */
    private Optional<Board> after(Board stack, Placement piece) {
        Board next = Placing.stamp(rules, stack, piece, Block.GARBAGE).cleared();
        return Placing.loses(rules, stack, piece, next) ? Optional.empty() : Optional.of(next);
    }
}
