package tetris.core.bot.beam;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;

/** The best few nodes of one depth. Of nodes with the same state it keeps the best, and of equal ones the earliest. */
final class TopNodes {
    private record Entry(Node node, long key, int order) {}

    private static final Comparator<Entry> WORST_FIRST = (one, other) -> one.node.score() != other.node.score()
            ? Long.compare(one.node.score(), other.node.score())
            : Integer.compare(other.order, one.order);

    private final int capacity;

    /** A replaced entry stays in the heap until it comes to the top, because removing it would take a scan. */
    private final PriorityQueue<Entry> heap = new PriorityQueue<>(WORST_FIRST);

    private final Map<Long, Entry> kept = new HashMap<>();
    private long threshold = Long.MIN_VALUE;
    private int offered;

    TopNodes(int capacity) {
        this.capacity = capacity;
    }

    /** Returns whether a node with this score could be kept. Asking first saves making the others. */
    boolean wants(long score) {
        return score > threshold;
    }

    /** Adds a node. Its key is a hash of its state, so that transpositions are kept only once. */
    void offer(Node node, long key) {
        Entry rival = kept.get(key);
        if (rival == null || rival.node.score() < node.score()) {
            Entry entry = new Entry(node, key, offered++);
            kept.put(key, entry);
            heap.add(entry);
            while (kept.size() > capacity) {
                Entry worst = heap.remove();
                threshold = worst.node.score();
                kept.computeIfPresent(worst.key, (same, live) -> live.order == worst.order ? null : live);
            }
        }
    }

    boolean isEmpty() {
        return kept.isEmpty();
    }

    /** Returns the nodes, best first. */
    List<Node> ranked() {
        List<Entry> entries = new ArrayList<>(kept.values());
        entries.sort(WORST_FIRST.reversed());
        return entries.stream().map(Entry::node).toList();
    }
}
