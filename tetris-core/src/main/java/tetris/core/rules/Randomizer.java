package tetris.core.rules;

import java.util.List;

/** How the next piece is chosen. */
public sealed interface Randomizer {
    /** Every piece is equally likely. */
    record Uniform() implements Randomizer {}

    /** Every shape is equally likely, so a piece with more shapes comes more often. */
    record ByShape() implements Randomizer {}

    /** The 7-bag of modern games: all the pieces in a random order, and then all of them again. */
    record Bag() implements Randomizer {}

    /**
     * TGM's randomizer: rolls until the piece is not in the history of recent pieces, or the rolls run out.
     *
     * @param start the history at the start: 1 to 12 letters, oldest first. The history keeps this length
     * @param rolls the maximum number of rolls for one piece, 1 to 100
     */
    record History(String start, int rolls) implements Randomizer {
        /** Refuses a history or a number of rolls that is out of range. */
        public History {
            RuleKey.HISTORY.require(!start.isEmpty() && start.length() <= 12, start);
            RuleKey.ROLLS.check(rolls);
        }
    }

    /**
     * The NES's randomizer: rolls a die with one side more than there are pieces. If that gives the spare side or the
     * previous piece, it rolls once more, adds the previous piece's id, and takes the sum modulo the number of pieces.
     *
     * @param ids one for each piece, 0 to 255
     */
    record Reroll(List<Integer> ids) implements Randomizer {
        /** Refuses an id that is out of range. */
        public Reroll {
            ids = List.copyOf(ids);
            RuleKey.IDS.require(ids.stream().allMatch(id -> id >= 0 && id <= 255), ids);
        }
    }
}
