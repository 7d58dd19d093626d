package tetris.core.format;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import tetris.core.Input;

/** Parses each distinct word once. A long game repeats a few inputs very often, so sharing them saves memory. */
final class InputCache {
    private static final int MAX_CACHED = 20_000;

    private final Map<String, Input> known = new HashMap<>();
    private final Function<String, Input> reader;

    InputCache(Function<String, Input> reader) {
        this.reader = reader;
    }

    Input read(String word) {
        if (known.size() == MAX_CACHED) {
            known.clear();
        }
        return known.computeIfAbsent(word, reader);
    }
}
