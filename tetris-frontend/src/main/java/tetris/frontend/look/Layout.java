package tetris.frontend.look;

import java.util.List;

/**
 * What surrounds the well.
 *
 * @param left panels, top first
 * @param right panels, top first
 * @param style how they are drawn
 * @param titled whether the game's title stands above the well
 * @param scoreInEdge whether the score stands in the well's bottom edge
 * @param showsKeys whether the keys are listed during play
 */
public record Layout(
        List<PanelKind> left,
        List<PanelKind> right,
        Style style,
        boolean titled,
        boolean scoreInEdge,
        boolean showsKeys) {
    /** Returns whether either side lists a kind of panel. */
    public boolean has(PanelKind kind) {
        return left.contains(kind) || right.contains(kind);
    }

    /** How panels are drawn. */
    public enum Style {
        /** Pieces in boxes, and figures in the open. */
        MODERN,
        /** Each in a box that has its label in the lid. */
        BOXED,
        /** Each in a box, with a figure as {@code label: value}. */
        PLAIN_BOXES,
        /** All inside the well's own frame. */
        FRAMED,
        /** In the open, with pieces between rows of stars. */
        STARRED
    }
}
