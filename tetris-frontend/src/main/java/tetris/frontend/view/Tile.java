package tetris.frontend.view;

import tetris.frontend.look.Cells;
import tetris.frontend.look.Colour;
import tetris.frontend.look.Ink;

/**
 * A cell that is not empty.
 *
 * @param x from the left
 * @param y from the bottom
 * @param piece the letter of the piece that it is from; {@code X} for garbage
 */
public record Tile(int x, int y, Kind kind, char piece, Colour colour) {
    private static final Colour BLACK = Colour.parse("black");

    public enum Kind {
        LOCKED,
        ACTIVE,
        GHOST,
        /** Where a hint or a review says that the piece should go. */
        ADVICE,
        /** In a review, where the player put the piece. */
        PLAYED,
        /** An advised cell that the ghost or the played piece covers too. It is drawn over both, and shows both. */
        OVERLAP,
        /** Greyed out, as the hold piece is while hold cannot be used. */
        SPENT,
        /** In a drill, a cell of the outline that is to be filled with this piece. */
        TARGET,
        /** A cell of the outline that the ghost covers. It is drawn over the ghost, and shows both. */
        TARGET_ON_GHOST
    }

    /** Returns the characters that show it in a terminal, as many as a cell of the look is wide. */
    public String characters(Cells cells) {
        int width = cells.block().length();
        return switch (kind) {
            case GHOST -> cells.ghost();
            case PLAYED -> "▒".repeat(width);
            case TARGET -> String.valueOf(Character.toLowerCase(piece)).repeat(width);
            case TARGET_ON_GHOST -> Character.toLowerCase(piece) + cells.ghost().substring(1);
            case ADVICE -> "<>".substring(0, width);
            case OVERLAP -> "{}".substring(0, width);
            case LOCKED, ACTIVE, SPENT -> cells.marked() ? String.valueOf(piece).repeat(width) : cells.block();
        };
    }

    /** Returns the ink of its {@link #characters}. */
    public Ink ink(Cells cells) {
        // A black block is seen by its characters, but black marks would not be seen at all.
        Ink mark = Ink.of(colour.ansi() == BLACK.ansi() ? Colour.PLAIN : colour);
        return switch (kind) {
            case OVERLAP -> mark.with(Ink.Weight.INVERSE);
            case GHOST, PLAYED, TARGET, TARGET_ON_GHOST -> mark;
            case ADVICE -> mark.with(Ink.Weight.BOLD);
            case SPENT -> Ink.of(cells.garbage()).with(Ink.Weight.DIM);
            case LOCKED, ACTIVE ->
                cells.marked() || cells.style() == Cells.Style.ON_COLOUR
                        ? new Ink(cells.marked() ? BLACK : Colour.PLAIN, colour, Ink.Weight.NORMAL)
                        : Ink.of(colour);
        };
    }
}
