package tetris.frontend.mistakes;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.List;
import tetris.core.text.Messages;
import tetris.frontend.text.Texts;

/**
 * When a card is asked next. Each time that it is solved it rises a step, and stays away longer. A failure sends it to
 * the bottom step, where it is due at once.
 *
 * @param step from 0 to {@link #TOP}
 * @param due the first day on which it is asked again
 * @param seen when it was last tried, or else added
 */
public record Schedule(int step, LocalDate due, Instant seen) {
    /** The days for which a card stays away on each step. */
    private static final List<Integer> DAYS = List.of(0, 1, 3, 7, 21, 60);

    /** The step of a card that is well learnt. */
    static final int TOP = DAYS.size() - 1;

    /** A new card starts above a failed one, so one that is solved at first sight stays away longer. */
    private static final int NEW = 1;

    public Schedule {
        if (step < 0 || step > TOP) {
            throw new IllegalArgumentException(Messages.refusal("step", step, "0 to " + TOP));
        }
    }

    static Schedule start(Instant now) {
        return new Schedule(NEW, day(now), now);
    }

    /** Returns the days until it is due, which are 0 if it is. A clock that was once set wrong cannot hide it for years. */
    public long daysLeft(Instant now) {
        long days = ChronoUnit.DAYS.between(day(now), due);
        // A player who travels west can go back a day.
        return days > DAYS.get(step) + 1 ? 0 : Math.max(0, days);
    }

    public boolean isDue(Instant now) {
        return daysLeft(now) == 0;
    }

    /** Returns how well the card is known, in a word. */
    public String standing(Texts texts) {
        return texts.get("mistakes.step." + step);
    }

    /** Returns the schedule after a try. Solving a card early proves little, so it stays on its step. */
    Schedule after(boolean solved, Instant now) {
        if (solved && !isDue(now)) {
            return new Schedule(step, due, now);
        }
        int next = solved ? Math.min(TOP, step + 1) : 0;
        return new Schedule(next, day(now).plusDays(DAYS.get(next)), now);
    }

    /** Returns when it is due, in words such as "tomorrow". */
    public String when(Instant now, Texts texts) {
        long days = daysLeft(now);
        return days > 1
                ? texts.get("mistakes.due.days", days)
                : texts.get(days == 1 ? "mistakes.due.tomorrow" : "mistakes.due.now");
    }

    private static LocalDate day(Instant now) {
        return LocalDate.ofInstant(now, ZoneId.systemDefault());
    }
}
