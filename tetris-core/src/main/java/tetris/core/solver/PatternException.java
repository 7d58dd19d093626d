package tetris.core.solver;

/** A mistake in a {@link QueuePattern}. Its message is one printable line that names the place and the cause. */
public final class PatternException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    /** Counted from 1. */
    private final int line;

    /** Counted from 1. */
    private final int column;

    /** Makes the error for a line and a column, both counted from 1. */
    public PatternException(String message, int line, int column) {
        super(message);
        this.line = line;
        this.column = column;
    }

    /** Returns the line of the mistake, counted from 1. */
    public int line() {
        return line;
    }

    /** Returns the column of the mistake, counted from 1. */
    public int column() {
        return column;
    }
}
