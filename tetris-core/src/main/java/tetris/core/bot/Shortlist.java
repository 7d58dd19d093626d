package tetris.core.bot;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;

/** The best few lines of one length. Of lines that end alike it keeps the best, and of equal ones the earliest. */
final class Shortlist {
    private record Entry(Node node, long key, int order) {}

    private static final Comparator<Entry> WORST_FIRST = (one, other) -> one.node.worth() != other.node.worth()
            ? Long.compare(one.node.worth(), other.node.worth())
            : Integer.compare(other.order, one.order);

    private final int capacity;

    /** Also holds entries that a better one with their key has replaced, until they come to its head. */
    private final PriorityQueue<Entry> heap = new PriorityQueue<>(WORST_FIRST);

    private final Map<Long, Entry> kept = new HashMap<>();
    private long threshold = Long.MIN_VALUE;
    private int offered;

    Shortlist(int capacity) {
        this.capacity = capacity;
    }

    /** Returns whether a line is good enough to be worth offering. */
    boolean wants(long worth) {
        return worth > threshold;
    }

    /** Adds a line, whose key is the same for all that end alike. */
    void offer(Node node, long key) {
        Entry rival = kept.get(key);
        if (rival == null || rival.node.worth() < node.worth()) {
            Entry entry = new Entry(node, key, offered++);
            kept.put(key, entry);
            heap.add(entry);
            while (kept.size() > capacity) {
                Entry worst = heap.remove();
                threshold = worst.node.worth();
                kept.computeIfPresent(worst.key, (same, live) -> live.order == worst.order ? null : live);
            }
        }
    }

    boolean isEmpty() {
        return kept.isEmpty();
    }

    /** Returns the lines, best first. */
    List<Node> ranked() {
        List<Entry> entries = new ArrayList<>(kept.values());
        entries.sort(WORST_FIRST.reversed());
        return entries.stream().map(Entry::node).toList();
    }
}
