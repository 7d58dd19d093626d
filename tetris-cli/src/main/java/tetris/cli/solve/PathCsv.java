package tetris.cli.solve;

import java.io.PrintWriter;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import tetris.core.format.Fumen;
import tetris.core.solver.Solution;
import tetris.core.solver.Solutions;

/**
 * Solution-finder's {@code -f csv -k pattern}. Each queue has a row: the queue, its number of solutions, the sets of
 * pieces that they use, the pieces that they leave over, and their fumens.
 */
final class PathCsv {
    /** Solution-finder's own, which scripts skip or match. */
    static final String HEADER = "ツモ,対応地形数,使用ミノ,未使用ミノ,テト譜";

    private static final String PIECE_ORDER = "TILJSZO";

    private PathCsv() {}

    static void write(PrintWriter out, Solutions solutions) {
        List<Solution> all = solutions.unique();
        List<String> used =
                all.stream().map(one -> sorted(one.arrangement().letters())).toList();
        List<String> fumens = all.stream()
                .map(one -> one.arrangement().fumen().map(Fumen::encode).orElse(""))
                .toList();
        out.println(HEADER);
        List<String> queues = solutions.coverage().queues();
        for (int index = 0; index < queues.size(); index++) {
            int count = 0;
            Set<String> sets = new LinkedHashSet<>();
            StringJoiner pages = new StringJoiner(";");
            for (int i = 0; i < all.size(); i++) {
                if (all.get(i).coverage().succeeds(index)) {
                    count++;
                    sets.add(used.get(i));
                    pages.add(fumens.get(i));
                }
            }
            String queue = queues.get(index);
            String left = sets.stream().map(set -> without(queue, set)).collect(Collectors.joining(";"));
            out.println(String.join(",", queue, "" + count, String.join(";", sets), left, pages.toString()));
        }
    }

    private static String sorted(String letters) {
        return letters.chars()
                .mapToObj(Character::toString)
                .sorted(Comparator.<String>comparingInt(PIECE_ORDER::indexOf).thenComparing(Comparator.naturalOrder()))
                .collect(Collectors.joining());
    }

    private static String without(String queue, String letters) {
        StringBuilder left = new StringBuilder(queue);
        letters.chars().forEach(letter -> left.deleteCharAt(left.indexOf(Character.toString(letter))));
        return left.toString();
    }
}
