package tetris.core.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tetris.core.Event;
import tetris.core.GameState;
import tetris.core.Input;
import tetris.core.Setup;
import tetris.core.Tetris;
import tetris.core.format.InputWords;
import tetris.core.format.Replay;
import tetris.core.rules.Rules;
import tetris.core.search.Lock;
import tetris.core.search.Placement;

/** Starts games on drawn boards, plays them with input words, and draws them. */
public final class Games {
    /** Mutation testing gives each test a new thread, so rules that one mutant read never reach the next. */
    private static final ThreadLocal<Map<String, Rules>> BUILT_IN = ThreadLocal.withInitial(HashMap::new);

    private Games() {}

    /** Returns a built-in game, which is read only once. */
    public static Rules rules(String name) {
        return BUILT_IN.get().computeIfAbsent(name, Rules::named);
    }

    /** Returns the text of a stored game: the folders 1 and 1-edge-cases were written by release 0.1.0, and 2 by 0.2.0. */
    public static String storedReplay(String folder, String game) {
        try {
            return Files.readString(Path.of("src/test/resources/replays", folder, game + ".replay"));
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    /** Returns the stored game of the first release that had these rules. */
    public static String firstStored(String game) {
        boolean isOld = Files.exists(Path.of("src/test/resources/replays/1", game + ".replay"));
        return storedReplay(isOld ? "1" : "2", game);
    }

    /** Returns a built-in game as its first release had it. */
    public static Rules firstReleased(String name) {
        return Replay.parse(firstStored(name)).setup().rules();
    }

    /** Returns a built-in game's setup, with its first pieces and a drawn board, which may be empty. */
    public static Setup setup(String rules, String queue, String board) {
        return Setup.of(rules(rules), 1).withQueue(queue).withBoard(rules(rules).board(board));
    }

    public static GameState start(String rules, String queue, String board) {
        return Tetris.start(setup(rules, queue, board));
    }

    public static GameState start(String rules, String queue) {
        return start(rules, queue, "");
    }

    public static GameState play(GameState state, String words) {
        return Tetris.play(state, inputs(state, words));
    }

    public static GameState play(Setup setup, String words) {
        return play(Tetris.start(setup), words);
    }

    /** Waits until the next piece locks. */
    public static GameState playToLock(GameState state) {
        GameState last = state;
        while (last.pieces() == state.pieces()) {
            last = Tetris.step(last, Input.ticks(last.nextDeadline().orElseThrow() - last.tick()));
        }
        return last;
    }

    /** Returns the events of all the steps that the words make. */
    public static List<Event> events(GameState state, String words) {
        List<Event> events = new ArrayList<>();
        GameState last = state;
        for (Input input : inputs(state, words)) {
            last = Tetris.step(last, input);
            events.addAll(last.events());
        }
        return events;
    }

    public static <E extends Event> List<E> events(Class<E> kind, GameState state, String words) {
        return events(state, words).stream()
                .filter(kind::isInstance)
                .map(kind::cast)
                .toList();
    }

    /** Returns the ticks at which the words cause events of one kind. */
    public static List<Long> ticks(Class<? extends Event> kind, GameState state, String words) {
        return events(kind, state, words).stream().map(Event::tick).toList();
    }

    /** Returns the last lock that the words cause. */
    public static Lock lock(GameState state, String words) {
        List<Event.Locked> locks = events(Event.Locked.class, state, words);
        return locks.get(locks.size() - 1).lock();
    }

    public static Placement piece(GameState state) {
        return state.active().orElseThrow();
    }

    /** Draws the field from its highest filled row down, with the piece in play in lower case. */
    public static String picture(GameState state) {
        String text = state.toString();
        return text.substring(0, text.lastIndexOf('\n') + 1).replaceFirst("^(\\.+\n)+", "");
    }

    private static List<Input> inputs(GameState state, String words) {
        return InputWords.parse(words, state.rules().timing().rate());
    }

    /** Returns rules with the start levels that other rules offer. A later release may offer more. */
    public static Rules withStartsOf(Rules other, Rules rules) {
        return rules.with(
                "level.start", other.levels().lowest() + ".." + other.levels().highestStart());
    }
}
