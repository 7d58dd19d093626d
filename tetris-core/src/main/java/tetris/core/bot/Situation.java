package tetris.core.bot;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import tetris.core.Dealt;
import tetris.core.GameState;
import tetris.core.Goal;
import tetris.core.Snapshot;
import tetris.core.rules.Speed;
import tetris.core.rules.Timing;
import tetris.core.search.MoveGenerator;
import tetris.core.search.Placement;
import tetris.core.search.Position;

/** What a human would see of a game with a piece in play: never the seed, nor a piece beyond the previews. */
public final class Situation {
    private final GameState state;
    private final Placement active;

    /** Under a {@link Pilot}, the placements that keys can reach in time. It is empty where time does not matter. */
    private final List<Placement> reachableInTime;

    Situation(GameState state, List<Placement> reachableInTime) {
        this.state = state;
        this.active = state.active().orElseThrow(() -> new IllegalArgumentException("state: no piece is in play"));
        this.reachableInTime = reachableInTime;
    }

    /**
     * Returns what there is to see of a game.
     *
     * @throws IllegalArgumentException if no piece is in play
     */
    public static Situation of(GameState state) {
        return new Situation(state, List.of());
    }

    /** Returns the rules, the stack and the totals. {@link Position#place} tries a placement out. */
    public Position position() {
        return state.position();
    }

    /** Returns the board, the pieces, the streaks and what the bag has left, as {@link GameState#snapshot()} does. */
    public Snapshot snapshot() {
        return state.snapshot();
    }

    /** Returns the piece in play, where it is now. */
    public Placement active() {
        return active;
    }

    /** Returns the held piece. */
    public Optional<Dealt> hold() {
        return state.hold();
    }

    /** Returns the coming pieces that the rules show, next first. */
    public List<Dealt> next() {
        return state.next();
    }

    /** Returns the rows of garbage that wait to rise. */
    public int incomingGarbage() {
        return state.incomingGarbage();
    }

    /** Returns what wins the game. */
    public Goal goal() {
        return state.setup().goal();
    }

    /** Returns the rows still to clear, if the goal counts rows. */
    public OptionalInt linesLeft() {
        return state.linesLeft();
    }

    /**
     * Returns every choice, of which there is at least one: where the piece in play can rest, and where the piece that
     * hold would bring in can, if that piece is visible. Each is listed once, in its {@linkplain Placement#canonical()
     * canonical form}. Under a {@link Pilot}, only those that it can reach in time are listed.
     */
    public List<Placement> placements() {
        if (isTimed()) {
            return reachableInTime;
        }
        MoveGenerator moves = MoveGenerator.withSpins(state.rules());
        List<Placement> all = new ArrayList<>(moves.placements(state.board(), active));
        activeAfterHold().ifPresent(other -> all.addAll(moves.placements(state.board(), other)));
        return all.isEmpty() ? List.of(position().dropped(active).canonical()) : all;
    }

    /** Draws the field, as {@link GameState#toString()} does. */
    @Override
    public String toString() {
        return state.toString();
    }

    /** Returns whether {@link #placements()} may lack some that the piece could reach if it did not fall. */
    boolean isTimed() {
        return !reachableInTime.isEmpty();
    }

    /** Returns how long the piece takes to fall a row, or infinity where time does not matter. */
    double framesPerRow() {
        Timing timing = state.rules().timing();
        Speed gravity = timing.gravityAt(state.level(), state.tick());
        return isTimed() && state.setup().gravity()
                ? (double) gravity.ticks() / gravity.rows() / timing.rate().frame()
                : Double.POSITIVE_INFINITY;
    }

    /** Returns where hold would spawn a piece, if that piece is visible and of another kind. */
    Optional<Placement> activeAfterHold() {
        return hold().isEmpty() && next().isEmpty()
                ? Optional.empty()
                : state.activeAfterHold().filter(other -> !other.piece().equals(active.piece()));
    }

    /** Asks a player, which may be anyone's code, for its placement. */
    Placement choiceOf(Player player) {
        return Optional.ofNullable(player.choose(this))
                .orElseThrow(() -> new IllegalArgumentException("placement: the player returned null"));
    }
}
