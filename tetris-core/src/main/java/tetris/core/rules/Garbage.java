package tetris.core.rules;

/**
 * How incoming attacks rise. They do so when a piece locks without clearing.
 *
 * @param delay the ticks that an attack waits first
 * @param cap the most rows that rise at one lock, 1 to 100
 * @param newHoleBetween the chance, in percent, that the hole is drawn again for the first row of an attack
 * @param newHoleWithin the same for each of its other rows
 */
public record Garbage(int delay, int cap, int newHoleBetween, int newHoleWithin) {
    /** Refuses a number that is out of range. */
    public Garbage {
        RuleKey.GARBAGE_WAIT.check(delay);
        RuleKey.GARBAGE_CAP.check(cap);
        RuleKey.NEW_HOLE_BETWEEN.check(newHoleBetween);
        RuleKey.NEW_HOLE_WITHIN.check(newHoleWithin);
    }
}
