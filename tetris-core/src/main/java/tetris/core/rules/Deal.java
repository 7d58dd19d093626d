package tetris.core.rules;

/**
 * How pieces are dealt.
 *
 * @param randomizer chooses each piece
 * @param first the letters that the first piece is drawn from, in its first shape and colour; empty for no such rule
 * @param anyTurn whether a piece comes in a random shape rather than its first
 * @param colours how many colours a piece's own is drawn from, up to 8; 0 if colour follows from the piece
 * @param previews how many coming pieces are shown, up to 12
 */
public record Deal(Randomizer randomizer, String first, boolean anyTurn, int colours, int previews) {
    /** Refuses a count that is out of range. */
    public Deal {
        Key.COLOURS.check(colours);
        Key.PREVIEWS.check(previews);
    }

    void check(Rotation rotation) {
        Key.FIRST.requirePieces(first, rotation.pieces());
        if (randomizer instanceof Randomizer.History history) {
            Key.HISTORY.requirePieces(history.start(), rotation.pieces());
        } else if (randomizer instanceof Randomizer.Reroll reroll) {
            Key.IDS.require(reroll.ids().size() == rotation.pieces().size(), reroll.ids());
        }
    }
}
