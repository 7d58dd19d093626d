package tetris.core.bot;

import java.util.ArrayList;
import java.util.List;
import tetris.core.Dealt;
import tetris.core.Goal;
import tetris.core.board.Block;
import tetris.core.board.Board;
import tetris.core.bot.Node.Hand;
import tetris.core.bot.Node.Threat;
import tetris.core.rules.Button;
import tetris.core.rules.Clear;
import tetris.core.rules.Piece;
import tetris.core.rules.Rules;
import tetris.core.rules.Spin;
import tetris.core.search.Lock;
import tetris.core.search.MoveGenerator;
import tetris.core.search.Placement;
import tetris.core.search.Position;
import tetris.core.search.Tally;

/**
 * One beam search. It plays the pieces in sight one after another, and each time goes on from the best lines so far,
 * best first, until that piece's share of the nodes is spent. A node is one placement, locked and judged.
 */
final class Beam {
    /**
     * The outcome of a search.
     *
     * @param placement how the best line starts
     * @param outcome how that line ends
     * @param pieces how many pieces it places
     * @param worth its evaluation, which is meaningful only if the outcome is open
     */
    record Best(Placement placement, Outcome outcome, int pieces, long worth) {}

    /** Whether a line reaches the goal, tops out, or does neither with the visible pieces. */
    enum Outcome {
        WON,
        LOST,
        OPEN
    }

    /** More than any stack is worth. */
    private static final long DECISIVE = 1L << 50;

    private static final int MOST_SLOTS = 2;
    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    private final Situation situation;
    private final Rules rules;
    private final Weights weights;
    private final boolean digging;
    private final boolean hasSpins;

    /** Where each piece in sight enters: the one in play, those to come, and last the held one if there is one. */
    private final List<Placement> queue = new ArrayList<>();

    /** How many pieces are in sight, the held one apart. */
    private final int sight;

    private final MoveGenerator moves;
    private final Columns parent;
    private final Columns child;
    private final Surveyor surveyor;

    private Shortlist shortlist = new Shortlist(0);
    private long spent;

    Beam(Situation situation, Weights weights, int previews) {
        this.situation = situation;
        this.weights = weights;
        rules = situation.position().rules();
        digging = situation.goal() instanceof Goal.Dig;
        hasSpins = weights.counts(Feature.SLOT_DOUBLE)
                && rules.rotation().pieces().stream().anyMatch(Piece::spins);
        queue.add(situation.position().entry(situation.active().piece()));
        situation.next().stream().limit(previews).forEach(this::enqueue);
        sight = queue.size();
        situation.hold().ifPresent(this::enqueue);
        moves = MoveGenerator.withSpins(rules);
        parent = new Columns(rules.field().width());
        child = new Columns(rules.field().width());
        surveyor = new Surveyor(weights, rules.field(), child);
    }

    private void enqueue(Dealt dealt) {
        queue.add(dealt.entry(rules));
    }

    /** Searches the lines that start with one of some placements. However few the nodes, it follows one to its end. */
    Best search(List<Placement> firsts, int nodes) {
        Node root = root();
        spent = 0;
        shortlist = new Shortlist(firsts.size());
        parent.load(root.position().board());
        for (Placement first : firsts) {
            boolean holds = !first.piece().equals(situation.active().piece());
            Hand hand = root.hand();
            grow(root, first, first, holds ? new Hand(hand.held() == Hand.EMPTY ? 2 : 1, 0) : new Hand(1, hand.held()));
        }
        Placement choice = firsts.get(0);
        for (int depth = 1; ; depth++) {
            List<Node> lines = shortlist.ranked();
            if (lines.isEmpty()) {
                return new Best(choice, Outcome.LOST, depth, 0);
            }
            Node best = lines.get(0);
            choice = best.first();
            if (depth == sight || best.toGo() <= 0) {
                return new Best(choice, best.toGo() <= 0 ? Outcome.WON : Outcome.OPEN, depth, best.worth());
            }
            deepen(lines, Math.max(0, nodes - spent) / (sight - depth), depth + 1 == sight);
        }
    }

