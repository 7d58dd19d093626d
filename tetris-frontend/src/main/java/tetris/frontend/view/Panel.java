package tetris.frontend.view;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** Something beside the well. Its size is steady through a game, so that nothing jumps. */
public sealed interface Panel {
    /**
     * The held piece or the coming ones.
     *
     * @param slots how many pictures there can be
     * @param slotWidth the most cells that one can be wide
     * @param slotHeight the most that one can be high
     * @param entryColumn if the look draws the next piece above the well, the column in which that piece will spawn
     */
    record Pieces(
            String label, List<Picture> pictures, int slots, int slotWidth, int slotHeight, OptionalInt entryColumn)
            implements Panel {}

    /**
     * A number or a time.
     *
     * @param headline whether it is one of the mode's main figures, which are drawn larger than the others
     * @param fast whether it changes every second or with every row of a drop, so that drawing it large is costly
     */
    record Figure(String label, String value, Tone tone, boolean headline, boolean fast) implements Panel {
        public Figure(String label, String value, Tone tone, boolean headline) {
            this(label, value, tone, headline, false);
        }

        public Figure(String label, String value, Tone tone) {
            this(label, value, tone, false);
        }

        public Figure(String label, String value) {
            this(label, value, Tone.PLAIN);
        }

        /** Returns the value up to its decimal point. A headline draws only this part large. */
        public String whole() {
            return value.contains(".") ? value.substring(0, value.indexOf('.')) : value;
        }

        /** Returns the rest of the value, with the point. */
        public String fraction() {
            return value.substring(whole().length());
        }
    }

    /**
     * Figures, one to a line, such as section times.
     *
     * @param label may be empty
     */
    record Table(String label, List<Figure> rows) implements Panel {
        /** Returns a column in which each run of lesser figures is one table, which takes less room. */
        public static List<Panel> gather(List<Panel> column) {
            List<Panel> gathered = new ArrayList<>();
            List<Figure> run = new ArrayList<>();
            for (int i = 0; i <= column.size(); i++) {
                if (i < column.size() && column.get(i) instanceof Figure figure && !figure.headline) {
                    run.add(figure);
                } else {
                    gathered.addAll(run.size() < 2 ? run : List.of(new Table("", List.copyOf(run))));
                    gathered.addAll(column.subList(i, Math.min(i + 1, column.size())));
                    run.clear();
                }
            }
            return gathered;
        }
    }

    /**
     * Short lines, such as the name of the last clear. It keeps room for {@link #LINES}, and only advice has more.
     *
     * @param prose whether the lines are sentences, so that the first is no heading
     */
    record Callout(List<String> lines, Tone tone, boolean prose) implements Panel {
        public static final int LINES = 3;

        /** Makes one whose first line is its heading. */
        public Callout(List<String> lines, Tone tone) {
            this(lines, tone, false);
        }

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
