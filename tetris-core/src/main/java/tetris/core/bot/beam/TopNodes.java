package tetris.core.bot.beam;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import tetris.core.collect.Bits;

/** The best few nodes of one depth. Of nodes with the same state it keeps the best, and of equal ones the earliest. */
final class TopNodes {
    /** The best scores so far, one for each state, as a binary heap with the lowest first. */
    private final long[] bestScores;

    /** The nodes in the order that they were taken, with those that better ones have since pushed out. */
    private final List<Node> taken = new ArrayList<>();

    /** A hash table of the states, with linear probing: a state's key, and its best node. */
    private long[] keys;

    private Node[] byKey;
    private long[] takenKeys = new long[Long.SIZE];

    TopNodes(int capacity) {
        bestScores = new long[Math.max(1, capacity)];
        Arrays.fill(bestScores, Long.MIN_VALUE);
        keys = new long[Integer.highestOneBit(bestScores.length) * 16];
        byKey = new Node[keys.length];
    }

    /** Returns whether a node with this score could be kept. Asking first saves making the others. */
    boolean wants(long score) {
        return score > bestScores[0];
    }

    /** Adds a node that is {@linkplain #wants wanted}. Its key is a hash of its state, so transpositions are kept once. */
    void offer(Node node, long key) {
        int slot = slot(key);
        Node rival = byKey[slot];
        if (rival == null) {
            replaceLowest(node.score());
        } else if (rival.score() >= node.score()) {
            return;
        }
        keys[slot] = key;
        byKey[slot] = node;
        if (taken.size() == takenKeys.length) {
            takenKeys = Arrays.copyOf(takenKeys, 2 * takenKeys.length);
        }
        takenKeys[taken.size()] = key;
        taken.add(node);
        if (2 * taken.size() > keys.length) {
            grow();
        }
    }

    private int slot(long key) {
        int slot = Bits.hash(key) & (keys.length - 1);
        while (byKey[slot] != null && keys[slot] != key) {
            slot = (slot + 1) & (keys.length - 1);
        }
        return slot;
    }

    private void grow() {
        keys = new long[4 * keys.length];
        byKey = new Node[keys.length];
        for (int i = 0; i < taken.size(); i++) {
            int slot = slot(takenKeys[i]);
            keys[slot] = takenKeys[i];
            byKey[slot] = taken.get(i);
        }
    }

    private void replaceLowest(long score) {
        int at = 0;
        for (int child = 1; child < bestScores.length; child = 2 * at + 1) {
            child += child + 1 < bestScores.length && bestScores[child + 1] < bestScores[child] ? 1 : 0;
            if (bestScores[child] >= score) {
                break;
            }
            bestScores[at] = bestScores[child];
            at = child;
        }
        bestScores[at] = score;
    }

    boolean isEmpty() {
        return taken.isEmpty();
    }

    /** Returns the nodes, best first. */
    @SuppressWarnings("ReferenceEquality") // It asks whether a better node has taken this one's place.
    List<Node> ranked() {
        List<Node> nodes = new ArrayList<>();
        for (int i = 0; i < taken.size(); i++) {
            Node node = taken.get(i);
            if (node.score() >= bestScores[0] && byKey[slot(takenKeys[i])] == node) {
                nodes.add(node);
            }
        }
        nodes.sort((one, other) -> Long.compare(other.score(), one.score()));
        return nodes.subList(0, Math.min(nodes.size(), bestScores.length));
    }
}
