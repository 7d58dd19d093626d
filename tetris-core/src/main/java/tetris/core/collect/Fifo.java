package tetris.core.collect;

import java.util.ArrayList;
import java.util.List;

/**
 * An immutable first-in, first-out queue. Adding and removing take amortised constant time: new items gather at the
 * back, and are copied to the front only when that runs out.
 *
 * @param <T> the items
 */
public final class Fifo<T> {
    private static final Fifo<?> EMPTY = new Fifo<>(List.of(), 0, AppendList.empty());

    /** Its items from {@link #head} on are the oldest. There are some unless the queue is empty. */
    private final List<T> front;

    private final int head;
    private final AppendList<T> back;

    private Fifo(List<T> front, int head, AppendList<T> back) {
        this.front = front;
        this.head = head;
        this.back = back;
    }

    /** Returns the queue with no items. */
    @SuppressWarnings("unchecked") // It holds no T.
    public static <T> Fifo<T> empty() {
        return (Fifo<T>) EMPTY;
    }

    /** Returns whether there are no items. */
    @SuppressWarnings("ReferenceEquality") // There is only one empty queue, and every step asks this.
    public boolean isEmpty() {
        return this == EMPTY;
    }

    /** Returns the number of items. */
    public int size() {
        return front.size() - head + back.size();
    }

    /** Returns the oldest item of a queue that is not empty. */
    public T first() {
        return front.get(head);
    }

    /** Returns this queue with a new item at its end. */
    public Fifo<T> plus(T item) {
        return isEmpty() ? new Fifo<>(List.of(item), 0, back) : new Fifo<>(front, head, back.plus(item));
    }

    /** Returns this queue without its oldest item. */
    public Fifo<T> withoutFirst() {
        if (head + 1 < front.size()) {
            return new Fifo<>(front, head + 1, back);
        }
        return back.size() == 0 ? empty() : new Fifo<>(back.toList(), 0, AppendList.empty());
    }

    @Override
    public boolean equals(Object other) {
        return this == other || (other instanceof Fifo<?> queue && toList().equals(queue.toList()));
    }

    @Override
    public int hashCode() {
        return size();
    }

    /** Returns the items, oldest first. */
    public List<T> toList() {
        List<T> items = new ArrayList<>(front.subList(head, front.size()));
        items.addAll(back.toList());
        return items;
    }
}
