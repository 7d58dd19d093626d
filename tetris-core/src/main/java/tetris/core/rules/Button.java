package tetris.core.rules;

import java.util.Arrays;
import java.util.Optional;

/** What a player can press. The rules say which of these a game has. */
public enum Button {
    /** Shifts one column left. */
    LEFT("left", 0),
    /** Shifts one column right. */
    RIGHT("right", 0),
    /** Rotates to the piece's next orientation, which is clockwise in most games. */
    CW("cw", 1),
    /** Rotates to the piece's previous orientation. */
    CCW("ccw", -1),
    /** Rotates by 180°. */
    HALF_TURN("180", 2),
    /** Moves the piece down faster than gravity does. */
    SOFT_DROP("soft", 0),
    /** Drops the piece all the way and locks it. */
    HARD_DROP("hard", 0),
    /** Swaps the piece with the one in hold. */
    HOLD("hold", 0);

    private final String word;
    private final int quarterTurns;

    Button(String word, int quarterTurns) {
        this.word = word;
        this.quarterTurns = quarterTurns;
    }

    /** Returns the button that a {@linkplain #word() word} names, in any letter case. */
    public static Optional<Button> named(String word) {
        return Arrays.stream(values())
                .filter(button -> button.word.equalsIgnoreCase(word))
                .findFirst();
    }

    /** Returns its name in files and on the command line. */
    public String word() {
        return word;
    }

    /** Returns by how many orientations it rotates a piece: 1, -1 or 2, and 0 if it does not rotate. */
    public int quarterTurns() {
        return quarterTurns;
    }
}
