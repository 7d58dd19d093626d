package tetris.core.format;

import java.util.List;
import tetris.core.format.FumenPiece.Turn;

/** The sizes and orders that fumen's reader and writer share. Every number is stored lowest part first. */
final class FumenLayout {
    static final int BASE = 64;

    static final int RUN_DIGITS = 2;
    static final int ACTION_DIGITS = 3;
    static final int LENGTH_DIGITS = 2;
    static final int GROUP_DIGITS = 5;

    /** A field is stored as runs of cells. Each run holds its difference from the previous page, plus this offset. */
    static final int UNCHANGED = 8;

    /** A page's action packs its piece, rotation and position, then bits for the flags and for whether a comment follows. */
    static final int PIECES = 8;

    static final List<Turn> TURNS = List.of(Turn.REVERSE, Turn.RIGHT, Turn.SPAWN, Turn.LEFT);
    static final int COMMENT = 8;
    static final int NO_LOCK = 16;

    /** A comment is stored in groups of this many characters, each as its ASCII code minus that of the space. */
    static final int GROUP = 4;

    static final int CHARACTERS = 96;
    static final int MAX_COMMENT_LENGTH = BASE * BASE - 1;

    private FumenLayout() {}

    /** Returns a flag's bit in an action. The lock bit is stored inverted, and the quiz flag is not stored. */
    static int bit(FumenPage.Flag flag) {
        return switch (flag) {
            case RISE -> 1;
            case MIRROR -> 2;
            case COLORIZE -> 4;
            case LOCK -> NO_LOCK;
            case QUIZ -> 0;
        };
    }
}
