package tetris.core;

import tetris.core.rules.Button;
import tetris.core.collect.Fifo;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import tetris.core.rules.Ending;
import tetris.core.search.Placement;
import tetris.core.search.Position;
import tetris.core.search.Tally;

/**
 * The inside of a {@link GameState}. A step changes a fresh copy, and nothing changes it once a state holds it. Every
 * step pays for that copy, so the fields are few and narrow.
 */
final class Game {
    private static final Event NO_EVENT = new Event.Shifted(0, 0);

    final Terms terms;
    Position position;
    Supply supply;
    Incoming incoming = Incoming.NONE;
    Optional<Ending> ending = Optional.empty();
    long time;
    byte checkpointsPassed;

    /** Whether {@link #piece} is in play. If not, it is the one that was last. */
    boolean active;

    Placement piece;
    Terms.Pull pull;

    /** Gravity that has built up and not yet made a row. */
    long carry;

    /** In play, the ticks that the piece has been grounded. Between pieces, the ticks until the next. */
    int timer;

    /** The shifts and turns that count against the lock delay's limit. */
    byte moves;

    /** The lowest row that the piece has reached. */
    short lowest;

    /** Whether the first piece is still ignoring gravity. */
    boolean opening;

    /** The ticks until a held soft drop's next step; negative if there is none to come. */
    int softWait = -1;

    /** How long soft drop has been held for this piece, in ticks; a step counts as a frame. */
    int pushed;

    /** The buttons that are down, as {@link Buttons} bits. */
    byte held;

    /** The buttons pressed since the last frame read them. */
    byte fresh;

    /** The turn and hold pressed since the last lock, for the piece to come. */
    byte early;

    /** The taps that wait for their frames, oldest first. */
    Fifo<Button> taps = Fifo.empty();

    /** Whether right was pressed later than left. */
    boolean rightIsNewer;

    /** The ticks that the acting direction has charged, up to DAS. */
    int charge;

    /** The charge that the other direction had when it was overridden. */
    int otherCharge;

    /** The ticks until directions charge again, between pieces. */
    int frozen;

    /** The pieces that time has locked since the last press, tap or placement. */
    short lockedAlone;

    /** What this step did first. Most steps do one thing, which then needs no list. No part of equality. */
    private Event firstEvent = NO_EVENT;

    /** All that this step did, once that is more than one thing. */
    private List<Event> allEvents = List.of();

    Game(Terms terms) {
        Setup setup = terms.setup;
        this.terms = terms;
        position = new Position(terms.rules, setup.board(), Tally.start(setup.level(), setup.fixedLevel()));
        supply = Supply.of(setup);
        piece = position.entry(supply.current().piece());
        pull = terms.pulls.at(setup.level());
        opening = terms.rules.timing().opening() > 0;
    }

    Game(Game other) {
        terms = other.terms;
        position = other.position;
        supply = other.supply;
        incoming = other.incoming;
        ending = other.ending;
        time = other.time;
        checkpointsPassed = other.checkpointsPassed;
        active = other.active;
        piece = other.piece;
        pull = other.pull;
        carry = other.carry;
        timer = other.timer;
        moves = other.moves;
        lowest = other.lowest;
        opening = other.opening;
        softWait = other.softWait;
        pushed = other.pushed;
        held = other.held;
        fresh = other.fresh;
        early = other.early;
        taps = other.taps;
        rightIsNewer = other.rightIsNewer;
        charge = other.charge;
        otherCharge = other.otherCharge;
        frozen = other.frozen;
        lockedAlone = other.lockedAlone;
    }

    /** Returns everything that makes two states equal, the cheapest to tell apart first. */
    List<Object> identity() {
        return List.of(
                piece,
                time,
                active,
                carry,
                timer,
                moves,
                lowest,
                opening,
                softWait,
                pushed,
                held,
                fresh,
                early,
                taps,
                rightIsNewer,
                charge,
                otherCharge,
                frozen,
                lockedAlone,
                checkpointsPassed,
                ending,
                pull,
                position.tally(),
                position.board(),
                supply,
                incoming);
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
        if (firstEvent == NO_EVENT) {
            firstEvent = event;
            return;
        }
        if (allEvents.isEmpty()) {
            allEvents = new ArrayList<>(4);
            allEvents.add(firstEvent);
        }
        allEvents.add(event);
    }

    List<Event> events() {
        return allEvents.isEmpty() && firstEvent != NO_EVENT
                ? List.of(firstEvent)
                : Collections.unmodifiableList(allEvents);
    }
}
