package tetris.core;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import tetris.core.collect.Fifo;
import tetris.core.rules.Ending;
import tetris.core.search.Placement;
import tetris.core.search.Position;
import tetris.core.search.Tally;

/**
 * The fields of a {@link GameState}. A step changes a fresh copy, and nothing changes it once a state holds it. Every
 * step pays for that copy, so the fields are few and narrow.
 *
 * <p>A new field also goes in the copy constructor and in {@link #identity()}, and a test fails until it does.
 */
final class MutableState {
    private static final Object NO_EVENTS = new Object();

    CompiledRules compiled;
    Position position;
    PieceQueue queue;
    GarbageQueue garbage = GarbageQueue.NONE;
    Optional<Ending> ending = Optional.empty();

    /** The ticks since the start. */
    long time;

    /** How many of the top grade's checkpoints the player has passed. */
    byte checkpointsPassed;

    /** Whether {@link #piece} is in play. If not, it is the piece that was last in play. */
    boolean active;

    Placement piece;

    // Spawning

    /** The ticks left of the entry delay (ARE) and the line clear; 0 while a piece is in play. */
    int spawnTimer;

    /** The rotation and hold buttons that were pressed since the last lock, and will act on the next piece. */
    byte bufferedIrsIhs;

    // Falling

    /** The gravity at the level and the time at which the piece spawned. */
    CompiledRules.Gravity gravity;

    /** The part of a row that gravity has built up, in units of {@code 1 / gravity.perRow()}. */
    long gravityRemainder;

    /** The ticks of the lock delay that the piece has used; 0 between pieces. */
    int lockTimer;

    /** The shifts and rotations that have restarted the lock delay since the piece reached {@link #lowestRow}. */
    byte lockResets;

    short lowestRow;

    /** Whether the game's first piece is still ignoring gravity, as on the NES. */
    boolean inOpeningDelay;

    // SoftDropping

    /** The ticks until a held soft drop's next step, or {@link SoftDropping#NO_STEP}. */
    int softDropTimer = SoftDropping.NO_STEP;

    /** How long soft drop has been held for this piece, for scoring. A step counts as a frame's worth of ticks. */
    int softDropTicks;

    // Shifting

    /** Whether right was pressed later than left. */
    boolean rightIsNewer;

    /** The ticks that the acting direction has charged, up to DAS. */
    int dasCharge;

    /** The charge that the older direction had when the newer one was pressed. */
    int olderDasCharge;

    /** The ticks until DAS charges again, between pieces. */
    int dasFrozenTicks;

    // Reducer

    /** The buttons that are down, as {@link Buttons} bits. */
    byte buttonsDown;

    /** The buttons pressed since the last frame, in rules that read buttons once a frame. */
    byte unreadPresses;

    /** The taps and slides that wait to be read, one in each frame. */
    Fifo<Input> queuedTaps = Fifo.empty();

    /** The pieces that have locked by themselves since the last press, tap, slide or placement. */
    short idleLocks;

    /**
     * What this step did: nothing, one {@link Event}, or a list of them. Most steps do one thing, and so allocate no list.
     * Events are neither copied nor compared.
     */
    private Object events = NO_EVENTS;

    MutableState(CompiledRules compiled) {
        Setup setup = compiled.setup;
        this.compiled = compiled;
        Tally tally = Tally.start(setup.level(), setup.fixedLevel())
                .withCombo(setup.start().combo())
                .withBackToBack(setup.start().backToBack());
        position = Position.of(compiled.rules, setup.board(), tally);
        queue = PieceQueue.of(setup);
        piece = position.entry(queue.current().piece());
        gravity = compiled.gravity(setup.level(), 0);
        inOpeningDelay = compiled.rules.timing().opening() > 0;
    }

    MutableState(MutableState other) {
        compiled = other.compiled;
        position = other.position;
        queue = other.queue;
        garbage = other.garbage;
        ending = other.ending;

        time = other.time;
        checkpointsPassed = other.checkpointsPassed;
        active = other.active;
        piece = other.piece;
        spawnTimer = other.spawnTimer;
        bufferedIrsIhs = other.bufferedIrsIhs;
        gravity = other.gravity;
        gravityRemainder = other.gravityRemainder;
        lockTimer = other.lockTimer;
        lockResets = other.lockResets;
        lowestRow = other.lowestRow;
        inOpeningDelay = other.inOpeningDelay;
        softDropTimer = other.softDropTimer;
        softDropTicks = other.softDropTicks;
        rightIsNewer = other.rightIsNewer;
        dasCharge = other.dasCharge;
        olderDasCharge = other.olderDasCharge;
        dasFrozenTicks = other.dasFrozenTicks;
        buttonsDown = other.buttonsDown;
        unreadPresses = other.unreadPresses;
        queuedTaps = other.queuedTaps;
        idleLocks = other.idleLocks;
    }

    /** Returns everything but the setup that makes two states equal, with what is cheapest to compare first. */
    List<Object> identity() {
        return List.of(
                piece,
                time,
                active,
                spawnTimer,
                bufferedIrsIhs,
                gravityRemainder,
                lockTimer,
                lockResets,
                lowestRow,
                inOpeningDelay,
                softDropTimer,
                softDropTicks,
                rightIsNewer,
                dasCharge,
                olderDasCharge,
                dasFrozenTicks,
                buttonsDown,
                unreadPresses,
                idleLocks,
                checkpointsPassed,
                compiled.scripted,
                ending,
                gravity,
                compiled.givenHandling,
                position.tally(),
                position.board(),
                queue,
                queuedTaps,
                garbage);
    }

    boolean isOver() {
        return ending.isPresent();
    }

    boolean isGrounded() {
        return !position.canMove(piece, 0, -1);
    }

    void end(Ending why) {
        ending = Optional.of(why);
        active = false;
        emit(new Event.Ended(time, why));
    }

    void emit(Event event) {
        if (events == NO_EVENTS) {
            events = event;
            return;
        }
        if (!(events instanceof ArrayList)) {
            List<Event> several = new ArrayList<>(4);
            several.add((Event) events);
            events = several;
        }
        eventList().add(event);
    }

    List<Event> events() {
        if (events == NO_EVENTS) {
            return List.of();
        }
        return events instanceof ArrayList ? Collections.unmodifiableList(eventList()) : List.of((Event) events);
    }

    @SuppressWarnings("unchecked") // Only this class sets the field.
    private List<Event> eventList() {
        return (ArrayList<Event>) events;
    }
}
