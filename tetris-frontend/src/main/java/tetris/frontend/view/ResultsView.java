package tetris.frontend.view;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * How a game came out. The menu's title heads the screen.
 *
 * @param tone whether it was won or lost
 * @param game the rules and the mode
 * @param standing its place in the table, or why it has none; empty until that is known
 * @param isRecord whether it beat every earlier game
 * @param totals the main figures, the one that ranks the game first
 * @param clears the clears by kind, spins and best combo
 * @param players each side's own figures in a match, of which the totals and clears give both as {@code 3 : 5};
 *     otherwise none
 * @param sections the section times, if the game has any
 */
public record ResultsView(
        Tone tone,
        String game,
        String standing,
        boolean isRecord,
        List<Panel.Figure> totals,
        List<Panel.Figure> clears,
        List<Player> players,
        Optional<Panel.Table> sections,
        Graph graph,
        MenuView menu)
        implements View {
    /** One side of a match. Both sides have the same figures in the same order. */
    public record Player(String name, boolean won, List<Panel.Figure> totals, List<Panel.Figure> clears) {}

    /**
     * A value over the course of the game.
     *
     * @param label what it shows, and in which unit
     * @param heights from 0 to 1, evenly spaced; none if the game was too short
     */
    public record Graph(String label, List<Double> heights, Axis across, Axis up) {
        /** The graph of a game that was too short for one. */
        public static final Graph NONE = new Graph("", List.of(), Axis.NONE, Axis.NONE);

        /** Returns the graph of some values, with a vertical axis that reaches at least a given value. */
        public static Graph of(String label, List<Double> values, double minPeak, Axis across) {
            Axis up = Axis.upTo(values.stream().reduce(minPeak, Math::max));
            return new Graph(
                    label, values.stream().map(value -> value / up.max()).toList(), across, up);
        }

        /** One bar of a bar chart. It stands for the points from one index up to, but not including, another. */
        public record Bar(int from, int to, double height) {
            /** Returns whether it stands for the point with an index. */
            public boolean covers(int point) {
                return point >= from && point < to;
            }
        }

        /** Spreads the points over some bars. A bar is as high as its highest point, so that no peak is lost. */
        public List<Bar> bars(int count) {
            List<Bar> bars = new ArrayList<>();
            long points = heights.size();
            for (int i = 0; i < count && points > 0; i++) {
                int from = (int) (i * points / count);
                int to = Math.max(from + 1, (int) ((i + 1) * points / count));
                bars.add(new Bar(from, to, Collections.max(heights.subList(from, to))));
            }
            return bars;
        }
    }
}
