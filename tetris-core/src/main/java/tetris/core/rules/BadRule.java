package tetris.core.rules;

import tetris.core.text.Messages;

/** A refused value. It keeps its key, so that a reader can point to the line that set it. */
final class BadRule extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    final String key;
    final String expected;

    BadRule(String key, Object value, String expected) {
        super(Messages.refusal(key, value, expected));
        this.key = key;
        this.expected = expected;
    }
}
