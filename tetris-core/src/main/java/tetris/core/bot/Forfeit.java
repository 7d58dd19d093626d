package tetris.core.bot;

/** Thrown by a {@link Player} that cannot go on. A {@link Driver} then abandons its game, which loses a match. */
public final class Forfeit extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Takes one line that says why. */
    public Forfeit(String reason) {
        super(reason);
    }

    /** Returns the line that says why. */
    public String reason() {
        return String.valueOf(getMessage());
    }
}
