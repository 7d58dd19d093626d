package tetris.frontend.drill;

import java.util.Optional;
import java.util.function.Function;
import tetris.core.Setup;
import tetris.core.rules.Rules;
import tetris.core.solver.QueuePattern;
import tetris.core.text.Messages;
import tetris.core.text.SafeText;

/**
 * All that a drill's file says: a start, a pattern, and what counts as success. The manual's page on drills has the
 * format.
 *
 * @param name any text of up to {@link #MAX_NAME} characters; it is never used as a path
 * @param about a line about it, or empty
 * @param source the name or the file of its rules
 * @param start of this, the file keeps the rules, the board, the hold, the combo, the back-to-back and the gravity
 * @param queue dealt afresh for each try. The randomizer's pieces follow it
 * @param success {@link Success#NONE} for a plain saved setup
 */
public record DrillFile(
        String name, String about, String source, Setup start, Optional<QueuePattern> queue, Success success) {
    /** The most characters in a name. */
    public static final int MAX_NAME = 40;

    /** Makes the texts printable, and leaves out the parts of the start that a file does not keep. */
    public DrillFile {
        name = cleanName(name);
        about = SafeText.oneLine(about);
        if (name.isEmpty() || name.codePointCount(0, name.length()) > MAX_NAME) {
            throw new IllegalArgumentException(Messages.refusal("name", name, "1 to " + MAX_NAME + " characters"));
        }
        start = Setup.of(start.rules(), 0)
                .withBoard(start.board())
                .withHold(start.start().hold())
                .withCombo(start.start().combo())
                .withBackToBack(start.start().backToBack())
                .withGravity(start.gravity() || start.rules().needsGravity());
    }

    /** Returns typed text as a name: on one line, printable and trimmed. */
    private static String cleanName(String typed) {
        return SafeText.oneLine(typed.replaceAll("\\s+", " "));
    }

    /** Returns as much of a text as a name can hold before an ending, and that ending. */
    public static String shortened(String text, String ending) {
        int kept = Math.min(MAX_NAME - ending.length(), text.codePointCount(0, text.length()));
        return text.substring(0, text.offsetByCodePoints(0, kept)) + ending;
    }

    /**
     * Reads a file.
     *
     * @param name for a file that gives none
     * @param rules finds rules by their name or their file
     * @throws IllegalArgumentException naming the line of a mistake
     */
    public static DrillFile parse(String name, String text, Function<String, Rules> rules) {
        return new DrillReader(text, rules).read(name);
    }

    /** Returns the text that {@link #parse} reads back. */
    public String text() {
        return DrillWriter.write(this);
    }

    DrillFile withName(String newName) {
        return new DrillFile(newName, about, source, start, queue, success);
    }
}
