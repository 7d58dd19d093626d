package tetris.core.format;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import tetris.core.Input;

/** Reads each word once. A long game repeats a few inputs very often, and then shares them. */
final class InputCache {
    private static final int MOST_KEPT = 20_000;

    private final Map<String, Input> known = new HashMap<>();
    private final Function<String, Input> reader;

    InputCache(Function<String, Input> reader) {
        this.reader = reader;
    }

    Input read(String word) {
        if (known.size() == MOST_KEPT) {
            known.clear();
        }
        return known.computeIfAbsent(word, reader);
    }
}
