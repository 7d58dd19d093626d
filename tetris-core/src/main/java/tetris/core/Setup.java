package tetris.core;

import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import tetris.core.board.Board;
import tetris.core.rules.Button;
import tetris.core.rules.Controls;
import tetris.core.rules.Rules;

/**
 * Everything about a game that is settled before it starts. Begin with {@link #of} and change it with the
 * {@code with} methods: the constructor grows with each new option.
 *
 * @param rules what is played
 * @param seed decides the pieces, their colours and the garbage holes
 * @param goal what wins
 * @param level the start level, within the rules' {@linkplain tetris.core.rules.Levels range}
 * @param handling how held buttons act
 * @param start the position that the game starts from. Its board is as wide as the field and no higher than its
 *     ceiling, and its full rows are cleared for no points. Its queue comes before the randomizer's pieces
 * @param gravity whether pieces fall by themselves; see {@link Rules#needsGravity()}
 * @param fixedLevel whether the level stays where it started, whatever the rules say
 * @param autoLock whether a grounded piece locks by itself. If not, there is no lock delay and no limit on moves, and
 *     the piece stays until the player drops it; see {@link #controls()}
 * @param origin where the game was played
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
        Snapshot start,
        boolean gravity,
        boolean fixedLevel,
        boolean autoLock,
        Origin origin,
        int revision) {
    /** The longest {@link #queue()}. */
    public static final int MAX_QUEUE = 100_000;

    /** The {@link #revision()} of a new game. */
    public static final int LATEST_REVISION = 2;

    /** Refuses a level or a start that the rules cannot have. */
    public Setup {
        Objects.requireNonNull(goal, "goal");
        Objects.requireNonNull(handling, "handling");
        Objects.requireNonNull(origin, "origin");
        Range.check("level", level, rules.levels().lowest(), rules.levels().highestStart());
        Range.check("revision", revision, 1, LATEST_REVISION);
        start = start.checked(rules, revision == 1);
    }

    /** Returns an endless game on an empty field, at the lowest start level and with the default handling. */
    public static Setup of(Rules rules, long seed) {
        Snapshot empty = Snapshot.of(Board.empty(rules.field().width()));
        int level = rules.levels().lowest();
        return new Setup(
                rules,
                seed,
                Goal.ENDLESS,
                level,
                Handling.DEFAULT,
                empty,
                true,
                false,
                true,
                Origin.LOCAL,
                LATEST_REVISION);
    }

    /** Returns the stack at the start. */
    public Board board() {
        return start.board();
    }

    /** Returns the letters of the pieces that come before the randomizer's, each in its spawn orientation. */
    public String queue() {
        return start.queue();
    }

    /** Returns whether {@link #start()} states anything, such as a board, a queue or a combo. */
    public boolean startsFromPosition() {
        return !start.isBlank();
    }

    /** Returns this setup with other {@link #rules()}, which must allow its level and its start. */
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

    /** Returns this setup with another {@link #start()}: its board, its queue and all its other parts. */
    public Setup withStart(Snapshot position) {
        return with(draft -> draft.setStart(position));
    }

    /** Returns this setup with another {@link #board()}. */
    public Setup withBoard(Board newBoard) {
        return with(draft -> draft.board = newBoard);
    }

    /** Returns this setup with another {@link #queue()}. */
    public Setup withQueue(String letters) {
        return with(draft -> draft.queue = letters);
    }

    /**
     * Returns this setup with the piece of a letter in {@linkplain Snapshot#hold() hold}, or none for an empty string.
     */
    public Setup withHold(String letter) {
        return with(draft -> {
            draft.hold = letter;
            draft.holdUsed &= !letter.isEmpty();
        });
    }

    /** Returns this setup with {@link Snapshot#holdUsed()} on or off. It can be on only with a piece in hold. */
    public Setup withHoldUsed(boolean used) {
        return with(draft -> draft.holdUsed = used);
    }

    /** Returns this setup starting after some pieces in a row that cleared rows. */
    public Setup withCombo(int clears) {
        return with(draft -> draft.combo = clears);
    }

    /** Returns this setup starting after some difficult clears in a row. From 1, the next one earns the bonus. */
    public Setup withBackToBack(int clears) {
        return with(draft -> draft.backToBack = clears);
    }

    /** Returns this setup with other {@linkplain Snapshot#garbage() waiting garbage}. */
    public Setup withGarbage(List<Input.Garbage> attacks) {
        return with(draft -> draft.garbage = attacks);
    }

    /** Returns this setup with other pieces left in the {@linkplain Snapshot#bag() bag} once the queue is spent. */
    public Setup withBag(String letters) {
        return with(draft -> draft.bag = letters);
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

    /** Returns this setup with another {@link #origin()}. */
    public Setup withOrigin(Origin newOrigin) {
        return with(draft -> draft.origin = newOrigin);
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
     * Returns whether two games can be the sides of a {@link Match}. They need the same origin, seed, queue and bag,
     * and rules that {@linkplain Rules#anonymous() play alike}, whatever those are called.
     */
    public boolean canPlayAgainst(Setup other) {
        return seed == other.seed
                && origin == other.origin
                && queue().equals(other.queue())
                && start.bag().equals(other.start.bag())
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
        String hold = start.hold();
        boolean holdUsed = start.holdUsed();
        int combo = start.combo();
        int backToBack = start.backToBack();
        List<Input.Garbage> garbage = start.garbage();
        String bag = start.bag();
        boolean gravity = gravity();
        boolean fixedLevel = fixedLevel();
        boolean autoLock = autoLock();
        Origin origin = origin();
        int revision = revision();

        void setStart(Snapshot position) {
            board = position.board();
            queue = position.queue();
            hold = position.hold();
            holdUsed = position.holdUsed();
            combo = position.combo();
            backToBack = position.backToBack();
            garbage = position.garbage();
            bag = position.bag();
        }

        Setup toSetup() {
            Snapshot position = new Snapshot(board, queue, hold, holdUsed, combo, backToBack, garbage, bag);
            return new Setup(
                    rules, seed, goal, level, handling, position, gravity, fixedLevel, autoLock, origin, revision);
        }
    }
}
