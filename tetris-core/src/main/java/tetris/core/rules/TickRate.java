package tetris.core.rules;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How fast a game's time runs. All game time is in whole ticks.
 *
 * @param perSecond ticks in a second: 1 to 1000 with frames, and otherwise 3000
 * @param framed whether a tick is a frame, and buttons are read once in each; otherwise they act at once
 */
public record TickRate(double perSecond, boolean framed) {
    /** For games without frames: 3000 ticks a second, which holds both milliseconds and sixtieths of a second. */
    public static final TickRate CONTINUOUS = new TickRate(3000, false);

    private static final int TICKS_IN_A_SIXTIETH = 50;
    private static final double NANOS = 1e9;
    private static final String NUMBER = "(\\d{1,18}(?:\\.\\d{1,12})?)";
    private static final Pattern TIME = Pattern.compile(NUMBER + "(ms|s|f)");
    private static final Pattern ROWS_PER_FRAME = Pattern.compile(NUMBER + "(?:/" + NUMBER + ")?g");

    /** Refuses a rate that is out of range. */
    public TickRate {
        RuleKey.FRAME_RATE.require(framed ? perSecond >= 1 && perSecond <= 1000 : perSecond == 3000, perSecond);
    }

    /** Returns the ticks in a frame, which is a sixtieth of a second where the game has no frames. */
    public int frame() {
        return framed ? 1 : TICKS_IN_A_SIXTIETH;
    }

    /** Returns the number of ticks nearest to a duration. */
    public long ticks(Duration duration) {
        return Math.round((duration.getSeconds() + duration.getNano() / NANOS) * perSecond);
    }

    /**
     * Returns the number of ticks nearest to a time such as {@code 500ms}, {@code 2s} or {@code 3f} (frames).
     *
     * @throws IllegalArgumentException if the text is no such time
     */
    public long ticks(String time) {
        BigDecimal ticks = exactTicks(time).setScale(0, RoundingMode.HALF_UP);
        return ticks.min(BigDecimal.valueOf(Long.MAX_VALUE)).longValueExact();
    }

    /** Returns how long a number of ticks takes. */
    public Duration duration(long ticks) {
        long seconds = (long) (ticks / perSecond);
        return Duration.ofSeconds(seconds, Math.round((ticks - seconds * perSecond) / perSecond * NANOS));
    }

    /** Returns a time as text that {@link #ticks(String)} reads back. */
    public String text(long ticks) {
        if (framed) {
            return ticks + "f";
        }
        BigDecimal millis =
                BigDecimal.valueOf(ticks).divide(BigDecimal.valueOf(perSecond / 1000), 1, RoundingMode.HALF_UP);
        return millis.stripTrailingZeros().toPlainString() + "ms";
    }

    /** Reads the time for one row, or rows a frame such as {@code 4/256G}. */
    Speed speed(String text) {
        Matcher perFrame = ROWS_PER_FRAME.matcher(text.toLowerCase(Locale.ROOT));
        boolean inRows = perFrame.matches();
        BigDecimal rows = inRows ? new BigDecimal(perFrame.group(1)) : BigDecimal.ONE;
        BigDecimal ticks = exactTicks(inRows ? (perFrame.group(2) == null ? "1" : perFrame.group(2)) + "f" : text);
        int scale = Math.max(rows.scale(), ticks.scale());
        return Speed.near(
                rows.movePointRight(scale).toBigIntegerExact(),
                ticks.movePointRight(scale).toBigIntegerExact());
    }

    /** Returns a speed as text that {@link #speed} reads back: a time for one row where that is exact. */
    String text(Speed speed) {
        if (speed.rows() > 0) {
            BigDecimal unit =
                    BigDecimal.valueOf(framed ? 1 : perSecond / 1000).multiply(BigDecimal.valueOf(speed.rows()));
            BigDecimal each = BigDecimal.valueOf(speed.ticks())
                    .divide(unit, MathContext.DECIMAL64)
                    .stripTrailingZeros();
            if (each.scale() <= 6 && each.multiply(unit).compareTo(BigDecimal.valueOf(speed.ticks())) == 0) {
                return each.toPlainString() + (framed ? "f" : "ms");
            }
        }
        return speed.rows() * frame() + "/" + speed.ticks() + "G";
    }

    private BigDecimal exactTicks(String time) {
        if (time.equals("0")) {
            return BigDecimal.ZERO;
        }
        Matcher parts = TIME.matcher(time.toLowerCase(Locale.ROOT));
        if (!parts.matches()) {
            throw new IllegalArgumentException("expected a time such as 500ms, 2s or 3f");
        }
        BigDecimal unit = switch (parts.group(2)) {
            case "f" -> BigDecimal.valueOf(frame());
            case "s" -> BigDecimal.valueOf(perSecond);
            default -> BigDecimal.valueOf(perSecond).movePointLeft(3);
        };
        return new BigDecimal(parts.group(1)).multiply(unit);
    }
}
