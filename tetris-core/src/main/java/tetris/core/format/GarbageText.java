package tetris.core.format;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import tetris.core.Input;

/**
 * An attack as input words, replays and positions spell it: {@code 4} is four rows, {@code 4@3} has all its holes in
 * column 3, and {@code 3@0,0,7} gives the hole of each row.
 */
final class GarbageText {
    private GarbageText() {}

    static String write(Input.Garbage attack) {
        List<Integer> holes = attack.holes();
        if (holes.isEmpty()) {
            return Integer.toString(attack.rows());
        }
        List<Integer> listed = holes.stream().distinct().count() == 1 ? holes.subList(0, 1) : holes;
        return attack.rows() + "@" + listed.stream().map(String::valueOf).collect(Collectors.joining(","));
    }

    /** Throws {@link IllegalArgumentException}, with a message that is not meant for users. */
    static Input.Garbage parse(String text) {
        String[] parts = text.split("@", 2);
        int rows = Integer.parseInt(parts[0]);
        if (parts.length == 1) {
            return new Input.Garbage(rows);
        }
        List<Integer> holes = Arrays.stream(parts[1].split(",", Input.Garbage.MAX_HOLES))
                .map(Integer::valueOf)
                .toList();
        return holes.size() == 1 ? (Input.Garbage) Input.garbage(rows, holes.get(0)) : new Input.Garbage(rows, holes);
    }
}
