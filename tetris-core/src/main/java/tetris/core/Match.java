package tetris.core;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import tetris.core.rules.Ending;

/**
 * Two games with the same pieces and one clock, each sending its attacks to the other. It is an immutable value, and it
 * ends in the tick in which either game does.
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

    /**
     * One input that a side's game was given.
     *
     * @param input a player's input, a wait, or the opponent's garbage
     * @param state the game after it
     */
    public record Step(Input input, GameState state) {}

    private final SideLog left;
    private final SideLog right;

    /** Whether the match is over and its last tick has passed, so that no input counts any more. */
    private final boolean settled;

    private Match(SideLog left, SideLog right, boolean settled) {
        this.left = left;
        this.right = right;
        this.settled = settled;
    }

    /** Starts a match in which both sides have the same setup. */
    public static Match start(Setup setup) {
        GameState start = Tetris.start(setup);
        return of(start, start);
    }

    /**
     * Joins two games, new or under way. They may differ in handling, level, board and goal. If either is over, so is
     * the match, and no input changes it.
     *
     * @throws IllegalArgumentException unless their setups {@linkplain Setup#canPlayAgainst agree} and, while both are
     *     in play, they are at the same tick
     */
    public static Match of(GameState left, GameState right) {
        boolean over = left.isOver() || right.isOver();
        if (!left.setup().canPlayAgainst(right.setup()) || (!over && left.tick() != right.tick())) {
            throw new IllegalArgumentException("match: both games need the same rules, seed, queue, bag and tick");
        }
        return new Match(new SideLog(left), new SideLog(right), over);
    }

    /**
     * Returns who has won a match whose games have these endings. This is the only rule for it: reaching the goal beats
     * still playing, which beats any loss. Two wins or two losses are a draw, and then there is no winner.
     */
    public static Optional<Side> winner(Optional<Ending> left, Optional<Ending> right) {
        int lead = standing(left) - standing(right);
        return lead == 0 ? Optional.empty() : Optional.of(lead > 0 ? Side.LEFT : Side.RIGHT);
    }

    /** Returns who reached their goal first or outlasted the other: nobody during play, or after a draw. */
    public Optional<Side> winner() {
        return winner(left.state.ending(), right.state.ending());
    }

    /**
     * Returns the match after one side's input. {@link Input.Ticks} pass for both, and waiting a and then b is the same
     * as waiting a + b. An attack is queued on the other side at the tick that it is sent.
     *
     * <p>Inputs of one tick are played in the order that they are given. When one side's game ends, the other side's
     * inputs still count until the next wait, so finishing in the same tick is a draw whichever side is given first.
     *
     * @throws IllegalArgumentException for a {@linkplain Input#place placement} that the piece cannot reach
     */
    public Match step(Side side, Input input) {
        Match next = new Match(new SideLog(left.state), new SideLog(right.state), settled);
        long end = tick();
        if (input instanceof Input.Ticks ticks) {
            end += Math.min(ticks.count(), GameState.LAST_TICK - end);
            next.waitUntil(end);
        } else if (!settled && !state(side).isOver()) {
            next.deliver(next.log(side.other()), next.log(side).feed(input));
        }
        // A new match is made last, so that its final fields publish the finished logs to other threads.
        return new Match(next.left, next.right, settled || next.tick() < end);
    }

    /** Returns the match after 0 or more ticks have passed for both sides. */
    public Match after(long ticks) {
        return step(Side.LEFT, Input.ticks(ticks));
    }

    /**
     * Returns one side's game. To learn what the last step did to it, read {@link #events}, and not the state's own.
     */
    public GameState state(Side side) {
        return log(side).state;
    }

    /** Returns each input that the last step gave to one side's game, with the state after it. */
    public List<Step> steps(Side side) {
        return Collections.unmodifiableList(log(side).steps);
    }

    /** Returns the inputs that the last step gave to one side's game, garbage included and with waits merged. */
    public List<Input> inputs(Side side) {
        InputLog log = InputLog.EMPTY;
        for (Step step : log(side).steps) {
            log = log.plus(step.input);
        }
        return log.toList();
    }

    /** Returns what the last step did to one side's game, in order. */
    public List<Event> events(Side side) {
        List<Event> events = new ArrayList<>();
        log(side).steps.forEach(step -> events.addAll(step.state.events()));
        return Collections.unmodifiableList(events);
    }

    /** Returns the time of both games, in ticks. */
    public long tick() {
        return Math.max(left.state.tick(), right.state.tick());
    }

    /** Returns the {@link #tick()} at which something next happens by itself on either side. */
    public OptionalLong nextDeadline() {
        long due = Math.min(
                left.state.nextDeadline().orElse(CompiledRules.NEVER),
                right.state.nextDeadline().orElse(CompiledRules.NEVER));
        return isOver() || due == CompiledRules.NEVER ? OptionalLong.empty() : OptionalLong.of(due);
    }

    /** Returns whether either game has ended. */
    public boolean isOver() {
        return left.state.isOver() || right.state.isOver();
    }

    /** Two matches are equal if their games are. */
    @Override
    public boolean equals(Object other) {
        return other instanceof Match match
                && left.state.equals(match.left.state)
                && right.state.equals(match.right.state);
    }

    @Override
    public int hashCode() {
        return 31 * left.state.hashCode() + right.state.hashCode();
    }

    /** Draws both games, the left one first. */
    @Override
    public String toString() {
        return left.state + "\n\n" + right.state;
    }

    private SideLog log(Side side) {
        return switch (side) {
            case LEFT -> left;
            case RIGHT -> right;
        };
    }

    private void waitUntil(long end) {
        while (tick() < end && !isOver()) {
            Input span = Input.ticks(Math.min(end, nextDeadline().orElse(end)) - tick());
            // Both sides finish the tick before either attack lands, so neither is favoured.
            List<Input> fromLeft = left.feed(span);
            List<Input> fromRight = right.feed(span);
            deliver(right, fromLeft);
            deliver(left, fromRight);
        }
    }

    private void deliver(SideLog target, List<Input> attacks) {
        if (!isOver()) {
            attacks.forEach(target::feed);
        }
    }

    private static int standing(Optional<Ending> ending) {
        return ending.map(why -> why == Ending.WON ? 1 : -1).orElse(0);
    }

    /** One side during a step. Nothing changes it once the step has returned. */
    private static final class SideLog {
        final List<Step> steps = new ArrayList<>();
        GameState state;

        SideLog(GameState state) {
            this.state = state;
        }

        /** Steps the game, and returns the attacks that it sent, as inputs for the other. */
        List<Input> feed(Input input) {
            state = Tetris.step(state, input);
            steps.add(new Step(input, state));
            List<Input> sent = new ArrayList<>();
            for (Event event : state.events()) {
                if (event instanceof Event.Attacked attack && attack.sent() > 0) {
                    sent.add(Input.garbage(attack.sent()));
                }
            }
            return sent;
        }
    }
}
