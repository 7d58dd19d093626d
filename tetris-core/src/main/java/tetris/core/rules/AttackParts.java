package tetris.core.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The garbage rows that one lock earns. Each part is sent as an attack of its own, with its own hole.
 *
 * @param surge released by breaking a long back-to-back chain
 * @param main for the clear itself
 * @param perfect for a perfect clear, in rules that send it separately
 */
public record AttackParts(int surge, int main, int perfect) {
    /** Nearly every lock sends one small attack or none, and a search should not allocate for those. */
    private static final AttackParts[] MAIN_ONLY =
            IntStream.range(0, 16).mapToObj(main -> new AttackParts(0, main, 0)).toArray(AttackParts[]::new);

    static AttackParts of(int surge, int main, int perfect) {
        return surge == 0 && perfect == 0 && main < MAIN_ONLY.length
                ? MAIN_ONLY[main]
                : new AttackParts(surge, main, perfect);
    }

    /** Returns the rows of all the parts. */
    public int total() {
        return surge + main + perfect;
    }

    /** Returns the size of each attack, in the order that they are sent. A surge is sent in three. None is empty. */
    public List<Integer> inOrder() {
        if (total() == main) {
            return main == 0 ? List.of() : List.of(main);
        }
        int third = Math.round(surge / 3f);
        List<Integer> attacks = new ArrayList<>(List.of(third, third, surge - 2 * third, main, perfect));
        attacks.removeIf(rows -> rows == 0);
        return List.copyOf(attacks);
    }
}
