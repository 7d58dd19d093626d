package tetris.frontend.text;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** Times and figures as every screen writes them, in any language. */
public final class Numbers {
    private Numbers() {}

    /** Returns {@code 1:05}, or {@code 1:01:05} past an hour. */
    public static String seconds(Duration time) {
        String minutes = time.toHours() > 0
                ? time.toHours() + ":" + padded(time.toMinutesPart(), 2)
                : Integer.toString(time.toMinutesPart());
        return minutes + ":" + padded(time.toSecondsPart(), 2);
    }

    /** Returns {@code 1:05.2}. */
    public static String tenths(Duration time) {
        return seconds(time) + "." + time.toMillisPart() / 100;
    }

    /** Returns {@code 1:05.250}. */
    public static String millis(Duration time) {
        return seconds(time) + "." + padded(time.toMillisPart(), 3);
    }

    /** The clock is written on every frame, where {@link String#format} would take a quarter of the scene's time. */
    private static String padded(int number, int digits) {
        String text = Integer.toString(number);
        return "0".repeat(Math.max(0, digits - text.length())) + text;
    }

    /** Returns a quotient with a fixed number of decimals; 0 if there is nothing to divide by. */
    public static String ratio(double dividend, double divisor, int decimals) {
        return BigDecimal.valueOf(divisor == 0 ? 0 : dividend / divisor)
                .setScale(decimals, RoundingMode.HALF_UP)
                .toPlainString();
    }

    /** Returns a number without trailing zeros, such as {@code 2} or {@code 1.25}. */
    public static String shortest(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }

    /** Returns a rate per second, to two decimals. */
    public static String perSecond(long count, Duration time) {
        return ratio(count * 1000.0, (double) time.toMillis(), 2);
    }

    /** Returns a rate per minute, to one decimal. */
    public static String perMinute(long count, Duration time) {
        return ratio(count * 60_000.0, (double) time.toMillis(), 1);
    }

    /** Returns a number with a plus sign, unless it has a minus. */
    public static String signed(String number) {
        return number.startsWith("-") ? number : "+" + number;
    }

    /**
     * Returns {@code 2027-01-02 10:15}, in the local time zone, or {@code -} for the epoch, which stands for no date.
     */
    public static String date(Instant instant) {
        return instant.equals(Instant.EPOCH)
                ? "-"
                : DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT)
                        .format(instant.atZone(ZoneId.systemDefault()));
    }
}
