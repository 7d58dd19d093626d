package tetris.frontend.options;

import java.util.Arrays;
import java.util.Iterator;
import tetris.core.rules.Rules;
import tetris.core.text.Messages;
import tetris.core.text.Names;
import tetris.frontend.Mode;
import tetris.frontend.Participant;
import tetris.frontend.look.Look;
import tetris.frontend.text.Language;

/** The values of options, for their help and for a shell to complete. Picocli wants a class for each list. */
public final class Choices {
    private Choices() {}

    /** The names of the built-in rules. */
    public static final class Games implements Iterable<String> {
        Games() {}

        @Override
        public Iterator<String> iterator() {
            return Rules.names().iterator();
        }
    }

    static final class Modes implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Arrays.stream(Mode.values()).map(Names::of).iterator();
        }
    }

    static final class Opponents implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Participant.opponents().stream().map(Participant::word).iterator();
        }
    }

    static final class Looks implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Look.NAMES.iterator();
        }
    }

    static final class Languages implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Arrays.stream(Language.values()).map(Language::tag).iterator();
        }
    }

    /** Returns the error for a value that is none of an option's choices. */
    static IllegalArgumentException refusal(String option, String typed, Iterable<String> choices) {
        return new IllegalArgumentException(Messages.refusal(option, typed, "one of: " + String.join(" ", choices)));
    }
}
