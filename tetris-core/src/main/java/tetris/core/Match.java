package tetris.core;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import tetris.core.rules.Ending;

/**
 * Two games with the same pieces and one clock, each sending its attacks to the other. It is an immutable value, and it
 * ends as soon as either game does.
 *
 * <p>Each game stays an ordinary one: its setup and the {@link #inputs} of every step, in order, reproduce it alone.
 */
public final class Match {
    /** One of the two players. */
    public enum Side {
        /** The first. */
        LEFT,
        /** The second. */
        RIGHT;

        /** Returns the opponent. */
        public Side other() {
            return this == LEFT ? RIGHT : LEFT;
        }
    }

    private final Seat left;
    private final Seat right;

    private Match(Seat left, Seat right) {
        this.left = left;
        this.right = right;
    }

    /** Starts a match in which both sides have the same setup. */
    public static Match start(Setup setup) {
        GameState start = Tetris.start(setup);
        return of(start, start);
    }

    /**
     * Joins two games, new or under way. They may differ in handling, level, board and goal.
     *
     * @throws IllegalArgumentException unless they have the same rules, seed, queue and tick
     */
    public static Match of(GameState left, GameState right) {
        Setup one = left.setup();
        Setup other = right.setup();
        if (!one.rules().equals(other.rules())
                || one.seed() != other.seed()
                || !one.queue().equals(other.queue())
                || left.tick() != right.tick()) {
            throw new IllegalArgumentException("match: both games need the same rules, seed, queue and tick");
        }
        return new Match(new Seat(left), new Seat(right));
    }

    /**
     * Returns the match after one side's input. {@link Input.Ticks} pass for both, and waiting a and then b is the same
     * as waiting a + b. An attack is queued on the other side at the tick that it is sent.
     *
     * @throws IllegalArgumentException for a {@linkplain Input#place placement} that the piece cannot reach
     */
    public Match step(Side side, Input input) {
        Match next = new Match(new Seat(left.game), new Seat(right.game));
        if (input instanceof Input.Ticks ticks) {
            next.pass(Math.min(ticks.count(), GameState.LAST_TICK - tick()));
        } else if (!isOver()) {
            next.deliver(next.seat(side.other()), next.seat(side).feed(input));
        }
        return next;
    }

    /** Returns the match after 0 or more ticks have passed for both sides. */
    public Match after(long ticks) {
        return step(Side.LEFT, Input.ticks(ticks));
    }

    /** Returns one side's game as it stands. Read what the last step did from {@link #events}, since it may have taken several. */
    public GameState state(Side side) {
        return seat(side).game;
    }

    /** Returns all that the step which made this match fed to one side's game, time and garbage included. */
    public List<Input> inputs(Side side) {
        return Collections.unmodifiableList(seat(side).inputs);
    }

    /** Returns what the step that made this match did to one side's game, in order. */
    public List<Event> events(Side side) {
        return Collections.unmodifiableList(seat(side).events);
    }

    /** Returns the time of both games, in ticks. */
    public long tick() {
        return left.game.tick();
    }

    /** Returns the {@link #tick()} at which something next happens by itself on either side. */
    public OptionalLong nextDeadline() {
        long due = Math.min(
                left.game.nextDeadline().orElse(Terms.NEVER),
                right.game.nextDeadline().orElse(Terms.NEVER));
        return isOver() || due == Terms.NEVER ? OptionalLong.empty() : OptionalLong.of(due);
    }

    /** Returns whether either game has ended. */
    public boolean isOver() {
        return left.game.isOver() || right.game.isOver();
    }

    /** Returns who reached their goal first or outlasted the other: nobody during play, or after a draw. */
    public Optional<Side> winner() {
        int lead = left.standing() - right.standing();
        return lead == 0 ? Optional.empty() : Optional.of(lead > 0 ? Side.LEFT : Side.RIGHT);
    }

    /** Two matches are equal if their games are. */
    @Override
    public boolean equals(Object other) {
        return other instanceof Match match && left.game.equals(match.left.game) && right.game.equals(match.right.game);
    }

    @Override
    public int hashCode() {
        return 31 * left.game.hashCode() + right.game.hashCode();
    }

    /** Draws both games, the left one first. */
    @Override
    public String toString() {
        return left.game + "\n\n" + right.game;
    }

    private Seat seat(Side side) {
        return switch (side) {
            case LEFT -> left;
            case RIGHT -> right;
        };
    }

    private void pass(long ticks) {
        long end = tick() + ticks;
        while (tick() < end && !isOver()) {
            Input span = Input.ticks(Math.min(end, nextDeadline().orElse(end)) - tick());
            // Both sides finish the tick before either attack lands, so neither is favoured.
            int fromLeft = left.feed(span);
            int fromRight = right.feed(span);
            deliver(right, fromLeft);
            deliver(left, fromRight);
        }
    }

    private void deliver(Seat target, int rows) {
        if (rows > 0 && !isOver()) {
            target.feed(Input.garbage(rows));
        }
    }

    /** One side during a step. Nothing changes it once the step has returned. */
    private static final class Seat {
        final List<Input> inputs = new ArrayList<>();
        final List<Event> events = new ArrayList<>();
        GameState game;

        Seat(GameState game) {
            this.game = game;
        }

        /** Steps the game, and returns the rows that it sent. */
        int feed(Input input) {
            game = Tetris.step(game, input);
            int last = inputs.size() - 1;
            if (input instanceof Input.Ticks more && last >= 0 && inputs.get(last) instanceof Input.Ticks earlier) {
                inputs.set(last, Input.ticks(earlier.count() + more.count()));
            } else {
                inputs.add(input);
            }
            int sent = 0;
            for (Event event : game.events()) {
                events.add(event);
                sent += event instanceof Event.Attacked attack ? attack.sent() : 0;
            }
            return sent;
        }

        /** Returns 1 for a game that is won, -1 for one that is lost, and 0 for one in play. */
        int standing() {
            return game.ending().map(why -> why == Ending.WON ? 1 : -1).orElse(0);
        }
    }
}
