package tetris.core.format;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import tetris.core.Input;
import tetris.core.rules.Rules;
import tetris.core.text.Line;
import tetris.core.text.Messages;

/** Inputs as a replay spells them, such as {@code 450 +L 600 -L C D}. Unlike {@link InputWords}, waits are exact. */
public final class ReplayInputs {
    private ReplayInputs() {}

    /** Returns the text that {@link #parse} reads back as the same inputs. */
    public static String text(List<Input> inputs) {
        StringJoiner text = new StringJoiner(" ");
        for (Input input : inputs) {
            text.add(ReplayTokens.write(input));
        }
        return text.toString();
    }

    /**
     * Reads the inputs of a game under some rules.
     *
     * @throws IllegalArgumentException naming the word that is wrong
     */
    public static List<Input> parse(String text, Rules rules) {
        List<Input> inputs = new ArrayList<>();
        Line.forEachWord(text, token -> {
            try {
                inputs.add(ReplayTokens.input(token, rules));
            } catch (IllegalArgumentException unreadable) {
                throw new IllegalArgumentException(Messages.quoted(token) + " is not an input", unreadable);
            }
        });
        return Collections.unmodifiableList(inputs);
    }
}
