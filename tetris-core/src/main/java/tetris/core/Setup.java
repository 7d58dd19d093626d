package tetris.core;

import java.util.EnumSet;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import tetris.core.board.Board;
import tetris.core.rules.Button;
import tetris.core.rules.Controls;
import tetris.core.rules.Rules;
import tetris.core.search.Position;
import tetris.core.search.Tally;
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
 * @param board the stack at the start: as wide as the field, and no higher than its ceiling. Its full rows are
 *     cleared for no points
 * @param queue the letters, in either case, of up to {@link #MAX_QUEUE} pieces that come before the randomizer's, each
 *     in its spawn orientation
 * @param gravity whether pieces fall by themselves; see {@link Rules#needsGravity()}
 * @param fixedLevel whether the level stays where it started, whatever the rules say
 * @param autoLock whether a grounded piece locks by itself. If not, there is no lock delay and no limit on moves, and
 *     the piece stays until the player drops it; see {@link #controls()}
 * @param revision the engine behaviour that the game is played with. New games have {@link #LATEST_REVISION}, and a
 *     stored game keeps its own so that it plays as recorded. Revision 1, of release 0.1.0, keeps a start board's full
 *     rows, drops queued taps and garbage rows past 1000, counts a game that only queued taps are playing as
 *     idle, and never lets {@link Input#place} end the garbage wait
 */
public record Setup(
        Rules rules,
        long seed,
        Goal goal,
        int level,
        Handling handling,
        Board board,
        String queue,
        boolean gravity,
        boolean fixedLevel,
        boolean autoLock,
        int revision) {
    /** The longest {@link #queue()}. */
    public static final int MAX_QUEUE = 100_000;

    /** The {@link #revision()} of a new game. */
    public static final int LATEST_REVISION = 2;

    /** Refuses a level, board or queue that the rules cannot have. */
    public Setup {
        Objects.requireNonNull(goal, "goal");
        Objects.requireNonNull(handling, "handling");
        Range.check("level", level, rules.levels().lowest(), rules.levels().highestStart());
        Range.check("revision", revision, 1, LATEST_REVISION);
        board = new Position(rules, revision == 1 ? board : board.cleared(), Tally.start(level)).board();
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

    /** Returns an endless game on an empty field, at the lowest start level and with the default handling. */
    public static Setup of(Rules rules, long seed) {
        Board empty = Board.empty(rules.field().width());
        int level = rules.levels().lowest();
        return new Setup(
                rules, seed, Goal.ENDLESS, level, Handling.DEFAULT, empty, "", true, false, true, LATEST_REVISION);
    }

    /** Returns this setup with other {@link #rules()}, which must allow its level, board and queue. */
    public Setup withRules(Rules newRules) {
        return with(draft -> draft.rules = newRules);
    }

    /** Returns this setup with another {@link #seed()}. */
    public Setup withSeed(long newSeed) {
        return with(draft -> draft.seed = newSeed);
    }

    /** Returns this setup with another {@link #goal()}. */
    public Setup withGoal(Goal newGoal) {
        return with(draft -> draft.goal = newGoal);
    }

    /** Returns this setup with another {@link #level()}. */
    public Setup withLevel(int newLevel) {
        return with(draft -> draft.level = newLevel);
    }

    /** Returns this setup with another {@link #handling()}. */
    public Setup withHandling(Handling newHandling) {
        return with(draft -> draft.handling = newHandling);
    }

    /** Returns this setup with another {@link #board()}. */
    public Setup withBoard(Board newBoard) {
        return with(draft -> draft.board = newBoard);
    }

    /** Returns this setup with another {@link #queue()}. */
    public Setup withQueue(String letters) {
        return with(draft -> draft.queue = letters);
    }

    /** Returns this setup with {@link #gravity()} on or off. */
    public Setup withGravity(boolean falls) {
        return with(draft -> draft.gravity = falls);
    }

    /** Returns this setup with {@link #fixedLevel()} on or off. */
    public Setup withFixedLevel(boolean fixed) {
        return with(draft -> draft.fixedLevel = fixed);
    }

    /** Returns this setup with {@link #autoLock()} on or off. */
    public Setup withAutoLock(boolean locks) {
        return with(draft -> draft.autoLock = locks);
    }

    /** Returns this setup with another {@link #revision()}. */
    public Setup withRevision(int newRevision) {
        return with(draft -> draft.revision = newRevision);
    }

    /**
     * Returns the controls that this game is played with. They are the rules' own, except that a game without
     * {@link #autoLock()} always has a button that locks the piece: where the rules have no hard drop, soft drop locks,
     * and where they have neither drop, hard drop is added.
     */
    public Controls controls() {
        Controls own = rules.controls();
        if (autoLock || own.has(Button.HARD_DROP)) {
            return own;
        }
        Set<Button> buttons = EnumSet.copyOf(own.buttons());
        if (!own.has(Button.SOFT_DROP)) {
            buttons.add(Button.HARD_DROP);
        }
        return new Controls(buttons, own.ghostBelow(), own.shiftFirst(), own.autoShift(), own.softDrop(), true);
    }

    /**
     * Returns whether two games can be the sides of a {@link Match}. They need the same seed and queue, and rules that
     * {@linkplain Rules#anonymous() play alike}, whatever those are called.
     */
    public boolean canPlayAgainst(Setup other) {
        return seed == other.seed
                && queue.equals(other.queue)
                && (rules.equals(other.rules) || rules.anonymous().equals(other.rules.anonymous()));
    }

    private Setup with(Consumer<Draft> change) {
        Draft draft = new Draft();
        change.accept(draft);
        return draft.toSetup();
    }

    /** A mutable copy of this setup, so that each {@code with} method names only the field that it changes. */
    private final class Draft {
        Rules rules = rules();
        long seed = seed();
        Goal goal = goal();
        int level = level();
        Handling handling = handling();
        Board board = board();
        String queue = queue();
        boolean gravity = gravity();
        boolean fixedLevel = fixedLevel();
        boolean autoLock = autoLock();
        int revision = revision();

        Setup toSetup() {
            return new Setup(rules, seed, goal, level, handling, board, queue, gravity, fixedLevel, autoLock, revision);
        }
    }
}
