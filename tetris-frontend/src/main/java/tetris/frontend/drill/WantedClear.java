package tetris.frontend.drill;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tetris.core.rules.Piece;
import tetris.core.rules.Rules;
import tetris.core.rules.Spin;
import tetris.core.search.Lock;
import tetris.core.text.Messages;
import tetris.frontend.text.Texts;

/** A clear that a drill asks for. */
public sealed interface WantedClear {
    /** The one that empties the field. */
    WantedClear PERFECT = new Perfect();

    /** Returns every clear that some rules can be asked for, the usual aims of practice first. */
    static List<WantedClear> all(Rules rules) {
        List<WantedClear> all = new ArrayList<>(List.of(PERFECT));
        rules.rotation().pieces().stream()
                .filter(Piece::canSpin)
                .sorted(Comparator.comparing(piece -> !piece.spins()))
                .forEach(piece -> Stream.of(2, 3, 1).forEach(rows -> all.add(new Rows(rows, Optional.of(piece)))));
        Stream.of(4, 3, 2, 1).forEach(rows -> all.add(new Rows(rows, Optional.empty())));
        return all;
    }

    boolean isMadeBy(Lock lock);

    /** Returns it as a drill's file spells it. */
    String words();

    /** Returns it as a player reads it. */
    String name(Texts texts);

    /** See {@link #PERFECT}. */
    record Perfect() implements WantedClear {
        @Override
        public boolean isMadeBy(Lock lock) {
            return lock.clear().perfect();
        }

        @Override
        public String words() {
            return "perfect clear";
        }

        @Override
        public String name(Texts texts) {
            return texts.get("clear.perfect");
        }
    }

    /**
     * A clear of one to four rows.
     *
     * @param spun the piece that must spin, if one must. A mini will do only for a piece that has no other spin
     */
    record Rows(int count, Optional<Piece> spun) implements WantedClear {
        private static final List<String> COUNTS = List.of("single", "double", "triple", "tetris");
        private static final Pattern WORDS = Pattern.compile("(?:([a-z]) ?spin )?(single|double|triple|tetris)");

        @Override
        public boolean isMadeBy(Lock lock) {
            return lock.clear().rows() == count
                    && spun.map(piece -> piece.equals(lock.placement().piece())
                                    && lock.clear().spin() == (piece.spins() ? Spin.FULL : Spin.MINI))
                            .orElse(true);
        }

        @Override
        public String words() {
            return spun.map(piece -> piece + "-spin ").orElse("") + COUNTS.get(count - 1);
        }

        @Override
        public String name(Texts texts) {
            return spun.map(piece -> texts.get("clear.full", piece) + " ").orElse("") + texts.get("clear." + count);
        }
    }

    /**
     * Reads a clear such as {@code T-spin double}, in any letter case, or its usual initials.
     *
     * @throws IllegalArgumentException if it is none, or the rules have no such spin
     */
    static WantedClear parse(String typed, Rules rules) {
        String plain =
                typed.toLowerCase(Locale.ROOT).replaceAll("[-_\\s]+", " ").strip();
        String words = switch (plain) {
            case "tss" -> "t spin single";
            case "tsd" -> "t spin double";
            case "tst" -> "t spin triple";
            case "pc", "all clear" -> PERFECT.words();
            default -> plain;
        };
        Matcher rows = Rows.WORDS.matcher(words);
        if (words.equals(PERFECT.words())) {
            return PERFECT;
        } else if (!rows.matches()) {
            throw new IllegalArgumentException(Messages.refusal(
                    "success",
                    typed.strip(),
                    "single, double, triple, tetris, perfect clear, or a spin such as T-spin double"));
        }
        Optional<Piece> spun = Optional.ofNullable(rows.group(1)).map(letter -> rules.piece(letter.charAt(0)));
        if (spun.isPresent() && !spun.get().canSpin()) {
            throw new IllegalArgumentException(
                    "success: these rules score no " + spun.get() + "-spin; 'rules = tetrio' scores every piece's");
        }
        return new Rows(Rows.COUNTS.indexOf(rows.group(2)) + 1, spun);
    }
}
