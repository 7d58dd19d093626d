package tetris.frontend.tetrio;

import java.util.List;
import java.util.Optional;
import tetris.core.Input;
import tetris.core.Setup;
import tetris.core.rules.Button;
import tetris.core.rules.Piece;
import tetris.core.rules.Rules;
import tetris.core.rules.Speed;
import tetris.core.rules.Timing;
import tetris.core.search.Lock;
import tetris.core.search.Placement;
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
    private static final int LOCK_FRAMES = 30;
    private static final int LOCK_MOVES = 15;
    private static final int SAFE_LOCK_RUNS = 7;

    /** A new piece is this far above the bottom of its row, and a kicked one {@link #HEIGHT_AFTER_KICK}. */
    private static final double HEIGHT_AT_SPAWN = 0.04;

    private static final double HEIGHT_AFTER_KICK = 0.9;

    /** Heights are rounded to millionths of a row. */
    private static final double PRECISION = 1e6;

    /** The rows a frame of an instant soft drop. */
    private static final double INSTANT_SPEED = 400;

    /** Soft drop multiplies at least this many rows, in each run. */
    private static final double MIN_SOFT_FALL = 0.05;

    /** A recording can go on for a moment after its last piece has been counted. */
    private static final int TRAILING_FRAMES = 60;

    private final TetrioFile.Game game;
    private final Rules rules;
    private final String queue;
    private final KeyHandling handling;
    private final double startGravity;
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

    private Placement piece;

    /** The piece's y, with the part of a row that it has yet to fall. */
    private double height;

    private int lowestRow;
    private int moves;
    private double lockFrames;
    private boolean shiftWasBlocked;

    private Simulation(TetrioFile.Game game, Options options, Setup setup, long recordedPieces) {
        this.game = game;
        this.recordedPieces = recordedPieces;
        rules = setup.rules();
        queue = setup.queue();
        handling = options.handling;
        Speed speed = rules.timing().gravity().at(setup.level());
        startGravity = (double) (speed.rows() * rules.timing().rate().frame()) / speed.ticks();
        autoShift = new AutoShift(handling);
        garbage = new GarbageExchange(rules, options.seed, script);
        position = Position.of(rules, setup.board());
        piece = position.entry(nextPiece());
        spawn(piece.piece());
    }

    /**
     * Returns the inputs that play a game.
     *
     * @param setup its queue must be longer than the recorded pieces by three or more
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
        if (!fall(fallIn(frames))) {
            lockFrames += frames;
            if (lockFrames > LOCK_FRAMES || moves >= LOCK_MOVES) {
                safeLockRuns = handling.safeLock() ? SAFE_LOCK_RUNS : 0;
                dropAndLock();
            }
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
                sinkIfInstant();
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

    /** The engine must not repeat a held key, and finesse takes a run of taps for a terminal's key repeat. */
    private void pressAndRelease(Button button) {
        script.add(Input.press(button));
        script.add(Input.release(button));
    }

    private void repeatShifts(int repeats) {
        int from = piece.x();
        for (int i = 0; i < repeats && shift(); i++) {
            if (isInstantSoftDrop() && position.canMove(piece, 0, -1)) {
                script.add(new Input.Drift(piece.x() - from, 0, false));
                from = piece.x();
            }
            sinkIfInstant();
        }
        if (piece.x() != from) {
            script.add(new Input.Drift(piece.x() - from, 0, false));
        }
    }

    private boolean shift() {
        shiftWasBlocked = !position.canMove(piece, autoShift.direction(), 0);
        if (!shiftWasBlocked) {
            piece = piece.moved(autoShift.direction(), 0);
            countMove();
        }
        return !shiftWasBlocked;
    }

    private void rotate(Button button) {
        if (!rules.controls().has(button)) {
            return;
        }
        script.add(Input.tap(button));
        position.turned(piece, button).ifPresent(turned -> {
            if (turned.x() != piece.x() || turned.y() != piece.y()) {
                height = turned.y() + HEIGHT_AFTER_KICK;
            }
            piece = turned;
            countMove();
            cutDas();
        });
    }

    private void countMove() {
        if (++moves < LOCK_MOVES) {
            lockFrames = 0;
        }
    }

    private void cutDas() {
        if (shiftWasBlocked) {
            autoShift.cut();
        }
    }

    /** Returns the rows that the piece falls in a run. */
    private double fallIn(double frames) {
        double rows = gravity() * frames;
        if (!softDropping) {
            return rows;
        }
        return handling.sdf() == KeyHandling.INSTANT_SDF
                ? INSTANT_SPEED * frames
                : Math.max(rows * handling.sdf(), MIN_SOFT_FALL * handling.sdf());
    }

    /** Returns the rows a frame. Unlike our engine's, TETR.IO's gravity grows while a piece is in play. */
    private double gravity() {
        Timing timing = rules.timing();
        return startGravity + timing.growth().after(timing.growth().frames(script.now(), timing.rate()), timing.rate());
    }

    private boolean isInstantSoftDrop() {
        return softDropping
                && handling.preferSoftDrop()
                && (handling.sdf() == KeyHandling.INSTANT_SDF
                        || gravity() * handling.sdf() > rules.field().height());
    }

    private void sinkIfInstant() {
        if (isInstantSoftDrop()) {
            fall(rules.field().ceiling());
        }
    }

    /** Lets the piece fall, at most a row at a time, and returns whether it fell all the way. */
    private boolean fall(double rows) {
        int from = piece.y();
        double left = rows;
        while (left > 0 && step(Math.min(1, left))) {
            left -= Math.min(1, left);
        }
        if (piece.y() < from) {
            script.add(new Input.Drift(0, from - piece.y(), softDropping));
        }
        return left <= 0;
    }

    private boolean step(double rows) {
        double lower = Math.round(PRECISION * (height - rows)) / PRECISION;
        // A height is never whole, so that it is clear which row it is in.
        lower -= lower % 1 == 0 ? 1 / PRECISION : 0;
        int row = (int) Math.floor(lower);
        if (!position.canMove(piece, 0, -1) || !position.canMove(piece, 0, row - piece.y())) {
            return false;
        }
        height = lower;
        piece = piece.moved(0, row - piece.y());
        if (row < lowestRow) {
            lowestRow = row;
            moves = 0;
        }
        return true;
    }

    private void hold() {
        script.add(Input.tap(Button.HOLD));
        if (!holdUsed) {
            holdUsed = true;
            Piece incoming = hold.orElseGet(this::nextPiece);
            hold = Optional.of(piece.piece());
            spawn(incoming);
        }
    }

    private void hardDrop() {
        if (safeLockRuns == 0) {
            dropAndLock();
        }
    }

    /** A piece that locks by itself is on the ground, so for the engine that is a hard drop too. */
    private void dropAndLock() {
        if (position.tally().pieces() >= recordedPieces) {
            if (frame < game.frames() - TRAILING_FRAMES) {
                throw new IllegalArgumentException(
                        "its keys place more than the " + recordedPieces + " pieces that it records");
            }
            over = true;
            return;
        }
        script.add(Input.tap(Button.HARD_DROP));
        Lock lock = position.at(script.now()).place(position.dropped(piece));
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
        piece = position.entry(kind);
        height = piece.y() + HEIGHT_AT_SPAWN;
        lowestRow = piece.y();
        moves = 0;
        lockFrames = 0;
        over = !position.fits(piece);
        if (!over) {
            sinkIfInstant();
        }
    }
}
