package tetris.core.rules;

import java.util.List;

/** How the next piece is chosen. */
public sealed interface Randomizer {
    /** Every piece is equally likely. */
    record Uniform() implements Randomizer {}

    /** Every shape is equally likely, so a piece with more shapes comes more often. */
    record ByShape() implements Randomizer {}

    /** All the pieces in a random order, and then again. */
    record Bag() implements Randomizer {}

    /**
     * Rolls until the piece is not one of the last few, or the rolls run out.
     *
     * @param start 1 to 12 letters remembered at first, oldest first; their number is the length of the memory
     * @param rolls the most rolls for one piece, 1 to 100
     */
    record History(String start, int rolls) implements Randomizer {
        /** Refuses a memory or a number of rolls that is out of range. */
        public History {
            Key.HISTORY.require(!start.isEmpty() && start.length() <= 12, start);
            Key.ROLLS.check(rolls);
        }
    }

    /**
     * Rolls a die with one side more than there are pieces. On the spare side or a repeat, it rolls once more and adds
     * the previous piece's id.
     *
     * @param ids one for each piece, 0 to 255
     */
    record Reroll(List<Integer> ids) implements Randomizer {
        /** Refuses an id that is out of range. */
        public Reroll {
            ids = List.copyOf(ids);
            Key.IDS.require(ids.stream().allMatch(id -> id >= 0 && id <= 255), ids);
        }
    }
}
