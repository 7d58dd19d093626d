package tetris.frontend;

import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tetris.core.bot.Pilot;
import tetris.core.text.Messages;
import tetris.frontend.text.Numbers;

/** Reads and writes the pace in a bot's word, as in {@code hard@1.5}. */
final class PacedWord {
    private static final Pattern WITH_PACE = Pattern.compile("(.+)@(\\d{1,2}(?:\\.\\d{1,2})?)");

    private PacedWord() {}

    /** Returns a pace in the hundredths that a word holds, or refuses one that no pilot has. */
    static double checked(double pace) {
        try {
            return Math.round(new Pilot(pace).piecesPerSecond() * 100) / 100.0;
        } catch (IllegalArgumentException outOfRange) {
            throw new IllegalArgumentException(Messages.refusal("pace", pace, "0.1 to 60"), outOfRange);
        }
    }

    static String write(String plainWord, Participant.Paced bot) {
        return bot.equals(bot.atUsualPace()) ? plainWord : plainWord + "@" + Numbers.shortest(bot.pace());
    }

    /** Finds the participant by the rest of the word. There is none if it cannot have the word's pace. */
    static Optional<Participant> read(String word, Function<String, Optional<Participant>> byPlainWord) {
        Matcher parts = WITH_PACE.matcher(word);
        if (!parts.matches()) {
            return byPlainWord.apply(word);
        }
        try {
            return byPlainWord
                    .apply(parts.group(1))
                    .filter(Participant.Paced.class::isInstance)
                    .map(bot -> ((Participant.Paced) bot).withPace(Double.parseDouble(parts.group(2))));
        } catch (IllegalArgumentException outOfRange) {
            return Optional.empty();
        }
    }
}
