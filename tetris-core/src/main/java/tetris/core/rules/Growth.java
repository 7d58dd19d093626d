package tetris.core.rules;

/**
 * How gravity or attack grows in a long game, so that a match comes to an end. It grows once in each frame.
 *
 * @param perSecond what each second adds, from 0 to 100
 * @param margin the game time before which nothing is added, in ticks
 */
public record Growth(double perSecond, int margin) {
    private static final int MAX_PER_SECOND = 100;

    void check(RuleKey perSecondKey, RuleKey marginKey) {
        perSecondKey.require(perSecond >= 0 && perSecond <= MAX_PER_SECOND, perSecond);
        marginKey.check(margin);
    }

    /** Returns for how many whole frames it has grown at a tick. That is 0 if it never grows. */
    public int frames(long tick, TickRate rate) {
        return perSecond == 0 || tick <= margin ? 0 : (int) Math.min((tick - margin) / rate.frame(), Integer.MAX_VALUE);
    }

    /** Returns what a number of {@link #frames} adds. */
    public double after(int frames, TickRate rate) {
        return frames * perSecond / (rate.perSecond() / rate.frame());
    }
}