    private Node root() {
        Position position = situation.position();
        int toGo = situation.linesLeft().orElse(Integer.MAX_VALUE);
        return new Node(
                situation.active(),
                position.with(position.board().colourless()),
                new Hand(0, situation.hold().isPresent() ? sight : Hand.EMPTY),
                new Threat(situation.incomingGarbage(), 0),
                toGo,
                digging ? Math.min(toGo, garbageRows(position.board())) : 0,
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

    private void deepen(List<Node> lines, long share, boolean last) {
        long limit = spent + share;
        // Few pieces have fewer than two placements a column, so the next share never reaches further down than this.
        shortlist = new Shortlist(last ? 1 : (int) (share / (2L * rules.field().width())) + 2);
        for (Node line : lines) {
            expand(line);
            if (spent >= limit && !shortlist.isEmpty()) {
                return;
            }
        }
    }

    private void expand(Node node) {
        int next = node.hand().next();
        int held = node.hand().held();
        parent.load(node.position().board());
        if (next < sight && !tryPiece(node, next, new Hand(next + 1, held))) {
            return;
        }
        if (held == Hand.EMPTY) {
            if (next + 1 < sight && rules.controls().has(Button.HOLD)) {
                tryPiece(node, next + 1, new Hand(next + 2, next));
            }
        } else if (next >= sight || !piece(held).equals(piece(next))) {
            tryPiece(node, held, new Hand(next + 1, next < sight ? next : Hand.EMPTY));
        }
    }

    /** Grows a line by each placement of a piece, and returns whether that piece had room to enter. */
    private boolean tryPiece(Node node, int index, Hand hand) {
        Placement entry = queue.get(index).moved(0, -node.threat().risen());
        if (!node.position().fits(entry)) {
            return false;
        }
        int count = moves.generate(node.position().board(), entry);
        for (int i = 0; i < count; i++) {
            grow(node, node.first(), moves.get(i), hand);
        }
        return true;
    }

    private void grow(Node node, Placement first, Placement placement, Hand hand) {
        spent++;
        Lock lock = node.position().place(placement);
        int rows = lock.clear().rows();
        child.load(parent);
        child.stamp(placement.shape(), placement.left(), placement.bottom());
        int dug = 0;
        if (rows > 0) {
            long full = child.fullRows();
            dug = Long.bitCount(full & Columns.rowsBelow(Math.max(0, node.garbage() - child.floor)));
            child.remove(full);
        }
        int toGo = node.toGo() - (digging ? dug : rows);
        if (lock.ending().isPresent() && toGo > 0) {
            return;
        }
        Threat threat =
                node.threat().after(lock.attack(), rows > 0, rules.garbage().cap());
        Tally tally = lock.after().tally();
        long earned = node.earned() + reward(node.position().tally(), lock, dug);
        long worth = earned
                + (toGo <= 0 ? DECISIVE : 0)
                + prospects(hand, tally)
                + surveyor.worth(threat.waiting() + threat.risen(), spinsToCome(hand), node.garbage() - dug);
        if (shortlist.wants(worth)) {
            Node line = new Node(first, lock.after(), hand, threat, toGo, node.garbage() - dug, earned, worth);
            shortlist.offer(line, key(line));
        }
    }

    private long reward(Tally before, Lock lock, int dug) {
        Clear clear = lock.clear();
        Placement placement = lock.placement();
        boolean spun = clear.rows() > 0 && clear.spin() != Spin.NONE;
        long reward = weights.of(Feature.LANDING, placement.bottom())
                + weights.of(Feature.WASTED_SPIN, placement.piece().spins() && !spun);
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
                + weights.of(Feature.ATTACK, lock.attack())
                + weights.of(
                        Feature.BROKEN_CHAIN,
                        before.chain() && !lock.after().tally().chain())
                + weights.of(Feature.DUG, dug)
                + weights.of(Feature.WASTED_ROWS, clear.rows() - dug);
    }

    private long prospects(Hand hand, Tally tally) {
        long worth = weights.of(Feature.CHAIN, tally.chain()) + weights.of(Feature.COMBO, tally.streak());
        if (hand.held() != Hand.EMPTY) {
            Placement held = queue.get(hand.held());
            int length = Math.max(held.shape().width(), held.shape().height());
            worth += weights.of(Feature.HELD_SPIN, held.piece().spins())
                    + weights.of(Feature.HELD_LONG, Clear.isDifficult(length, Spin.NONE));
        }
        return worth;
    }

    /** Counts on one spinning piece from beyond the previews, and a second if it is in sight. */
    private int spinsToCome(Hand hand) {
        if (!hasSpins) {
            return 0;
        }
        boolean inSight = hand.held() != Hand.EMPTY && piece(hand.held()).spins();
        for (int i = hand.next(); i < sight && !inSight; i++) {
            inSight = piece(i).spins();
        }
        return inSight ? MOST_SLOTS : 1;
    }

    /** Hashes all that the rest of a line depends on. */
    private long key(Node node) {
        int held = node.hand().held();
        Tally tally = node.position().tally();
        Board board = node.position().board();
        long key = held == Hand.EMPTY ? 0 : piece(held).letter();
        key = mix(
                mix(key, 2L * tally.streak() + (tally.chain() ? 1 : 0)),
                node.threat().risen());
        for (int y = 0; y < board.height(); y++) {
            key = mix(key, board.row(y));
        }
        return key;
    }

    private static long mix(long key, long more) {
        return Long.rotateLeft(key * GOLDEN_RATIO, Integer.SIZE) ^ more;
    }

    private Piece piece(int index) {
        return queue.get(index).piece();
    }
}
