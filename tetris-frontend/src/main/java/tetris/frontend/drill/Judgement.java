package tetris.frontend.drill;

import java.util.function.Function;
import tetris.frontend.text.Texts;

/**
 * How a try stands after a piece.
 *
 * @param why words the reason, in a short sentence or none
 */
public record Judgement(Kind kind, Function<Texts, String> why) {
    /** The try goes on. */
    public static final Judgement UNDECIDED = new Judgement(Kind.UNDECIDED, texts -> "");

    /** A success that needs no words. */
    public static final Judgement SUCCESS = new Judgement(Kind.SUCCESS, texts -> "");

    public enum Kind {
        UNDECIDED,
        SUCCESS,
        FAILURE
    }

    /** Returns a failure whose reason is the text with a key. */
    public static Judgement failure(String textKey, Object... values) {
        return new Judgement(Kind.FAILURE, texts -> texts.get(textKey, values));
    }
}
