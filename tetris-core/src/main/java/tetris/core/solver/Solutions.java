package tetris.core.solver;

import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CancellationException;
import tetris.core.solver.cover.SetCover;
import tetris.core.solver.cover.Subsets;

/** All the perfect clears of a board for a pattern, as {@link Solver#path} finds them. */
public final class Solutions {
    /** Follows the search for a smallest cover. It is called on the searching thread. */
    public interface CoverListener {
        /** Takes what is known so far of the cover's size. In the last call the two are equal. */
        void narrowed(int atLeast, int atMost);
    }

    private final List<Solution> unique;
    private final Coverage coverage;
    private final Job job;

    Solutions(List<Solution> found, List<String> queues, Job job) {
        record Counted(Solution solution, int queues) {}
        unique = found.stream()
                .map(solution -> new Counted(solution, solution.coverage().successes()))
                .sorted(Comparator.comparingInt(counted -> -counted.queues))
                .map(Counted::solution)
                .toList();
        BitSet solvable = new BitSet();
        found.forEach(solution -> solvable.or(solution.coverage().bits()));
        coverage = new Coverage(queues, solvable);
        this.job = job;
    }

    /** Returns every solution, those that most queues can build first. */
    public List<Solution> unique() {
        return unique;
    }

    /** Returns the queues that have a solution. */
    public Coverage coverage() {
        return coverage;
    }

    /**
     * Returns what solution-finder calls the minimal solutions. It drops each solution whose queues another has too, and
     * keeps the first of equals. That is quick, but often leaves more than {@link #smallestCover()}.
     */
    public List<Solution> minimal() {
        return picked(Subsets.maximal(queueSets(), job.start().progress(), 1));
    }

    /**
     * Returns as few solutions as can be that leave no solvable queue without one. The answer is exact, so with many
     * hundreds of minimal solutions it can take very long.
     *
     * @throws CancellationException if the solver's job is cancelled
     */
    public List<Solution> smallestCover() {
        return smallestCover((atLeast, atMost) -> {});
    }

    /** Returns the {@link #smallestCover()}, and tells a listener how far the search has narrowed its size down. */
    public List<Solution> smallestCover(CoverListener listener) {
        return picked(SetCover.smallest(queueSets(), job.start().progress(), listener));
    }

    private List<BitSet> queueSets() {
        return unique.stream().map(solution -> solution.coverage().bits()).toList();
    }

    private List<Solution> picked(BitSet indexes) {
        return indexes.stream().mapToObj(unique::get).toList();
    }
}
