package tetris.core.collect;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * An immutable list that grows at its end in constant time. It shares all but its last few items with the lists that it
 * grew from. It is not a record, because a record's equality would recurse down the whole list.
 *
 * @param <T> the items
 */
public final class AppendList<T> {
    /** Items are kept in chunks, since a link for each item would take five times the memory. */
    private static final int CHUNK_SIZE = 32;

    private static final AppendList<?> EMPTY = new AppendList<>(Optional.empty(), List.of(), 0);

    private final Optional<AppendList<T>> before;
    private final List<T> chunk;
    private final int size;

    private AppendList(Optional<AppendList<T>> before, List<T> chunk, int size) {
        this.before = before;
        this.chunk = chunk;
        this.size = size;
    }

    /** Returns the list with no items. */
    @SuppressWarnings("unchecked") // It holds no T.
    public static <T> AppendList<T> empty() {
        return (AppendList<T>) EMPTY;
    }

    /** Returns the number of items. */
    public int size() {
        return size;
    }

    /** Returns the last item, if there is one. */
    public Optional<T> last() {
        return size == 0 ? Optional.empty() : Optional.of(chunk.get(chunk.size() - 1));
    }

    /** Returns this list with one more item at its end. */
    public AppendList<T> plus(T item) {
        if (chunk.size() == CHUNK_SIZE) {
            return new AppendList<>(Optional.of(this), List.of(item), size + 1);
        }
        List<T> longer = new ArrayList<>(chunk.size() + 1);
        longer.addAll(chunk);
        longer.add(item);
        return new AppendList<>(before, longer, size + 1);
    }

    /** Returns this list with another item in place of its last. */
    public AppendList<T> withLast(T item) {
        List<T> changed = new ArrayList<>(chunk);
        changed.set(chunk.size() - 1, item);
        return new AppendList<>(before, changed, size);
    }

    /** Copies the items, in order, into a list that cannot be changed. */
    public List<T> toList() {
        List<List<T>> chunks = new ArrayList<>();
        for (Optional<AppendList<T>> link = Optional.of(this); link.isPresent(); link = link.get().before) {
            chunks.add(link.get().chunk);
        }
        Collections.reverse(chunks);
        List<T> items = new ArrayList<>(size);
        chunks.forEach(items::addAll);
        return Collections.unmodifiableList(items);
    }
}
