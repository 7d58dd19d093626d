package tetris.frontend.options;

import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import tetris.core.bot.Difficulty;
import tetris.core.rules.Rules;
import tetris.core.text.Names;
import tetris.frontend.Mode;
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
            return words(Mode.values()).iterator();
        }
    }

    static final class Opponents implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return words(Difficulty.values()).iterator();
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

    static List<String> words(Enum<?>[] constants) {
        return Arrays.stream(constants).map(Names::of).toList();
    }
}
