package tetris.core;

import java.util.Locale;
import java.util.Objects;
import tetris.core.board.Board;
import tetris.core.rules.Rules;
import tetris.core.search.Position;
import tetris.core.text.Messages;

/**
 * Everything about a game that is settled before it starts. Begin with {@link #of} and change it with the
 * {@code with} methods: the constructor grows with each new option.
 *
 * @param rules what is played
 * @param seed decides the pieces, their colours and the garbage holes
 * @param goal what wins
 * @param level the start level, within the rules' {@linkplain tetris.core.rules.Levels range}
 * @param handling how held buttons act
 * @param board the stack at the start: as wide as the field, and no higher than its ceiling
 * @param queue the letters, in either case, of up to {@link #MAX_QUEUE} pieces that come before the dealt ones, each in
 *     its first shape
 * @param gravity whether pieces fall by themselves; see {@link Rules#needsGravity()}
 */
public record Setup(
        Rules rules, long seed, Goal goal, int level, Handling handling, Board board, String queue, boolean gravity) {
    /** The longest {@link #queue()}. */
    public static final int MAX_QUEUE = 100_000;

    /** Refuses a level, board or queue that the rules cannot have. */
    public Setup {
        Objects.requireNonNull(goal, "goal");
        Objects.requireNonNull(handling, "handling");
        Range.check("level", level, rules.levels().lowest(), rules.levels().highestStart());
        board = Position.of(rules, board).board();
        Range.check("queue, in pieces", queue.length(), 0, MAX_QUEUE);
        for (int i = 0; i < queue.length(); i++) {
            char letter = queue.charAt(i);
            if (rules.rotation().piece(letter).isEmpty()) {
                throw new IllegalArgumentException(Messages.refusal(
                        "queue", letter, "letters from " + rules.rotation().letters()));
            }
        }
        queue = queue.toUpperCase(Locale.ROOT);
    }

    /** Returns an endless game on an empty field, at the usual start level and with the default handling. */
    public static Setup of(Rules rules, long seed) {
        Board empty = Board.empty(rules.field().width());
        return new Setup(rules, seed, Goal.ENDLESS, rules.levels().lowest(), Handling.DEFAULT, empty, "", true);
    }

    /** Returns this setup with another {@link #seed()}. */
    public Setup withSeed(long newSeed) {
        return new Setup(rules, newSeed, goal, level, handling, board, queue, gravity);
    }

    /** Returns this setup with another {@link #goal()}. */
    public Setup withGoal(Goal newGoal) {
        return new Setup(rules, seed, newGoal, level, handling, board, queue, gravity);
    }

    /** Returns this setup with another {@link #level()}. */
    public Setup withLevel(int newLevel) {
        return new Setup(rules, seed, goal, newLevel, handling, board, queue, gravity);
    }

    /** Returns this setup with another {@link #handling()}. */
    public Setup withHandling(Handling newHandling) {
        return new Setup(rules, seed, goal, level, newHandling, board, queue, gravity);
    }

    /** Returns this setup with another {@link #board()}. */
    public Setup withBoard(Board newBoard) {
        return new Setup(rules, seed, goal, level, handling, newBoard, queue, gravity);
    }

    /** Returns this setup with another {@link #queue()}. */
    public Setup withQueue(String letters) {
        return new Setup(rules, seed, goal, level, handling, board, letters, gravity);
    }

    /** Returns this setup with {@link #gravity()} on or off. */
    public Setup withGravity(boolean falls) {
        return new Setup(rules, seed, goal, level, handling, board, queue, falls);
    }
}
