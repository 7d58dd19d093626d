package tetris.core.format;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * An immutable list that grows at its end, and shares all but its last few items with the lists that it grew from. Not
 * a record, whose equality would recurse down the whole list.
 */
final class Trail<T> {
    /** Items are kept in runs, since a link for each would take five times the memory. */
    private static final int RUN = 32;

    private final Optional<Trail<T>> before;
    private final List<T> run;
    private final int size;

    private Trail(Optional<Trail<T>> before, List<T> run, int size) {
        this.before = before;
        this.run = run;
        this.size = size;
    }

    static <T> Trail<T> empty() {
        return new Trail<>(Optional.empty(), List.of(), 0);
    }

    int size() {
        return size;
    }

    Optional<T> last() {
        return size == 0 ? Optional.empty() : Optional.of(run.get(run.size() - 1));
    }

    Trail<T> plus(T item) {
        if (run.size() == RUN) {
            return new Trail<>(Optional.of(this), List.of(item), size + 1);
        }
        List<T> longer = new ArrayList<>(run.size() + 1);
        longer.addAll(run);
        longer.add(item);
        return new Trail<>(before, longer, size + 1);
    }

    /** Returns this trail with another item in place of its last. */
    Trail<T> withLast(T item) {
        List<T> changed = new ArrayList<>(run);
        changed.set(run.size() - 1, item);
        return new Trail<>(before, changed, size);
    }

    List<T> toList() {
        List<List<T>> runs = new ArrayList<>();
        for (Optional<Trail<T>> link = Optional.of(this); link.isPresent(); link = link.get().before) {
            runs.add(link.get().run);
        }
        Collections.reverse(runs);
        List<T> items = new ArrayList<>(size);
        runs.forEach(items::addAll);
        return Collections.unmodifiableList(items);
    }
}
