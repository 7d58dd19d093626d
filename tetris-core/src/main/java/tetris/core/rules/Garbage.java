package tetris.core.rules;

/**
 * How incoming attacks rise. They do so when a piece locks without clearing.
 *
 * @param delay the ticks that an attack waits first
 * @param cap the most rows that rise at one lock, 1 to 100
 * @param opener for how many pieces, at the start of a game, attacks can {@linkplain #cancelled cancel} double
 * @param newHoleBetween the chance, in percent, that the hole is drawn again for the first row of an attack
 * @param newHoleWithin the same for each of its other rows
 */
public record Garbage(int delay, int cap, int opener, int newHoleBetween, int newHoleWithin) {
    /** Refuses a number that is out of range. */
    public Garbage {
        RuleKey.GARBAGE_WAIT.check(delay);
        RuleKey.GARBAGE_CAP.check(cap);
        RuleKey.OPENER.check(opener);
        RuleKey.NEW_HOLE_BETWEEN.check(newHoleBetween);
        RuleKey.NEW_HOLE_WITHIN.check(newHoleWithin);
    }

    /**
     * Returns how many waiting rows an attack cancels; what it has left over is sent. In the opener, an attack cancels
     * double while at least as many rows are waiting as the player has sent.
     *
     * @param piece the number of the piece that attacks, counted from 1
     * @param sent the rows that the player has sent so far
     */
    public int cancelled(int attack, long waiting, long piece, long sent) {
        return (int) Math.min(waiting, piece <= opener && waiting >= sent ? 2L * attack : attack);
    }
}
