package tetris.frontend.view;

import tetris.frontend.look.Colour;

/**
 * A cell that is not empty.
 *
 * @param x from the left
 * @param y from the bottom
 * @param piece the letter of the piece that it is from; {@code X} for garbage
 */
public record Tile(int x, int y, Kind kind, char piece, Colour colour) {
    public enum Kind {
        LOCKED,
        ACTIVE,
        GHOST,
        /** Where the piece had better go. */
        ADVICE,
        /** Of no use for now, as a held piece is after holding. */
        SPENT
    }
}
