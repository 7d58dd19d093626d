package tetris.frontend.store;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tetris.core.Setup;
import tetris.core.Snapshot;
import tetris.core.rules.Button;
import tetris.core.solver.QueuePattern;
import tetris.frontend.Plan;

/**
 * The pieces that a game starts with, as text: letters, or a {@link QueuePattern}. A piece in hold comes first, in
 * brackets, as in a quiz: {@code [T]ILJ}.
 */
public final class QueueText {
    private static final Pattern WITH_HOLD = Pattern.compile("\\s*\\[\\s*(\\p{L}?)\\s*][\\s,]*(.*)", Pattern.DOTALL);

    private QueueText() {}

    public static String of(Snapshot start) {
        return of(start.hold(), start.queue());
    }

    /** Returns a pattern as it was written, unless its start would then read as a hold. */
    public static String of(QueuePattern pattern) {
        return WITH_HOLD.matcher(pattern.text()).matches() ? pattern.toString() : pattern.text();
    }

    public static String of(Plan plan) {
        Snapshot start = plan.setup().start();
        return of(start.hold(), plan.pattern().map(QueueText::of).orElse(start.queue()));
    }

    /**
     * Returns a plan with those pieces. Its hold stays unless the text has brackets for it. Under rules without hold,
     * the held piece comes first instead.
     *
     * @throws IllegalArgumentException if the rules lack one of them, or the pattern has a mistake
     */
    public static Plan applyTo(Plan plan, String text) {
        Matcher held = WITH_HOLD.matcher(text);
        Setup setup = plan.setup();
        if (!held.matches()) {
            return withQueue(plan, setup, text);
        }
        return setup.rules().controls().has(Button.HOLD)
                ? withQueue(plan, setup.withHold(held.group(1)), held.group(2))
                : withQueue(plan, setup, held.group(1) + held.group(2));
    }

    private static String of(String hold, String queue) {
        return hold.isEmpty() ? queue : "[" + hold + "]" + queue;
    }

    private static Plan withQueue(Plan plan, Setup setup, String text) {
        String letters = text.replaceAll("[\\s,]", "");
        return letters.matches("\\p{L}*")
                ? plan.withStart(setup.withQueue(letters).start(), Optional.empty())
                : plan.withStart(setup.start(), Optional.of(QueuePattern.parse(text, setup.rules())));
    }
}
