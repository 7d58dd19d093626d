package tetris.frontend.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * One player's field, and what surrounds it.
 *
 * @param owner who plays in it
 * @param width columns
 * @param height rows between the walls
 * @param peek how many hidden rows above those are drawn too
 * @param tiles in drawing order: the stack, the ghost, any hint, the piece in play
 * @param grid whether empty cells are marked
 * @param garbage rows that wait to rise, up to {@link tetris.core.Snapshot#MAX_GARBAGE}
 * @param left panels, top first
 * @param right panels, top first
 * @param edge text for the bottom edge, or empty
 * @param banner text to draw across the field
 * @param effects animations to draw behind the tiles, back to front
 * @param stage how far the level has come, from 0, which chooses the look's backdrop
 */
public record Well(
        Owner owner,
        int width,
        int height,
        int peek,
        List<Tile> tiles,
        boolean grid,
        int garbage,
        List<Panel> left,
        List<Panel> right,
        String edge,
        Optional<Banner> banner,
        List<Effect> effects,
        int stage) {
    /**
     * Who plays in a well.
     *
     * @param local whether the people at this screen play it, or watch a bot play it for them; an opposing bot is not
     * @param caption what to write under the field in a match: the name, and a bot's level or pace; otherwise empty
     */
    public record Owner(String name, boolean local, String caption) {}

    /** Returns this well with other panels beside it. */
    public Well withPanels(List<Panel> newLeft, List<Panel> newRight) {
        return new Well(
                owner, width, height, peek, tiles, grid, garbage, newLeft, newRight, edge, banner, effects, stage);
    }

    /** Returns this well with other tiles in it. */
    public Well withTiles(List<Tile> newTiles) {
        return new Well(owner, width, height, peek, newTiles, grid, garbage, left, right, edge, banner, effects, stage);
    }

    /** A few words across the field. */
    public record Banner(String text, Tone tone) {}

    /** Returns the preview among the panels on the right that the look draws above the well, if there is one. */
    public Optional<Panel.Pieces> overEntry() {
        for (Panel panel : right) {
            if (panel instanceof Panel.Pieces pieces && pieces.entryColumn().isPresent()) {
                return Optional.of(pieces);
            }
        }
        return Optional.empty();
    }

    /** Returns the panels on the right that remain once that preview is drawn above the well. */
    public List<Panel> rightOfEntry() {
        List<Panel> others = new ArrayList<>(right);
        overEntry().ifPresent(others::remove);
        return others;
    }
}
