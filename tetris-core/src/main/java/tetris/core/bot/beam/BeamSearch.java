package tetris.core.bot.beam;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tetris.core.Goal;
import tetris.core.Snapshot;
import tetris.core.board.Block;
import tetris.core.board.Board;
import tetris.core.bot.Feature;
import tetris.core.bot.Situation;
import tetris.core.bot.beam.Node.PendingGarbage;
import tetris.core.bot.eval.Chains;
import tetris.core.bot.eval.ColumnBoard;
import tetris.core.bot.eval.Evaluator;
import tetris.core.bot.eval.Weights;
import tetris.core.rules.Button;
import tetris.core.rules.Clear;
import tetris.core.rules.Piece;
import tetris.core.rules.Rules;
import tetris.core.rules.Spin;
import tetris.core.search.HoldQueue;
import tetris.core.search.Lock;
import tetris.core.search.MoveGenerator;
import tetris.core.search.Placement;
import tetris.core.search.Position;
import tetris.core.search.Tally;

/**
 * One beam search through the visible pieces. Each depth gets an equal share of the node budget, and spends it on
 * expanding the best nodes of the depth before, best first. One node is one placement, locked and evaluated.
 */
public final class BeamSearch {
    /**
     * The best sequence of placements that a search found.
     *
     * @param placement its first placement
     * @param outcome how it ends
     * @param pieces how many pieces it places
     * @param score its evaluation, which is meaningful only if the outcome is open
     */
    public record Result(Placement placement, Outcome outcome, int pieces, long score) {}

    /** Whether a sequence reaches the goal, tops out, or does neither with the visible pieces. */
    public enum Outcome {
        WON,
        LOST,
        OPEN
    }

    /** Added for reaching the goal. It is more than any stack scores. */
    private static final long WIN_BONUS = 1L << 50;

    private static final int MAX_SLOTS = 2;
    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    private final Situation situation;
    private final Rules rules;
    private final Weights weights;
    private final boolean digging;
    private final boolean hasSpins;

    /** Where each visible piece spawns. */
    private final HoldQueue<Placement> visible;

    /** The number of visible pieces, not counting the hold piece. */
    private final int maxDepth;

    private final MoveGenerator moves;
    private final ColumnBoard parent;
    private final ColumnBoard child;
    private final Evaluator evaluator;
    private final Chains chains;

    private TopNodes topNodes = new TopNodes(0);
    private long nodesUsed;

    public BeamSearch(Situation situation, Weights weights, int previews) {
        this.situation = situation;
        this.weights = weights;
        rules = situation.position().rules();
        digging = situation.goal() instanceof Goal.Dig;
        hasSpins = weights.counts(Feature.SLOT_DOUBLE)
                && rules.rotation().pieces().stream().anyMatch(Piece::spins);
        visible = visiblePieces(situation, previews);
        maxDepth = visible.size();
        moves = MoveGenerator.withSpins(rules);
        parent = new ColumnBoard(rules.field().width());
        child = new ColumnBoard(rules.field().width());
        evaluator = new Evaluator(weights, rules.field(), child);
        chains = new Chains(weights, rules.attack());
    }

    private static HoldQueue<Placement> visiblePieces(Situation situation, int previews) {
        Rules rules = situation.position().rules();
        List<Placement> spawns = new ArrayList<>();
        spawns.add(situation.position().entry(situation.active().piece()));
        situation.next().stream().limit(previews).forEach(dealt -> spawns.add(dealt.entry(rules)));
        return rules.controls().has(Button.HOLD)
                ? HoldQueue.of(spawns, situation.hold().map(dealt -> dealt.entry(rules)))
                : HoldQueue.withoutHold(spawns);
    }

    /**
     * Searches the sequences that start with one of some moves. However small the budget, it follows one to its end.
     */
    public Result search(List<Placement> firstMoves, int budget) {
        Node root = root();
        nodesUsed = 0;
        topNodes = new TopNodes(firstMoves.size());
        parent.load(root.position().board());
        for (Placement first : firstMoves) {
            boolean holds = !first.piece().equals(situation.active().piece());
            addChild(root, first, first, holds ? visible.afterHold() : visible.afterCurrent());
        }
        Placement choice = firstMoves.get(0);
        for (int depth = 1; ; depth++) {
            List<Node> nodes = topNodes.ranked();
            if (nodes.isEmpty()) {
                return new Result(choice, Outcome.LOST, depth, 0);
            }
            Node best = nodes.get(0);
            choice = best.first();
            if (depth == maxDepth || best.rowsToGo() <= 0) {
                return new Result(choice, best.rowsToGo() <= 0 ? Outcome.WON : Outcome.OPEN, depth, best.score());
            }
            deepen(nodes, Math.max(0, budget - nodesUsed) / (maxDepth - depth), depth + 1 == maxDepth);
        }
    }

    private Node root() {
        Position position = situation.position();
        int rowsToGo = situation.linesLeft().orElse(Integer.MAX_VALUE);
        return new Node(
                situation.active(),
                position.with(position.board().colourless()),
                visible,
                // More is no less fatal, and the evaluation squares the height.
                new PendingGarbage(Math.min(situation.incomingGarbage(), Snapshot.MAX_GARBAGE), 0),
                rowsToGo,
                digging ? Math.min(rowsToGo, garbageRows(position.board())) : 0,
                0,
                0);
    }

    /** Counts the rows from the floor up that are all garbage but for one hole. */
    private static int garbageRows(Board board) {
        int rows = 0;
        while (Long.bitCount(board.row(rows)) == board.width() - 1
                && board.block(Long.numberOfTrailingZeros(board.row(rows)), rows)
                        .filter(Block.GARBAGE::equals)
                        .isPresent()) {
            rows++;
        }
        return rows;
    }

