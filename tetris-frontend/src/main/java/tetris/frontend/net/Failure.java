package tetris.frontend.net;

import tetris.core.text.Names;
import tetris.frontend.text.Texts;

/**
 * Why a connection could not be made, or has ended.
 *
 * @param detail the cause in the system's or a parser's own words; it may be empty
 */
public record Failure(Kind kind, String detail) {
    /** Each has the text {@code network.KIND}. */
    public enum Kind {
        CANNOT_LISTEN,
        UNKNOWN_HOST,
        UNREACHABLE,
        NO_ANSWER,
        OTHER_VERSION,
        WRONG_CODE,
        SHUT_OUT,
        TOO_MANY_GUESSES,
        LEFT,
        LOST,
        OUT_OF_STEP,
        BAD_MESSAGE
    }

    public Failure(Kind kind) {
        this(kind, "");
    }

    /** Returns the line that tells the player, given the other side's name or address. */
    public String notice(Texts texts, String who) {
        return texts.get("network." + Names.of(kind), who, detail);
    }
}
