package tetris.frontend.net;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Locale;
import tetris.core.text.Messages;

/** The code that a guest needs to join a match. Letter case and spaces make no difference. */
public record Code(String text) {
    private static final int MAX_LENGTH = 32;
    private static final int RANDOM_LENGTH = 6;

    /** Without 0, 1, I, L and O, which are easily mistaken. */
    private static final String ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";

    /** Refuses a code that is empty, too long, or could not be passed on as one word of a command. */
    public Code {
        String typed = text;
        text = plain(typed);
        if (!text.matches("[\\p{L}\\p{N}_.-]{1," + MAX_LENGTH + "}")) {
            throw new IllegalArgumentException(
                    Messages.refusal("code", typed, "1 to " + MAX_LENGTH + " letters and digits"));
        }
    }

    /** Returns one of about 900 million codes. */
    public static Code random() {
        StringBuilder text = new StringBuilder();
        new SecureRandom().ints(RANDOM_LENGTH, 0, ALPHABET.length()).forEach(at -> text.append(ALPHABET.charAt(at)));
        return new Code(text.toString());
    }

    /** The time that this takes tells nothing about how near the guess is. */
    boolean matches(String guess) {
        return MessageDigest.isEqual(
                plain(guess).getBytes(StandardCharsets.UTF_8), text.getBytes(StandardCharsets.UTF_8));
    }

    private static String plain(String typed) {
        return typed.replaceAll("(?U)\\s", "").toUpperCase(Locale.ROOT);
    }
}
