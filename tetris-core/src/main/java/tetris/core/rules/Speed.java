package tetris.core.rules;

import java.math.BigInteger;

/**
 * An exact falling speed, kept in lowest terms.
 *
 * @param rows how many rows a piece falls, at most a billion; 0 for no gravity
 * @param ticks in how many ticks, at most a billion
 */
public record Speed(long rows, long ticks) {
    // Small enough that two speeds can be brought to one denominator in a long.
    private static final long MAX_TERM = 1_000_000_000;

    /** Reduces the fraction, and refuses one that is out of range. */
    public Speed {
        if (rows >= 0 && ticks > 0) {
            long common =
                    BigInteger.valueOf(rows).gcd(BigInteger.valueOf(ticks)).longValue();
            rows /= common;
            ticks /= common;
        }
        if (rows < 0 || rows > MAX_TERM || ticks <= 0 || ticks > MAX_TERM) {
            throw new IllegalArgumentException("speed: " + rows + " rows in " + ticks + " ticks is out of range");
        }
    }

    /** Returns the speed that a fraction gives, or the nearest that fits if its terms are too large. */
    static Speed near(BigInteger rows, BigInteger ticks) {
        BigInteger common = rows.gcd(ticks).max(BigInteger.ONE);
        BigInteger excess =
                rows.max(ticks).divide(common).subtract(BigInteger.ONE).divide(BigInteger.valueOf(MAX_TERM));
        BigInteger scale = common.multiply(excess.add(BigInteger.ONE));
        return new Speed(
                rows.divide(scale).longValueExact(), ticks.divide(scale).longValueExact());
    }

    /** Returns this speed raised by some rows a frame, to a millionth of a row and at most 1000G. */
    Speed plus(double rowsPerFrame, TickRate rate) {
        long million = 1_000_000;
        double sum = (double) rows * rate.frame() / ticks + rowsPerFrame;
        return new Speed(Math.max(1, Math.min(Math.round(sum * million), MAX_TERM)), million * rate.frame());
    }
}
