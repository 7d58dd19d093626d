package tetris.core.rules;

/**
 * How pieces are generated: the randomizer and the previews.
 *
 * @param randomizer chooses each piece
 * @param first the pieces that a game can start with, as in TGM; empty for any. That piece has its first orientation
 *     and colour
 * @param anyTurn whether a piece spawns in a random orientation rather than its first
 * @param colours how many colours a piece's colour is chosen from at random, up to 8; 0 if each piece has its own
 * @param previews how many next pieces are shown, up to 12
 */
public record Deal(Randomizer randomizer, String first, boolean anyTurn, int colours, int previews) {
    /** Refuses a count that is out of range. */
    public Deal {
        RuleKey.COLOURS.check(colours);
        RuleKey.PREVIEWS.check(previews);
    }

    void check(Rotation rotation) {
        RuleKey.FIRST.requirePieces(first, rotation.pieces());
        if (randomizer instanceof Randomizer.History history) {
            RuleKey.HISTORY.requirePieces(history.start(), rotation.pieces());
        } else if (randomizer instanceof Randomizer.Reroll reroll) {
            RuleKey.IDS.require(reroll.ids().size() == rotation.pieces().size(), reroll.ids());
        }
    }
}
