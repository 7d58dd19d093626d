package tetris.frontend.tetrio;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import tetris.core.Event;
import tetris.core.Input;
import tetris.core.Origin;
import tetris.core.Setup;
import tetris.core.format.Recording;
import tetris.core.format.Replay;
import tetris.core.rules.Rules;
import tetris.core.search.Lock;
import tetris.core.search.Position;
import tetris.core.text.Messages;
import tetris.frontend.tetrio.TetrioFile.Game;

/** Turns the games of one round into a replay. It throws an {@link IllegalArgumentException} with the cause if it cannot. */
final class RoundConverter {
    private static final int MAX_FRAMES = 60 * 60 * 60;
    private static final int MAX_PIECES = 25_000;

    /** Besides the pieces that lock, the queue needs the one in play, the one in hold and the most previews. */
    private static final int UNPLACED_PIECES = 14;

    /** Rules by their file. The rounds of a match all have the same. */
    private final Map<String, Rules> knownRules = new HashMap<>();

    Replay convert(List<Game> round, Map<String, String> tags) {
        if (round.isEmpty() || round.size() > 2) {
            throw new IllegalArgumentException("it has " + round.size() + " players, and a replay has one or two");
        }
        long pieces = 0;
        for (Game game : round) {
            pieces = Math.max(pieces, naming(game, () -> checkedPieces(game)));
        }
        int queueLength = (int) pieces + UNPLACED_PIECES;
        List<Recording> sides = new ArrayList<>();
        for (Game game : round) {
            sides.add(naming(game, () -> play(game, queueLength)));
        }
        if (round.size() == 1) {
            return ended(sides.get(0), false, 0).replay(tags);
        } else if (!sides.get(0)
                .state()
                .setup()
                .canPlayAgainst(sides.get(1).state().setup())) {
            throw new IllegalArgumentException("its two players have different rules or seeds");
        }
        long end = Math.max(sides.get(0).state().tick(), sides.get(1).state().tick());
        Replay left = ended(sides.get(0), round.get(0).alive(), end).replay(tags);
        return left.against(ended(sides.get(1), round.get(1).alive(), end).replay());
    }

    private static <T> T naming(Game game, Supplier<T> work) {
        try {
            return work.get();
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(
                    "the game of " + Messages.quoted(game.player()) + ": " + e.getMessage(), e);
        }
    }

    private static long checkedPieces(Game game) {
        Messages.checkLimit("a game", game.frames(), MAX_FRAMES, "frames, which is an hour");
        long pieces = Total.PIECES.recordedIn(game);
        Messages.checkLimit("a game", pieces, MAX_PIECES, "pieces");
        return pieces;
    }

    private Recording play(Game game, int queueLength) {
        Options options = new Options(game.options());
        Rules rules = knownRules.computeIfAbsent(options.rules, file -> Rules.parse("tetrio", file));
        Setup setup = Setup.of(rules, options.seed)
                .withOrigin(Origin.IMPORTED)
                .withGoal(options.goal)
                .withQueue(Lehmer.deal(options.seed, options.noSzo, queueLength));
        Recording recording = Recording.start(setup);
        long sent = 0;
        long cleared = 0;
        for (Input input : Simulation.inputs(game, options, setup, Total.PIECES.recordedIn(game))) {
            recording = recording.step(input);
            for (Event event : recording.state().events()) {
                sent += event instanceof Event.Attacked attacked ? attacked.sent() : 0;
                cleared += event instanceof Event.Locked locked ? garbageCleared(locked.lock()) : 0;
            }
        }
        Total.PIECES.check(game, recording.state().pieces());
        Total.LINES.check(game, recording.state().lines());
        Total.ATTACK.check(game, recording.state().position().tally().attack());
        Total.GARBAGE_SENT.check(game, sent);
        Total.GARBAGE_CLEARED.check(game, cleared);
        return recording.waitUntil((long) game.frames() * rules.timing().rate().frame());
    }

    private static int garbageCleared(Lock lock) {
        int rows = 0;
        for (int y : lock.stamped().fullRows()) {
            rows += Position.isGarbageRow(lock.stamped(), y) ? 1 : 0;
        }
        return rows;
    }

    /** Lets a game that is not over wait for the end of the round. Unless it survived that, its player gave up or left. */
    private static Recording ended(Recording game, boolean survived, long end) {
        Recording waited = game.waitUntil(end);
        return survived ? waited : waited.step(Input.abandon());
    }
}
