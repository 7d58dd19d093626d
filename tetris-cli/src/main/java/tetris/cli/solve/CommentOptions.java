package tetris.cli.solve;

import java.util.List;
import java.util.Optional;
import tetris.core.text.Line;

/**
 * The options that solution-finder reads from a fumen's comment, such as {@code 4 -p *p7}. A number at the start is the
 * height, and a quiz is the pattern. The command line overrides them all.
 *
 * @param words flags and their values, in turn
 */
record CommentOptions(List<String> words) {
    static final CommentOptions NONE = new CommentOptions(List.of());

    /** Reads a comment. One that is anything but options has none. */
    static CommentOptions of(String comment) {
        String text = comment.strip();
        if (text.startsWith("#Q=")) {
            return new CommentOptions(List.of("-p", text.split(";", -1)[0]));
        }
        List<String> words = Line.words(text.matches("(?s)\\d{1,2}(\\s.*)?") ? "-c " + text : text);
        for (int i = 0; i < words.size(); i += 2) {
            if (!words.get(i).startsWith("-") || i + 1 == words.size()) {
                return NONE;
            }
        }
        return new CommentOptions(words);
    }

    Optional<Integer> height() {
        return value("-c", "--clear-line")
                .filter(word -> word.matches("\\d{1,2}"))
                .map(Integer::valueOf);
    }

    Optional<String> pattern() {
        return value("-p", "--patterns");
    }

    Optional<String> hold() {
        return value("-H", "--hold");
    }

    Optional<String> drop() {
        return value("-d", "--drop");
    }

    private Optional<String> value(String flag, String longFlag) {
        int at = Math.max(words.indexOf(flag), words.indexOf(longFlag));
        return at % 2 == 0 ? Optional.of(words.get(at + 1)) : Optional.empty();
    }
}
