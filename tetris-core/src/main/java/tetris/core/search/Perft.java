package tetris.core.search;

import java.util.ArrayList;
import java.util.List;
import tetris.core.board.Block;
import tetris.core.board.Board;
import tetris.core.rules.Piece;
import tetris.core.rules.Rules;

/**
 * A tree of placements to count: each resting place of the first piece, then of the second on what that leaves, and so
 * on. Places with the same cells count once, there is no hold, and a lock that loses the game has nothing after it.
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
        board = board.colourless();
        queue = List.copyOf(queue);
        if (queue.size() > MAX_DEPTH) {
            throw new IllegalArgumentException("queue: expected at most " + MAX_DEPTH + " pieces, not " + queue.size());
        }
    }

    /** Counts the leaves on the calling thread. The last piece's places are counted in bulk, and nothing is cached. */
    public long leaves() {
        MoveGenerator[] byDepth = new MoveGenerator[queue.size()];
        for (int depth = 0; depth < byDepth.length; depth++) {
            byDepth[depth] = MoveGenerator.of(rules);
        }
        return queue.isEmpty() ? 1 : leaves(byDepth, board, 0);
    }

    private long leaves(MoveGenerator[] byDepth, Board stack, int depth) {
        MoveGenerator moves = byDepth[depth];
        if (depth == byDepth.length - 1) {
            return moves.count(stack, queue.get(depth));
        }
        long leaves = 0;
        for (int i = moves.generate(stack, queue.get(depth)) - 1; i >= 0; i--) {
            Placement piece = moves.get(i);
            Board next = after(stack, piece);
            if (!Placing.loses(rules, stack, piece, next)) {
                leaves += leaves(byDepth, next, depth + 1);
            }
        }
        return leaves;
    }

    /** Returns smaller trees whose leaves add up to this one's, for counting on several threads. */
    public List<Perft> split() {
        if (queue.size() < 2) {
            return List.of(this);
        }
        List<Perft> parts = new ArrayList<>();
        for (Placement piece : MoveGenerator.of(rules).placements(board, queue.get(0))) {
            Board next = after(board, piece);
            if (!Placing.loses(rules, board, piece, next)) {
                parts.add(new Perft(rules, next, queue.subList(1, queue.size())));
            }
        }
        return List.copyOf(parts);
    }

    private static Board after(Board stack, Placement piece) {
        return stack.with(piece.shape(), piece.x(), piece.y(), Block.GARBAGE).cleared();
    }
}
