package tetris.frontend.look;

import java.util.List;
import tetris.core.board.Block;

/**
 * How blocks are drawn.
 *
 * @param block a block's characters; their number is the width of a cell in a terminal
 * @param ghost the ghost's characters
 * @param grid an empty cell's characters while the grid is on
 * @param style how a block is drawn
 * @param byPiece colours for I, O, T, L, J, S and Z; where there are several lists, each level takes the next
 * @param dealt the colours for rules that give each piece a random one; if it is empty, {@code byPiece} applies there
 *     too
 * @param garbage the colour of garbage
 * @param marked whether each block also shows which piece it is from, for colour-blind players
 */
public record Cells(
        String block,
        String ghost,
        String grid,
        Style style,
        List<List<Colour>> byPiece,
        List<Colour> dealt,
        Colour garbage,
        boolean marked) {
    /** The order of {@link #byPiece}. */
    public static final String PIECES = "IOTLJSZ";

    /** How a block is drawn. A terminal draws its characters in its colour for all but {@link #ON_COLOUR}. */
    public enum Style {
        /** A lit tile. */
        BEVELLED,
        /** A rounded tile of one colour. */
        SOFT,
        /** A bright outline around a dark middle. */
        NEON,
        /** A tile with a dark edge and a glint. */
        GLINT,
        /** One flat colour. */
        FLAT,
        /** Its characters, in its colour. */
        GLYPH,
        /** Its characters, on its colour. */
        ON_COLOUR;

        /** Returns whether it is one of those that a {@link BlockStyle} chooses among. */
        public boolean isModern() {
            return this == BEVELLED || this == SOFT || this == NEON;
        }
    }

    /** Returns these cells in a player's style. Those of old consoles and terminals keep their own. */
    Cells with(BlockStyle chosen) {
        return switch (style.isModern() ? chosen : BlockStyle.BEVELLED) {
            case BEVELLED -> this;
            case SOFT -> new Cells("▇▇", ghost, grid, Style.SOFT, byPiece, dealt, garbage, marked);
            case NEON -> new Cells("[]", "::", grid, Style.NEON, byPiece, dealt, garbage, marked);
        };
    }

    /** Returns a block's colour. */
    public Colour colour(Block of, int level, boolean coloursAreDealt) {
        if (of.letter() == Block.GARBAGE.letter()) {
            return garbage;
        } else if (coloursAreDealt && !dealt.isEmpty()) {
            return dealt.get(of.colour() % dealt.size());
        }
        List<Colour> colours = byPiece.get(level % byPiece.size());
        int index = PIECES.indexOf(of.letter());
        return colours.get((index < 0 ? of.letter() : index) % colours.size());
    }
}
