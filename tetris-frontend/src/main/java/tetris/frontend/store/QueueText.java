package tetris.frontend.store;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tetris.core.Setup;
import tetris.core.Snapshot;
import tetris.core.rules.Button;

/** The pieces that a game starts with, as text. A piece in hold comes first, in brackets, as in a quiz: {@code [T]ILJ}. */
public final class QueueText {
    private static final Pattern WITH_HOLD = Pattern.compile("\\[(.?)](.*)");

    private QueueText() {}

    public static String of(Snapshot start) {
        return start.hold().isEmpty() ? start.queue() : "[" + start.hold() + "]" + start.queue();
    }

    /**
     * Returns a setup with those pieces. Under rules without hold, the held piece comes first instead.
     *
     * @throws IllegalArgumentException if the rules lack one of them
     */
    public static Setup applyTo(Setup setup, String text) {
        String letters = text.replaceAll("[\\s,]", "");
        Matcher held = WITH_HOLD.matcher(letters);
        if (!held.matches()) {
            return setup.withHold("").withQueue(letters);
        }
        return setup.rules().controls().has(Button.HOLD)
                ? setup.withHold(held.group(1)).withQueue(held.group(2))
                : setup.withQueue(held.group(1) + held.group(2));
    }
}
