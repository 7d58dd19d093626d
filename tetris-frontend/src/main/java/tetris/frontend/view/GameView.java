package tetris.frontend.view;

import java.util.List;
import java.util.Optional;

/**
 * A game in play, paused or replayed, or a position in the editor.
 *
 * @param title for looks that show one
 * @param wells one for each player, side by side
 * @param dialog a menu to draw over the wells
 * @param coveredHints the key hints of play, even while they are hidden or a dialog's replace them. Keep room for them,
 *     so that the layout does not jump
 * @param timeline how far a replay has come
 * @param chart a review, to draw beside the well
 * @param toolbox the editor's tools, to draw beside the well
 */
public record GameView(
        String title,
        List<Well> wells,
        Optional<MenuView> dialog,
        List<Hint> coveredHints,
        Optional<Timeline> timeline,
        Optional<Chart> chart,
        Optional<Toolbox> toolbox)
        implements View {
    /** Makes a view without a toolbox. */
    public GameView(
            String title,
            List<Well> wells,
            Optional<MenuView> dialog,
            List<Hint> coveredHints,
            Optional<Timeline> timeline,
            Optional<Chart> chart) {
        this(title, wells, dialog, coveredHints, timeline, chart, Optional.empty());
    }

    /** Makes a view without a dialog. */
    public GameView(String title, List<Well> wells, Optional<Timeline> timeline, Optional<Chart> chart) {
        this(title, wells, Optional.empty(), List.of(), timeline, chart);
    }

    /**
     * A graph with a bar for each piece, over a few lines of text.
     *
     * @param marked the index of the bar whose piece the well shows, or -1
     * @param lines at most eight, of up to 40 columns
     * @param selected the index of the line to highlight, or -1
     * @param firstChoice the index of the first line that can be chosen. It and those after it answer the mouse with
     *     {@code Gesture.Click} of their index, and the graph does with {@code Gesture.Seek}
     */
    public record Chart(ResultsView.Graph graph, int marked, List<String> lines, int selected, int firstChoice) {}

    /**
     * A replay's progress.
     *
     * @param fraction from 0 to 1
     * @param status its time, piece and speed
     */
    public record Timeline(double fraction, String status) {}
}