    private void deepen(List<Node> nodes, long share, boolean last) {
        long limit = nodesUsed + share;
        // Nearly every piece has two placements a column or more, so the next depth cannot expand more nodes than this.
        topNodes = new TopNodes(last ? 1 : (int) (share / (2L * rules.field().width())) + 2);
        for (Node node : nodes) {
            expand(node);
            if (nodesUsed >= limit && !topNodes.isEmpty()) {
                return;
            }
        }
    }

    private void expand(Node node) {
        HoldQueue<Placement> queue = node.queue();
        parent.load(node.position().board());
        boolean blockedOut = queue.hasCurrent() && !tryPiece(node, queue.current(), queue.afterCurrent());
        if (!blockedOut && queue.canHold()) {
            tryPiece(node, queue.byHold(), queue.afterHold());
        }
    }

    /** Adds a child for each placement of a piece, and returns whether that piece had room to spawn. */
    private boolean tryPiece(Node node, Placement piece, HoldQueue<Placement> queue) {
        Placement spawn =
                node.position().clutched(piece.moved(0, -node.pending().risen()));
        if (!node.position().fits(spawn)) {
            return false;
        }
        int count = moves.generate(node.position().board(), spawn);
        for (int i = 0; i < count; i++) {
            addChild(node, node.first(), moves.get(i), queue);
        }
        return true;
    }

    private void addChild(Node node, Placement first, Placement placement, HoldQueue<Placement> queue) {
        nodesUsed++;
        Lock lock = node.position().place(placement);
        int rows = lock.clear().rows();
        child.load(parent);
        child.stamp(placement.shape(), placement.left(), placement.bottom());
        int dug = 0;
        if (rows > 0) {
            long full = child.fullRows();
            dug = Long.bitCount(full & ColumnBoard.rowsBelow(Math.max(0, node.garbageRows() - child.floor)));
            child.remove(full);
        }
        int rowsToGo = node.rowsToGo() - (digging ? dug : rows);
        if (lock.ending().isPresent() && rowsToGo > 0) {
            return;
        }
        PendingGarbage pending =
                node.pending().after(lock.attack(), rows > 0, rules.garbage().cap());
        Tally tally = lock.after().tally();
        long reward = node.reward() + reward(node.position().tally(), lock, dug);
        long score = reward
                + (rowsToGo <= 0 ? WIN_BONUS : 0)
                + stateBonus(queue, tally)
                + evaluator.score(pending.waiting() + pending.risen(), spinsToCome(queue), node.garbageRows() - dug);
        if (topNodes.wants(score)) {
            Node next =
                    new Node(first, lock.after(), queue, pending, rowsToGo, node.garbageRows() - dug, reward, score);
            topNodes.offer(next, key(next));
        }
    }

    private long reward(Tally before, Lock lock, int dug) {
        Clear clear = lock.clear();
        Placement placement = lock.placement();
        boolean spun = clear.rows() > 0 && clear.spin() != Spin.NONE;
        long reward = weights.of(Feature.LANDING, placement.bottom())
                + weights.of(Feature.WASTED_T, placement.piece().spins() && !spun);
        if (clear.rows() == 0) {
            return reward;
        }
        Feature plain = switch (clear.rows()) {
            case 1 -> Feature.SINGLE;
            case 2 -> Feature.DOUBLE;
            case 3 -> Feature.TRIPLE;
            default -> Feature.TETRIS;
        };
        return reward
                + (spun ? weights.of(Feature.SPIN_ROWS, clear.rows()) : weights.of(plain, 1))
                + weights.of(Feature.SPIN_SINGLE, clear.spin() == Spin.FULL && clear.rows() == 1)
                + weights.of(Feature.MINI_SPIN, clear.spin() == Spin.MINI)
                + weights.of(
                        Feature.T_MINI,
                        clear.spin() == Spin.MINI && placement.piece().spins())
                + weights.of(Feature.ATTACK, lock.attack())
                + weights.of(
                        Feature.BACK_TO_BACK_BROKEN,
                        before.chain() && !lock.after().tally().chain())
                + weights.of(Feature.DUG, dug)
                + weights.of(Feature.WASTED_ROWS, clear.rows() - dug);
    }

    private long stateBonus(HoldQueue<Placement> queue, Tally tally) {
        long score = chains.score(tally);
        if (queue.hold().isPresent()) {
            Placement hold = queue.hold().get();
            int length = Math.max(hold.shape().width(), hold.shape().height());
            score += weights.of(Feature.T_IN_HOLD, hold.piece().spins())
                    + weights.of(Feature.I_IN_HOLD, Clear.isDifficult(length, Spin.NONE));
        }
        return score;
    }

    /** Returns how many T-slots are worth having: one for a T from beyond the previews, and two if a T is visible. */
    private int spinsToCome(HoldQueue<Placement> queue) {
        if (!hasSpins) {
            return 0;
        }
        boolean seen = queue.hold().isPresent() && queue.hold().get().piece().spins();
        for (int i = 0; i < queue.size() && !seen; i++) {
            seen = queue.get(i).piece().spins();
        }
        return seen ? MAX_SLOTS : 1;
    }

    /** Hashes everything that the rest of the search depends on. */
    private long key(Node node) {
        Optional<Placement> hold = node.queue().hold();
        Tally tally = node.position().tally();
        Board board = node.position().board();
        long key = hold.isEmpty() ? 0 : hold.get().piece().letter();
        key = mix(mix(key, chains.key(tally)), node.pending().risen());
        for (int y = 0; y < board.height(); y++) {
            key = mix(key, board.row(y));
        }
        return key;
    }

    private static long mix(long key, long more) {
        return Long.rotateLeft(key * GOLDEN_RATIO, Integer.SIZE) ^ more;
    }
}
