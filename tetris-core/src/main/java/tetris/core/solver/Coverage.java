package tetris.core.solver;

import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Which of a pattern's queues succeed. It is immutable. */
public final class Coverage {
    private final List<String> queues;
    private final BitSet succeeding;

    Coverage(List<String> queues, BitSet succeeding) {
        this.queues = queues;
        this.succeeding = succeeding;
    }

    /** Returns all the queues that were tried. */
    public List<String> queues() {
        return queues;
    }

    /** Returns how many queues were tried. */
    public int total() {
        return queues.size();
    }

    /** Returns how many succeed. */
    public int successes() {
        return succeeding.cardinality();
    }

    /** Returns whether the queue with an index in {@link #queues()} succeeds. */
    public boolean succeeds(int index) {
        return succeeding.get(Objects.checkIndex(index, total()));
    }

    /** Returns the queues that fail, in order. */
    public Stream<String> failures() {
        return IntStream.iterate(
                        succeeding.nextClearBit(0),
                        index -> index < total(),
                        index -> succeeding.nextClearBit(index + 1))
                .mapToObj(queues::get);
    }

    /** Returns the queues that succeed here or in another coverage of the same queues. */
    public Coverage or(Coverage other) {
        return combined(other, BitSet::or);
    }

    /** Returns the queues that succeed both here and in another coverage of the same queues. */
    public Coverage and(Coverage other) {
        return combined(other, BitSet::and);
    }

    /** Returns the queues that succeed here, and not in another coverage of the same queues. */
    public Coverage andNot(Coverage other) {
        return combined(other, BitSet::andNot);
    }

    private Coverage combined(Coverage other, BiConsumer<BitSet, BitSet> operation) {
        if (!queues.equals(other.queues)) {
            throw new IllegalArgumentException("the two coverages are of different queues");
        }
        BitSet result = (BitSet) succeeding.clone();
        operation.accept(result, other.succeeding);
        return new Coverage(queues, result);
    }

    /** Returns the set itself, which must not be changed. */
    BitSet bits() {
        return succeeding;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Coverage coverage
                && succeeding.equals(coverage.succeeding)
                && queues.equals(coverage.queues);
    }

    @Override
    public int hashCode() {
        return succeeding.hashCode();
    }

    /** Returns the successes and the total, as in {@code 514/840}. */
    @Override
    public String toString() {
        return successes() + "/" + total();
    }
}
