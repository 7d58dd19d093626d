package tetris.frontend.view;

import java.util.List;

/**
 * How a game came out. The menu's title and poster head the screen.
 *
 * @param tone whether it was won or lost
 * @param game the rules and the mode
 * @param standing its place in the table, or why it has none; empty until that is known
 * @param isRecord whether it beat every earlier game
 * @param totals the main figures, the one that ranks the game first
 * @param clears the clears by kind, spins and best combo
 */
public record ResultsView(
        Tone tone,
        String game,
        String standing,
        boolean isRecord,
        List<Panel.Figure> totals,
        List<Panel.Figure> clears,
        Graph graph,
        MenuView menu)
        implements View {
    /**
     * A value over the course of the game.
     *
     * @param label with its scale
     * @param heights from 0 to 1, evenly spaced; none if the game was too short
     */
    public record Graph(String label, List<Double> heights) {}
}
