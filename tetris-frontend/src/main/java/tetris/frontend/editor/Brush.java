package tetris.frontend.editor;

import java.util.ArrayList;
import java.util.List;
import tetris.core.board.Block;
import tetris.core.rules.Rules;

/**
 * What the editor paints with.
 *
 * @param letter that of a piece, or of garbage for grey
 * @param automatic whether a stroke in the shape of a piece takes that piece's letter instead
 */
public record Brush(char letter, boolean automatic) {
    /** Returns grey, each piece of some rules, and the automatic brush. */
    static List<Brush> all(Rules rules) {
        char grey = Block.GARBAGE.letter();
        List<Brush> all = new ArrayList<>(List.of(new Brush(grey, false)));
        rules.rotation().pieces().forEach(piece -> all.add(new Brush(piece.letter(), false)));
        all.add(new Brush(grey, true));
        return List.copyOf(all);
    }

    public boolean isGrey() {
        return letter == Block.GARBAGE.letter();
    }
}
