package tetris.frontend.screen.menu;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import tetris.core.text.Line;
import tetris.frontend.Mode;
import tetris.frontend.scores.GameRecord;
import tetris.frontend.scores.Listing;
import tetris.frontend.scores.ScoreCategory;

/**
 * Which replays the list shows. A part that is empty lets every replay through.
 *
 * @param rules what the game's rules are called
 * @param words each must be somewhere in the name of the replay or of a remote opponent, in any letter case
 */
record ReplayFilter(Optional<Mode> mode, Optional<String> rules, Optional<Boolean> won, String words) {
    static final ReplayFilter NONE = new ReplayFilter(Optional.empty(), Optional.empty(), Optional.empty(), "");

    List<GameRecord> apply(Listing listing) {
        List<String> wanted = Line.words(words.toLowerCase(Locale.ROOT));
        return listing.games().stream()
                .filter(game -> allows(mode, game.category().mode())
                        && allows(rules, game.rules())
                        && won.map(isWon -> isWon ? game.won() : game.lost()).orElse(true)
                        && wanted.stream().allMatch(searchedText(listing, game)::contains))
                .toList();
    }

    /** Steps to the next mode that has been played. */
    ReplayFilter nextMode(Listing listing) {
        return new ReplayFilter(next(mode, listing, game -> game.category().mode()), rules, won, words);
    }

    /** Steps to the next game that has been played. */
    ReplayFilter nextRules(Listing listing) {
        return new ReplayFilter(mode, next(rules, listing, GameRecord::rules), won, words);
    }

    ReplayFilter nextResult() {
        return new ReplayFilter(mode, rules, next(won, List.of(true, false)), words);
    }

    ReplayFilter withWords(String typed) {
        return new ReplayFilter(mode, rules, won, typed);
    }

    private static String searchedText(Listing listing, GameRecord game) {
        String opponent = ScoreCategory.remoteName(game.category().opponent()).orElse("");
        return (listing.name(game) + " " + opponent).toLowerCase(Locale.ROOT);
    }

    private static <T> boolean allows(Optional<T> wanted, T value) {
        return wanted.map(value::equals).orElse(true);
    }

    private static <T extends Comparable<T>> Optional<T> next(
            Optional<T> current, Listing listing, Function<GameRecord, T> value) {
        return next(
                current, listing.games().stream().map(value).distinct().sorted().toList());
    }

    /** After the last value comes none, and after none the first. */
    private static <T> Optional<T> next(Optional<T> current, List<T> values) {
        return values.stream().skip(current.map(values::indexOf).orElse(-1) + 1).findFirst();
    }
}
