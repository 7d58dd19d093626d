package tetris.core.search;

import java.util.ArrayList;
import java.util.Arrays;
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
        board = board.colourless().cleared();
        queue = List.copyOf(queue);
        if (queue.size() > MAX_DEPTH) {
            throw new IllegalArgumentException("queue: expected at most " + MAX_DEPTH + " pieces, not " + queue.size());
        }
    }

    /** Counts the leaves on the calling thread. The last piece's places are counted in bulk, and nothing is cached. */
    public long leaves() {
        return queue.isEmpty() ? 1 : new Walk().leaves();
    }

    /** Goes through the boards that the last piece can meet, and gives them to a census. */
    private final class Walk {
        private final int last = queue.size() - 1;
        private final MoveGenerator[] byDepth = new MoveGenerator[last];
        private final Census census = new Census(rules, queue.get(last));
        private final Census.Stamp lastButOne = census.new Stamp(queue.get(Math.max(0, last - 1)));

        long leaves() {
            Arrays.setAll(byDepth, depth -> MoveGenerator.of(rules));
            visit(board, 0);
            return census.total();
        }

        private void visit(Board stack, int depth) {
            if (depth == last) {
                census.add(stack);
                return;
            }
            MoveGenerator moves = byDepth[depth];
            boolean stamping = depth == last - 1 && Placing.isSafe(rules, stack);
            if (stamping) {
                lastButOne.load(stack);
            }
            for (int i = moves.generate(stack, queue.get(depth)) - 1; i >= 0; i--) {
                if (stamping && lastButOne.add(moves.found, i)) {
                    continue;
                }
                Placement piece = moves.get(i);
                Board next = after(stack, piece);
                if (!Placing.loses(rules, stack, piece, next)) {
                    visit(next, depth + 1);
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
            Board next = after(board, piece);
            if (!Placing.loses(rules, board, piece, next)) {
                parts.add(new Perft(rules, next, queue.subList(1, queue.size())));
            }
        }
        return List.copyOf(parts);
    }

    private Board after(Board stack, Placement piece) {
        return Placing.stamp(rules, stack, piece, Block.GARBAGE).cleared();
    }
}
