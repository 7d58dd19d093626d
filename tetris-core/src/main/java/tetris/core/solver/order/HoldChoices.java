package tetris.core.solver.order;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import tetris.core.search.HoldQueue;

/**
 * Which places of a queue can be the ones played, after each number of turns. That does not depend on the pieces, so it
 * is worked out once, by playing a {@link HoldQueue} of the numbers 0, 1, 2 and so on.
 *
 * <p>Each set of places is a <em>step</em>: an earlier step and one place more. Step 0 has no place.
 */
public final class HoldChoices {
    private record Step(HoldQueue<Integer> left, int places, int parent, int place) {}

    /** By step: the earlier step. */
    final int[] parent;

    /** By step: the place that it adds. */
    final int[] place;

    /** The steps from this one on are those after the last turn. */
    final int firstComplete;

    /** By step: the first place that it has not played. After the last turn, that is the piece left over. */
    final int[] firstUnplayed;

    /** By place: the first step that plays it or a later one. One more entry stands for the places that are never played. */
    final int[] firstUsing;

    /** Works out the choices of some number of turns, from a queue of places. */
    public HoldChoices(HoldQueue<Integer> start, int turns) {
        List<Step> steps = new ArrayList<>(List.of(new Step(start, 0, 0, 0)));
        Set<Integer> seen = new HashSet<>();
        int first = 0;
        for (int turn = 0; turn < turns; turn++) {
            int end = steps.size();
            for (int step = first; step < end; step++) {
                HoldQueue<Integer> left = steps.get(step).left;
                int places = steps.get(step).places;
                if (left.hasCurrent() && seen.add(places | 1 << left.current())) {
                    steps.add(new Step(left.afterCurrent(), places | 1 << left.current(), step, left.current()));
                }
                if (left.canHold() && seen.add(places | 1 << left.byHold())) {
                    steps.add(new Step(left.afterHold(), places | 1 << left.byHold(), step, left.byHold()));
                }
            }
            first = end;
        }
        firstComplete = first;
        parent = new int[steps.size()];
        place = new int[steps.size()];
        firstUnplayed = new int[steps.size()];
        for (int step = 0; step < steps.size(); step++) {
            parent[step] = steps.get(step).parent;
            place[step] = steps.get(step).place;
            firstUnplayed[step] = Integer.numberOfTrailingZeros(~steps.get(step).places);
        }
        firstUsing = new int[start.size() + 1];
        for (int from = 0, step = 1; from < firstUsing.length; from++) {
            while (step < place.length && place[step] < from) {
                step++;
            }
            firstUsing[from] = step;
        }
    }

    /** Returns the places of a queue of some length, with an empty hold or with none. */
    public static HoldQueue<Integer> places(int length, boolean hold) {
        List<Integer> places = IntStream.range(0, length).boxed().toList();
        return hold ? HoldQueue.of(places, Optional.empty()) : HoldQueue.withoutHold(places);
    }
}
