package tetris.core.solver.pattern;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.RandomAccess;
import tetris.core.solver.QueuePattern;
import tetris.core.text.Messages;

/**
 * The different queues of a pattern, in order, without storing them. They are the paths through a trie in which equal
 * subtrees are shared, so the 5040 queues of {@code *p7} take 128 nodes. Each node knows how many queues are under it,
 * which leads from an index to its queue.
 */
public final class QueueList extends AbstractList<String> implements RandomAccess {
    /** Many patterns that overlap can need far more nodes than they have characters. This bounds time and memory. */
    private static final int MAX_CURSORS = 1_000_000;

    /** Each letter leads to the child with its index. */
    private static final class Node {
        final String letters;
        final Node[] children;
        final int queues;

        Node(String letters, Node[] children, int queues) {
            this.letters = letters;
            this.children = children;
            this.queues = queues;
        }
    }

    /** A place in one of the joined patterns, with a bit for each letter that its element has dealt so far. */
    private record Cursor(int row, int element, int dealt) {
        // A record's own equals and hashCode take longer to link than a small search takes to run.
        @Override
        public boolean equals(Object other) {
            return other instanceof Cursor cursor
                    && row == cursor.row
                    && element == cursor.element
                    && dealt == cursor.dealt;
        }

        @Override
        public int hashCode() {
            return (row * QueuePattern.MAX_LENGTH + element) * 8191 + dealt;
        }
    }

    private final Node root;
    private final int length;

    /** Lists the queues of joined patterns, cut to a length that is at most theirs. */
    public QueueList(List<List<Element>> rows, String allLetters, int length) {
        List<Cursor> starts = new ArrayList<>();
        for (int row = 0; row < rows.size(); row++) {
            starts.add(new Cursor(row, 0, 0));
        }
        this.root = new Builder(rows, allLetters).node(starts, length);
        this.length = length;
    }

    /** Returns how many pieces each queue has. */
    public int length() {
        return length;
    }

    @Override
    public int size() {
        return root.queues;
    }

    @Override
    public String get(int index) {
        char[] queue = new char[length];
        int rest = Objects.checkIndex(index, size());
        Node node = root;
        for (int i = 0; i < length; i++) {
            int child = 0;
            while (rest >= node.children[child].queues) {
                rest -= node.children[child++].queues;
            }
            queue[i] = node.letters.charAt(child);
            node = node.children[child];
        }
        return new String(queue);
    }

    private static final class Builder {
        private static final Node LEAF = new Node("", new Node[0], 1);

        private final List<List<Element>> rows;
        private final String allLetters;
        private final Map<List<Cursor>, Node> built = new HashMap<>();
        private int cursorsSeen;

        Builder(List<List<Element>> rows, String allLetters) {
            this.rows = rows;
            this.allLetters = allLetters;
        }

        /** Returns the node for all that can follow any of some cursors. */
        Node node(List<Cursor> cursors, int piecesLeft) {
            Node known = piecesLeft == 0 ? LEAF : built.get(cursors);
            if (known != null) {
                return known;
            }
            cursorsSeen += cursors.size();
            if (cursorsSeen > MAX_CURSORS) {
                throw new IllegalArgumentException("pattern: it joins too many patterns; give them in several runs");
            }
            StringBuilder letters = new StringBuilder();
            List<Node> children = new ArrayList<>();
            int queues = 0;
            for (int i = 0; i < allLetters.length(); i++) {
                char letter = allLetters.charAt(i);
                List<Cursor> next = after(cursors, letter);
                if (!next.isEmpty()) {
                    Node child = node(next, piecesLeft - 1);
                    letters.append(letter);
                    children.add(child);
                    queues += child.queues;
                }
            }
            Messages.checkLimit("a pattern", queues, QueuePattern.MAX_QUEUES, "queues");
            Node node = new Node(letters.toString().intern(), children.toArray(new Node[0]), queues);
            built.put(List.copyOf(cursors), node);
            return node;
        }

        /** Moves on the cursors that can deal a letter, and drops the others. */
        private List<Cursor> after(List<Cursor> cursors, char letter) {
            int bit = 1 << (letter - 'A');
            List<Cursor> next = new ArrayList<>();
            for (Cursor cursor : cursors) {
                Element element = rows.get(cursor.row).get(cursor.element);
                if (element.has(letter) && (cursor.dealt & bit) == 0) {
                    boolean spent = Integer.bitCount(cursor.dealt) + 1 == element.count();
                    next.add(
                            spent
                                    ? new Cursor(cursor.row, cursor.element + 1, 0)
                                    : new Cursor(cursor.row, cursor.element, cursor.dealt | bit));
                }
            }
            return next;
        }
    }
}
