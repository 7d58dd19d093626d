package tetris.frontend.view;

import java.util.List;
import java.util.Optional;

/**
 * A list to choose from. Any part but the rows may be empty.
 *
 * @param poster a picture above it, such as the logo
 * @param ornament lines of text art beside the picture. The built-in looks put theirs on the scene's grid instead
 * @param paragraphs text above the rows, to be wrapped
 * @param columns the headings of a table's columns
 * @param rows there may be many thousands, made as they are asked for, so draw only those near the selected one
 * @param selected the index of the row with the cursor, or -1
 * @param help a sentence about that row
 * @param prompt if the rows are numbered choices in a box, the prompt beneath them
 * @param layout how the rows are best arranged
 * @param filters the keys that narrow a table, each with its present value, to be shown above it
 * @param rowButtons keys that act on the selected row. A frontend with a mouse puts them on that row, since the pointer
 *     would select other rows on its way to the scene's hints
 * @param plot a graph of the selected row, to be shown above the table
 */
public record MenuView(
        String title,
        Optional<Picture> poster,
        List<String> ornament,
        List<String> paragraphs,
        List<String> columns,
        List<Row> rows,
        int selected,
        String help,
        Optional<String> prompt,
        Layout layout,
        List<Hint> filters,
        List<Hint> rowButtons,
        Optional<Plot> plot)
        implements View {

    /** An arrangement of rows. Every menu also works as a plain list. */
    public enum Layout {
        /** One row under another. */
        LIST,
        /** The rows that have a {@link Row.Banner}, which come first, and the others in a column beside them. */
        BANNERS,
        /** A few rows, of which some show their {@link Row.Options}. */
        FORM
    }

    /** Returns the first row to draw when only some fit, so that the selected one is in the middle. */
    public int firstRow(int visible) {
        return Math.max(0, Math.min(selected - visible / 2, rows.size() - visible));
    }
}
