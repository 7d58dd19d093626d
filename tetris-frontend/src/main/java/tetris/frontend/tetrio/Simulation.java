package tetris.frontend.tetrio;

import java.util.List;
import java.util.Optional;
import tetris.core.Input;
import tetris.core.Setup;
import tetris.core.rules.Button;
import tetris.core.rules.Piece;
import tetris.core.rules.Rules;
import tetris.core.search.Lock;
import tetris.core.search.Position;

/**
 * Plays a game's keys with TETR.IO's timing, and writes each move that results into a {@link Script}. Kicks, spins and
 * scoring are our engine's own, through {@link Position}; only the clock is TETR.IO's.
 *
 * <p>Time passes in <em>runs</em>: up to each key's place in its frame, and then to the end of the frame. A run first
 * repeats shifts and then lets the piece fall. The arithmetic is in doubles, in TETR.IO's order, since a rounding
 * decides in which frame a piece moves.
 */
final class Simulation {
    /** For how many runs hard drop is ignored after a piece has locked by itself, if the player has asked for that. */
    private static final int SAFE_LOCK_RUNS = 7;

    private final TetrioFile.Game game;
    private final Rules rules;
    private final String queue;
    private final KeyHandling handling;
    private final FallSpeed fallSpeed;
    private final long recordedPieces;
    private final Script script = new Script();
    private final AutoShift autoShift;
    private final GarbageExchange garbage;

    private Position position;
    private int dealt;
    private Optional<Piece> hold = Optional.empty();
    private boolean holdUsed;
    private boolean over;

    private int frame;
    private double subframe;
    private boolean softDropping;
    private int safeLockRuns;

    private FallingPiece piece;
    private boolean shiftWasBlocked;

    private Simulation(TetrioFile.Game game, Options options, Setup setup, long recordedPieces) {
        this.game = game;
        this.recordedPieces = recordedPieces;
        rules = setup.rules();
        queue = setup.queue();
        handling = options.handling;
        fallSpeed = new FallSpeed(setup, handling);
        autoShift = new AutoShift(handling);
        garbage = new GarbageExchange(rules, options.seed, script);
        position = Position.of(rules, setup.board());
        piece = new FallingPiece(position, nextPiece());
    }

    /**
     * Returns the inputs that play a game.
     *
     * @param setup its queue must have three pieces more than the game records
     */
    static List<Input> inputs(TetrioFile.Game game, Options options, Setup setup, long recordedPieces) {
        return new Simulation(game, options, setup, recordedPieces).play();
    }

    private List<Input> play() {
        for (TetrioFile.Event event : game.events()) {
            if (event.frame() < frame || event.frame() > game.frames()) {
                throw new IllegalArgumentException("its events are out of order at frame " + event.frame());
            }
            runToFrame(event.frame());
            if (over) {
                break;
            } else if (event instanceof TetrioFile.Key key) {
                runToSubframe(key.subframe());
                key(key);
            } else if (event instanceof TetrioFile.Arrival arrival) {
                garbage.arrive(arrival);
            } else if (event instanceof TetrioFile.Confirmation confirmation) {
                garbage.confirm(confirmation);
            }
        }
        // The last frame is played too, since a piece that locks by itself in it can be what ends the game.
        runToFrame(game.frames() + 1);
        garbage.finish();
        return script.inputs();
    }

    private void runToFrame(int target) {
        int ticks = rules.timing().rate().frame();
        while (frame < target && !over) {
            // What happens in the rest of a frame is put in its last tick.
            script.advanceTo((frame + 1L) * ticks - 1);
            run(1 - subframe);
            frame++;
            subframe = 0;
            script.advanceTo((long) frame * ticks);
        }
    }

    private void runToSubframe(double target) {
        if (target > subframe && target <= 1) {
            int ticks = rules.timing().rate().frame();
            script.advanceTo((long) frame * ticks + Math.min(Math.round(target * ticks), ticks - 1));
            run(target - subframe);
            subframe = target;
        }
    }

    private void run(double frames) {
        repeatShifts(autoShift.repeats(frames, rules.field().width()));
        safeLockRuns = Math.max(0, safeLockRuns - 1);
        if (!fall(fallSpeed.rowsIn(frames, script.now(), softDropping)) && piece.runLockDelay(frames)) {
            safeLockRuns = handling.safeLock() ? SAFE_LOCK_RUNS : 0;
            dropAndLock(true);
        }
    }

