package tetris.frontend.store;

import java.nio.file.Path;
import tetris.core.board.Board;
import tetris.core.format.Fumen;
import tetris.core.rules.Rules;

/** Start boards, as players give them. Both methods throw {@link IllegalArgumentException} naming the cause. */
public final class Boards {
    private Boards() {}

    /** Reads a fumen, or a file that holds one or holds board text. */
    public static Board find(String fileOrFumen, Rules rules) {
        return Fumen.appearsIn(fileOrFumen)
                ? parse(fileOrFumen, rules)
                : TextFiles.parse(Path.of(fileOrFumen), TextFiles.MAX_CONFIG_BYTES, text -> parse(text, rules));
    }

    /** Reads a fumen or board text. */
    public static Board parse(String text, Rules rules) {
        return Fumen.appearsIn(text) ? Fumen.decode(text).board() : rules.board(text);
    }
}
