package tetris.frontend.drill;

import java.util.function.Function;
import tetris.frontend.text.Texts;

/**
 * How a try stands after a piece.
 *
 * @param why words the reason, in a short sentence or none
 */
public record Verdict(Kind kind, Function<Texts, String> why) {
    /** The try goes on. */
    public static final Verdict UNDECIDED = new Verdict(Kind.UNDECIDED, texts -> "");

    /** A success that needs no words. */
    public static final Verdict SUCCESS = new Verdict(Kind.SUCCESS, texts -> "");

    public enum Kind {
        UNDECIDED,
        SUCCESS,
        FAILURE
    }

    /** Returns a failure whose reason is the text with a key. */
    public static Verdict failure(String textKey, Object... values) {
        return new Verdict(Kind.FAILURE, texts -> texts.get(textKey, values));
    }
}
