package tetris.core;

import tetris.core.text.Messages;

/** Refuses a number that is out of range, with the same wording as a rule file's errors. */
final class Range {
    private Range() {}

    static void check(String name, long value, long min, long max) {
        if (value < min || value > max) {
            throw new IllegalArgumentException(
                    Messages.refusal(name, value, min == max ? "" + min : min + " to " + max));
        }
    }
}
