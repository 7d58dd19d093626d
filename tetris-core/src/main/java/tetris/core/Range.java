package tetris.core;

import tetris.core.text.Messages;

/** Refuses a caller's number in the words that rule files are refused in. */
final class Range {
    private Range() {}

    static void check(String name, long value, long least, long most) {
        if (value < least || value > most) {
            throw new IllegalArgumentException(
                    Messages.refusal(name, value, least == most ? "" + least : least + " to " + most));
        }
    }
}
