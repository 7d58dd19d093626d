package tetris.core;

import java.time.Duration;

/** What wins a game. The rules' own endings always apply too. */
public sealed interface Goal {
    /** Play on until the rules end the game. */
    Goal ENDLESS = new Endless();

    /** The most rows that a goal can ask for. */
    int MAX_LINES = 1_000_000;

    /** See {@link #ENDLESS}. */
    record Endless() implements Goal {}

    /**
     * Clear a number of rows, as in a sprint.
     *
     * @param count how many: 1 to {@link #MAX_LINES}
     */
    record Lines(int count) implements Goal {
        /** Refuses a count that is out of range. */
        public Lines {
            Range.check("lines", count, 1, MAX_LINES);
        }
    }

    /**
     * Last until the time is up, as in ultra.
     *
     * @param limit from a second to a day
     */
    record Time(Duration limit) implements Goal {
        /** Refuses a limit that is out of range. */
        public Time {
            Range.check(
                    "limit, in seconds",
                    limit.toSeconds(),
                    1,
                    Duration.ofDays(1).toSeconds());
        }
    }

    /**
     * Clear garbage, as in a cheese race. The field starts with nine rows of it, each with its hole in a new column. It
     * is topped up to nine after a lock that clears nothing, and to four after one that clears. It is never deeper than
     * half the field. Such a game takes no attacks.
     *
     * @param count how many garbage rows there are in all: 1 to {@link #MAX_LINES}
     */
    record Dig(int count) implements Goal {
        /** Refuses a count that is out of range. */
        public Dig {
            Range.check("lines", count, 1, MAX_LINES);
        }
    }
}
