package tetris.core;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import tetris.core.board.Block;
import tetris.core.board.Board;
import tetris.core.board.Cell;
import tetris.core.rules.Button;
import tetris.core.rules.Ending;
import tetris.core.rules.Rules;
import tetris.core.search.Placement;
import tetris.core.search.Position;
import tetris.core.search.SearchNode;

/**
 * One moment of a game: an immutable value that is safe to share between threads. To undo, keep an old one. Two states
 * are equal if everything but their {@link #events()} is.
 */
public final class GameState {
    /** Game time stops here, thousands of years in, so that it can always be given in milliseconds. */
    public static final long LAST_TICK = 1L << 52;

    // The field is final, so other threads see all that the step wrote to it.
    final MutableState game;

    GameState(MutableState game) {
        this.game = game;
    }

    /** Returns what the game was started with. */
    public Setup setup() {
        return game.compiled.setup;
    }

    /** Returns the setup's handling, or the latest that {@link Input#handling} gave, even if the rules ignore it. */
    public Handling handling() {
        return game.compiled.givenHandling;
    }

    /** Returns what is played. */
    public Rules rules() {
        return game.compiled.rules;
    }

    /** Returns the board and the totals, for searching from. */
    public Position position() {
        return game.position.at(game.time);
    }

    /**
     * Returns the position with the pieces that a player can see, for a search through them. The piece in play counts
     * as not yet moved. Between pieces, the first preview is the current piece.
     */
    public SearchNode searchNode() {
        return Visible.searchNode(this);
    }

    /**
     * Returns what a player can see of the game, as a position that another game can start from. It has no piece
     * beyond the previews and no hole of the waiting garbage. Its bag is what a player who counts pieces would know.
     * The piece in play counts as not yet moved, and between pieces the first preview takes its place.
     */
    public Snapshot snapshot() {
        return Visible.snapshot(this);
    }

    /**
     * Returns this state with all that a player cannot see drawn again from a seed, so that a rollout cannot cheat. That
     * is the pieces beyond the previews, even those of the setup's queue, and the holes of garbage that has not risen.
     * What is shown stays, and so does what the bag has left.
     *
     * <p>The new state's setup has that seed, and no longer tells how the game began, so it cannot be replayed.
     */
    public GameState reseeded(long seed) {
        return new GameState(Visible.reseeded(game, seed));
    }

    /** Returns the stack, without the piece in play. Rows leave it at the lock, even where clearing takes time. */
    public Board board() {
        return game.position.board();
    }

    /** Returns the piece in play. There is none between pieces, or once the game is over. */
    public Optional<Placement> active() {
        return game.active ? Optional.of(game.piece) : Optional.empty();
    }

    /** Returns the block that the piece in play, or else the last one, is made of. */
    public Block activeBlock() {
        return game.queue.current().block();
    }

    /**
     * Returns where the piece in play would land, in its {@linkplain Placement#canonical() canonical form}, if the
     * rules show that at this level.
     */
    public Optional<Placement> ghost() {
        return level() < rules().controls().ghostBelow()
                ? active().map(piece -> game.position.dropped(piece).canonical())
                : Optional.empty();
    }

    /** Returns the piece in hold, if there is one. */
    public Optional<Dealt> hold() {
        return game.queue.hold();
    }

    /** Returns whether {@link Button#HOLD} would act now. */
    public boolean canHold() {
        return Spawning.canHold(game);
    }

    /** Returns what {@link #active()} would be after a hold, if hold would act now and its piece has room to spawn. */
    public Optional<Placement> activeAfterHold() {
        if (!canHold()) {
            return Optional.empty();
        }
        MutableState swapped = new MutableState(game);
        Spawning.hold(swapped, 0);
        return new GameState(swapped).active();
    }

    /** Returns the next pieces that the rules show as previews, in order. */
    public List<Dealt> next() {
        return Collections.unmodifiableList(
                game.queue.coming().subList(0, rules().deal().previews()));
    }

    /** Returns whether a button has been pressed and not released. */
    public boolean isHeld(Button button) {
        return Buttons.any(game.buttonsDown, Buttons.bit(button));
    }

    /** Returns the points so far, from 0 to the rules' cap. */
    public long score() {
        return game.position.tally().score();
    }

    /** Returns the rows cleared. */
    public long lines() {
        return game.position.tally().lines();
    }

    /** Returns the level, which never falls below the start level. */
    public int level() {
        return game.position.tally().level();
    }

    /** Returns the pieces locked. */
    public long pieces() {
        return game.position.tally().pieces();
    }

    /** Returns the grade, if the rules have grades. */
    public Optional<String> grade() {
        return rules().scoring().grades().map(grades -> grades.of(score(), game.checkpointsPassed));
    }

    /** Returns the rows still to clear, if the goal is {@link Goal.Lines} or {@link Goal.Dig}. */
    public OptionalInt linesLeft() {
        if (setup().goal() instanceof Goal.Lines goal) {
            return OptionalInt.of((int) Math.max(0, goal.count() - lines()));
        }
        return setup().goal() instanceof Goal.Dig goal
                ? OptionalInt.of(goal.count() - game.garbage.dug())
                : OptionalInt.empty();
    }

    /** Returns the rows of garbage that wait to rise, or {@link Integer#MAX_VALUE} if there are more than that. */
    public int incomingGarbage() {
        return (int) Math.min(game.garbage.rows(), Integer.MAX_VALUE);
    }

    /**
     * Returns the game time in {@linkplain tetris.core.rules.TickRate ticks}, from 0 at the start. It stops when the
     * game ends.
     */
    public long tick() {
        return game.time;
    }

    /** Returns {@link #tick()} as a duration. */
    public Duration time() {
        return rules().timing().rate().duration(game.time);
    }

    /**
     * Returns the {@link #tick()} at which something next happens by itself. Until then a frontend can sleep. There is
     * none once the game is over, or if it waits for the player alone.
     */
    public OptionalLong nextDeadline() {
        long ticks = isOver() ? CompiledRules.NEVER : Reducer.untilDeadline(game);
        return ticks <= LAST_TICK - game.time ? OptionalLong.of(game.time + ticks) : OptionalLong.empty();
    }

    /** Returns whether the game has ended, in a win or a loss. */
    public boolean isOver() {
        return game.isOver();
    }

    /** Returns why the game ended, if it has. */
    public Optional<Ending> ending() {
        return game.ending;
    }

    /** Returns what the step that made this state did, in order. */
    public List<Event> events() {
        return game.events();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof GameState state
                && game.identity().equals(state.game.identity())
                && setup().equals(state.setup());
    }

    @Override
    public int hashCode() {
        return game.identity().hashCode();
    }

    /** Draws the field, with the piece in play in lower case, above the totals. It is for people to read. */
    @Override
    public String toString() {
        List<Cell> falling = active().map(Placement::cells).orElse(List.of());
        StringBuilder text = new StringBuilder();
        board().textRows(
                        rules().field().height(),
                        falling,
                        Character.toLowerCase(activeBlock().letter()))
                .forEach(row -> text.append(row).append('\n'));
        text.append("score " + score() + "  lines " + lines() + "  level " + level() + "  pieces " + pieces());
        grade().ifPresent(grade -> text.append("  grade " + grade));
        hold().ifPresent(dealt -> text.append("  hold " + dealt.piece()));
        text.append(next().isEmpty() ? "" : "  next ");
        next().forEach(coming -> text.append(coming.piece()));
        ending().ifPresent(ending -> text.append(ending == Ending.WON ? "  won" : "  game over"));
        return text.toString();
    }
}
