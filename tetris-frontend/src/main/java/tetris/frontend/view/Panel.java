package tetris.frontend.view;

import java.util.List;

/** Something beside the well. Its size is steady through a game, so that nothing jumps. */
public sealed interface Panel {
    /**
     * The held piece or the coming ones.
     *
     * @param slots how many pictures there can be
     * @param slotWidth the most cells that one can be wide
     * @param slotHeight the most that one can be high
     */
    record Pieces(String label, List<Picture> pictures, int slots, int slotWidth, int slotHeight) implements Panel {}

    /** A number or a time. */
    record Figure(String label, String value, Tone tone) implements Panel {
        public Figure(String label, String value) {
            this(label, value, Tone.PLAIN);
        }
    }

    /** Short lines, such as the name of the last clear. It keeps room for {@link #LINES}, and only advice has more. */
    record Callout(List<String> lines, Tone tone) implements Panel {
        public static final int LINES = 3;

        /** Returns how many lines it needs room for. */
        public int height() {
            return Math.max(LINES, lines.size());
        }
    }

    /** How many of each piece have come. */
    record Counts(String label, List<Count> counts) implements Panel {}

    /** One line of {@link Counts}. */
    record Count(Picture piece, int count) {}

    /** A line between panels. */
    record Divider() implements Panel {}
}