    private void key(TetrioFile.Key key) {
        if (over) {
            return;
        }
        Button button = key.button();
        int direction = button == Button.LEFT ? -1 : button == Button.RIGHT ? 1 : 0;
        if (button == Button.SOFT_DROP) {
            softDropping = key.down();
            if (softDropping) {
                pressAndRelease(button);
            }
        } else if (direction != 0 && key.down()) {
            autoShift.press(direction, key.hoisted());
            pressAndRelease(button);
            if (shift()) {
                dropIfInstant();
            }
        } else if (direction != 0) {
            autoShift.release(direction);
        } else if (key.down()) {
            switch (button) {
                case HOLD -> hold();
                case HARD_DROP -> hardDrop();
                default -> rotate(button);
            }
        }
    }

    /**
     * Writes a key as a press that is released at once. Left down, our engine would repeat it. As a tap, finesse would
     * count a run of them as one held key.
     */
    private void pressAndRelease(Button button) {
        script.add(Input.press(button));
        script.add(Input.release(button));
    }

    private void repeatShifts(int repeats) {
        int columns = 0;
        for (int i = 0; i < repeats && shift(); i++) {
            columns += autoShift.direction();
            if (isInstantSoftDrop() && !piece.isGrounded()) {
                script.add(new Input.Drift(columns, 0, false));
                columns = 0;
            }
            dropIfInstant();
        }
        if (columns != 0) {
            script.add(new Input.Drift(columns, 0, false));
        }
    }

    private boolean shift() {
        shiftWasBlocked = !piece.shift(autoShift.direction());
        return !shiftWasBlocked;
    }

    private void rotate(Button button) {
        if (rules.controls().has(button)) {
            script.add(Input.tap(button));
            if (piece.rotate(button)) {
                cutDas();
            }
        }
    }

    /** TETR.IO applies the DAS cut delay only to a piece that was against something. */
    private void cutDas() {
        if (shiftWasBlocked) {
            autoShift.cut();
        }
    }

    private boolean isInstantSoftDrop() {
        return softDropping && fallSpeed.softDropIsInstant(script.now());
    }

    private void dropIfInstant() {
        if (isInstantSoftDrop()) {
            fall(rules.field().ceiling());
        }
    }

    /** Lets the piece fall, and returns whether it fell all the way. */
    private boolean fall(double rows) {
        int from = piece.placement().y();
        boolean allTheWay = piece.fall(rows);
        if (piece.placement().y() < from) {
            script.add(new Input.Drift(0, from - piece.placement().y(), softDropping));
        }
        return allTheWay;
    }

    private void hold() {
        script.add(Input.tap(Button.HOLD));
        if (!holdUsed) {
            holdUsed = true;
            Piece incoming = hold.orElseGet(this::nextPiece);
            hold = Optional.of(piece.placement().piece());
            spawn(incoming);
        }
    }

    private void hardDrop() {
        if (safeLockRuns == 0) {
            dropAndLock(game.alive());
        }
    }

    /**
     * Locks the piece. One that locks by itself is on the ground, so for the engine that is a hard drop too.
     *
     * @param mayBeTooLate whether the game may have stopped just before this, if it is in the last frame. The file does
     *     not say when in that frame it stopped, nor when the opponent's defeat stopped the winner
     */
    private void dropAndLock(boolean mayBeTooLate) {
        if (position.tally().pieces() >= recordedPieces) {
            if (frame < game.frames() || !mayBeTooLate) {
                throw new IllegalArgumentException(
                        "its keys place more than the " + recordedPieces + " pieces that it records");
            }
            over = true;
            return;
        }
        script.add(Input.tap(Button.HARD_DROP));
        Lock lock = position.at(script.now()).place(position.dropped(piece.placement()));
        Optional<Position> after = lock.ending().isPresent() ? Optional.empty() : garbage.afterLock(lock);
        over = after.isEmpty();
        if (!over) {
            position = after.get();
            holdUsed = false;
            spawn(nextPiece());
        }
    }

    private Piece nextPiece() {
        return rules.piece(queue.charAt(dealt++));
    }

    private void spawn(Piece kind) {
        cutDas();
        shiftWasBlocked = false;
        piece = new FallingPiece(position, kind);
        over = !position.fits(piece.placement());
        if (!over) {
            dropIfInstant();
        }
    }
}
