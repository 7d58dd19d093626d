package tetris.core.bot.beam;

import java.util.List;
import tetris.core.bot.eval.Evaluation;
import tetris.core.rules.Rules;
import tetris.core.search.HoldQueue;
import tetris.core.search.MoveGenerator;
import tetris.core.search.Placement;
import tetris.core.search.Position;

/**
 * A beam search through the visible pieces. Each depth gets an equal share of the node budget, and spends it on
 * expanding the best nodes of the depth before, best first. One node is one placement, put on the stack and evaluated.
 */
public final class BeamSearch {
    /**
     * The best sequence of placements that a search found.
     *
     * @param placement its first placement
     * @param outcome how it ends
     * @param pieces how many pieces it places
     * @param score its evaluation, which is meaningful only if the outcome is open
     * @param end the last state that it reaches without losing
     */
    public record Result(Placement placement, Outcome outcome, int pieces, long score, SearchState end) {}

    /** Whether a sequence reaches the goal, tops out, or does neither with the visible pieces. */
    public enum Outcome {
        WON,
        LOST,
        OPEN
    }

    // How a search past the previews divides its budget.
    private static final int MIN_NODES_FOR_VISIBLE = 10_000;
    private static final int PERCENT_FOR_VISIBLE = 30;

    /** About what it costs to try each piece of a half-full bag, and the held one, after one sequence. */
    private static final int NODES_PER_GUESS = 260;

    private final Rules rules;
    private final Evaluation evaluation;
    private final MoveGenerator moves;

    private TopNodes topNodes = new TopNodes(0);
    private long nodesUsed;

    public BeamSearch(Rules rules, Evaluation evaluation) {
        this.rules = rules;
        this.evaluation = evaluation;
        moves = MoveGenerator.withSpins(rules);
    }

    /**
     * Searches the sequences that start with one of some moves. However small the budget, it follows one to its end.
     */
    public Result search(SearchState root, List<Placement> firstMoves, int budget) {
        return search(root, firstMoves, budget, 1);
    }

    /**
     * Returns the best first move, looking one piece past the visible ones. Most of a large budget goes to ranking the best
     * sequences again, by their mean score over the pieces that the bag has left.
     */
    public Placement searchPastPreviews(SearchState root, List<Placement> firstMoves, int budget) {
        int forVisible = Math.max(Math.min(budget, MIN_NODES_FOR_VISIBLE), budget / 100 * PERCENT_FOR_VISIBLE);
        int sequences = (budget - forVisible) / NODES_PER_GUESS;
        Result visible = search(root, firstMoves, forVisible, sequences);
        Placement choice = visible.placement;
        if (visible.outcome == Outcome.OPEN && sequences > 1) {
            long best = Long.MIN_VALUE;
            for (Node node : topNodes.ranked()) {
                long mean = meanAfterNextPiece(node);
                choice = mean > best ? node.first() : choice;
                best = Math.max(best, mean);
            }
        }
        return choice;
    }

    /** Returns the mean, over each piece that may come, of the best score after it, or the lowest if one tops out. */
    private long meanAfterNextPiece(Node node) {
        SearchState end = node.state();
        String bag = end.context().bag().isEmpty()
                ? rules.rotation().letters()
                : end.context().bag();
        long sum = 0;
        for (int i = 0; i < bag.length(); i++) {
            Placement spawn = end.position().entry(rules.piece(bag.charAt(i)));
            SearchState dealt = new SearchState(
                    end.position(), end.context().dealt(spawn, bag.substring(0, i) + bag.substring(i + 1)));
            topNodes = new TopNodes(1);
            expand(new Node(node.first(), node.before(), node.last(), Effect.start(evaluation, dealt), 0, 0));
            if (topNodes.isEmpty()) {
                return Long.MIN_VALUE;
            }
            sum += topNodes.ranked().get(0).scoreWithoutWinBonus();
        }
        return node.effect().reward + node.landings() + sum / bag.length();
    }

    /** Searches, and leaves some of the best sequences of the last depth in {@link #topNodes}. */
    private Result search(SearchState root, List<Placement> firstMoves, int budget, int sequences) {
        HoldQueue<Placement> queue = root.context().queue();
        int maxDepth = queue.size();
        nodesUsed = firstMoves.size();
        topNodes = new TopNodes(firstMoves.size());
        evaluation.load(root.position().board());
        Effect none = Effect.start(evaluation, root);
        for (Placement first : firstMoves) {
            boolean holds = !first.piece().equals(queue.current().piece());
            // This stands for the root. Its last placement is never read.
            Node start = new Node(first, root.position(), first, none, 0, 0);
            new Expansion(evaluation, topNodes, start, root.position(), holds, index -> first)
                    .visit(0, first.shape(), first.left(), first.bottom(), first.spin());
        }
        Result result = new Result(firstMoves.get(0), Outcome.OPEN, 0, 0, root);
        for (int depth = 1; !topNodes.isEmpty(); depth++) {
            List<Node> nodes = topNodes.ranked();
            Node best = nodes.get(0);
            boolean won = best.effect().context.isWon();
            result = new Result(best.first(), won ? Outcome.WON : Outcome.OPEN, depth, best.score(), best.state());
            if (depth == maxDepth || won) {
                return result;
            }
            long share = Math.max(0, budget - nodesUsed) / (maxDepth - depth);
            // Nearly every piece has two placements a column or more, so the next depth cannot expand more nodes than
            // this.
            int expandable = (int) (share / (2L * rules.field().width())) + 2;
            deepen(nodes, share, depth + 1 == maxDepth ? sequences : expandable);
        }
        return new Result(result.placement, Outcome.LOST, result.pieces + 1, 0, result.end);
    }

    /** Returns how many nodes the latest search evaluated. */
    public long nodesUsed() {
        return nodesUsed;
    }

    private void deepen(List<Node> nodes, long share, int kept) {
        long limit = nodesUsed + share;
        topNodes = new TopNodes(kept);
        for (Node node : nodes) {
            expand(node);
            if (nodesUsed >= limit && !topNodes.isEmpty()) {
                return;
            }
        }
    }

    private void expand(Node node) {
        SearchState state = node.state();
        HoldQueue<Placement> queue = state.context().queue();
        evaluation.load(state.position().board());
        boolean blockedOut = queue.hasCurrent() && !tryPiece(node, state, queue.current(), false);
        if (!blockedOut && queue.canHold()) {
            tryPiece(node, state, queue.byHold(), true);
        }
    }

    /** Adds a child for each placement of a piece, and returns whether that piece had room to spawn. */
    private boolean tryPiece(Node node, SearchState state, Placement piece, boolean holds) {
        Position position = state.position();
        Placement spawn =
                position.clutched(piece.moved(0, -state.context().pending().risen()));
        if (!position.fits(spawn)) {
            return false;
        }
        nodesUsed += moves.generate(position.board(), spawn);
        moves.forEach(new Expansion(evaluation, topNodes, node, position, holds, moves::get));
        return true;
    }
}
