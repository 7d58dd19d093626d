package tetris.core;

import java.util.List;
import java.util.Optional;
import tetris.core.board.Board;
import tetris.core.board.Cell;
import tetris.core.rules.Button;
import tetris.core.rules.Spin;
import tetris.core.search.Lock;
import tetris.core.search.Move;
import tetris.core.search.PathFinder;
import tetris.core.search.Placement;

/**
 * Counts the presses that a player wastes: an immutable object that follows a game step by step.
 *
 * <p>A shift, DAS or a {@linkplain Input#slide slide} to the wall, and a 90° rotation each cost one press, and a 180°
 * rotation two. Drops are free, and hold starts the count again. A piece's faults are its presses beyond the
 * {@linkplain PathFinder#finesse fewest}. A piece is judged whenever a straight drop would have reached its place, so
 * tucks and spins are not.
 *
 * <p>Many terminals report a held key as a run of {@linkplain Input#tap taps}. So taps of one direction that take the
 * piece as far as it goes cost one press in all. A frontend that can detect releases sends {@linkplain Input#press
 * presses}, and each of those counts.
 */
public final class Finesse {
    /**
     * How one piece was played.
     *
     * @param placement where it locked
     * @param presses what it cost
     * @param shortest the fewest presses that put it there
     */
    public record Verdict(Placement placement, int presses, List<Move> shortest) {
        /** Copies the list. */
        public Verdict {
            shortest = List.copyOf(shortest);
        }

        /** Returns the presses that were wasted. */
        public int faults() {
            return Math.max(0, presses - shortest.size());
        }
    }

    /**
     * What the piece in play has cost so far.
     *
     * @param presses the presses so far, without {@code repeats}
     * @param direction -1 or 1 if the latest presses are a run of taps in that direction, and otherwise 0
     * @param repeats the taps of that run after its first, which cost nothing if the run reaches the wall
     */
    private record Count(int presses, int direction, int repeats) {
        static final Count NONE = new Count(0, 0, 0);

        Count press(int cost, int tapDirection) {
            return tapDirection != 0 && tapDirection == direction
                    ? new Count(presses, direction, repeats + 1)
                    : new Count(presses + repeats + cost, tapDirection, 0);
        }
    }

    private final GameState state;
    private final Count count;
    private final long faults;
    private final Optional<Verdict> last;

    private Finesse(GameState state, Count count, long faults, Optional<Verdict> last) {
        this.state = state;
        this.count = count;
        this.faults = faults;
        this.last = last;
    }

    /** Starts counting at a state, with no faults. */
    public static Finesse of(GameState start) {
        return new Finesse(start, Count.NONE, 0, Optional.empty());
    }

    /** Returns the count after the game's next step, given its input and the state that it made. */
    public Finesse after(Input input, GameState next) {
        Count piece = counted(input);
        Placement spawn = state.game.queue.current().entry(state.rules());
        long total = faults;
        Optional<Verdict> verdict = last;
        for (Event event : next.game.events()) {
            if (event instanceof Event.Entered entered) {
                spawn = entered.placement();
            } else if (event instanceof Event.Held) {
                piece = Count.NONE;
            } else if (event instanceof Event.Locked locked) {
                verdict = judge(spawn, locked.lock(), piece);
                total += verdict.map(Verdict::faults).orElse(0);
                piece = Count.NONE;
            }
        }
        if (piece.repeats > 0 && !(next.game.active && next.position().canMove(next.game.piece, piece.direction, 0))) {
            piece = new Count(piece.presses, piece.direction, 0);
        }
        return new Finesse(next, piece, total, verdict);
    }

    /** Returns the presses wasted so far. */
    public long faults() {
        return faults;
    }

    /** Returns the verdict on the piece that locked last, if it was judged. */
    public Optional<Verdict> last() {
        return last;
    }

    private Count counted(Input input) {
        if (input instanceof Input.Tap tap && cost(tap.button()) > 0) {
            return count.press(cost(tap.button()), direction(tap.button()));
        } else if (input instanceof Input.Press press && cost(press.button()) > 0 && !state.isHeld(press.button())) {
            return count.press(cost(press.button()), 0);
        } else if (input instanceof Input.Slide slide
                && Buttons.any(Buttons.bit(slide.button()), state.game.compiled.slides & Buttons.SHIFTS)) {
            return count.press(1, 0);
        }
        return count;
    }

    private int cost(Button button) {
        return state.rules().controls().has(button) ? Math.abs(direction(button) + button.quarterTurns()) : 0;
    }

    private static int direction(Button button) {
        return button == Button.LEFT ? -1 : button == Button.RIGHT ? 1 : 0;
    }

    private static Optional<Verdict> judge(Placement spawn, Lock lock, Count count) {
        Placement piece = lock.placement();
        if (piece.spin() != Spin.NONE || isTucked(piece.cells(), lock.stamped())) {
            return Optional.empty();
        }
        // Taps that wait for their frames can reach the wall in the very step that locks the piece.
        boolean atWall =
                !Board.empty(lock.stamped().width()).fits(piece.shape(), piece.x() + count.direction, piece.y());
        int presses = count.presses + (atWall ? 0 : count.repeats);
        return PathFinder.finesse(lock.after(), spawn, piece).map(shortest -> new Verdict(piece, presses, shortest));
    }

    private static boolean isTucked(List<Cell> cells, Board stamped) {
        for (Cell cell : cells) {
            for (int y = cell.y() + 1; y < stamped.height(); y++) {
                if (stamped.isBlocked(cell.x(), y) && !cells.contains(new Cell(cell.x(), y))) {
                    return true;
                }
            }
        }
        return false;
    }
}
