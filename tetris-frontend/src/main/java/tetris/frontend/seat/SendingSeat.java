package tetris.frontend.seat;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import tetris.core.Event;
import tetris.core.GameState;
import tetris.core.Input;
import tetris.core.InputLog;
import tetris.frontend.session.Seat;
import tetris.frontend.session.TrackedGame;

/**
 * The local side of a round over a network. It plays a person's or a bot's inputs at once, adds the garbage that
 * arrives, and notes all of them, with the waits between, for the other machine.
 */
final class SendingSeat implements Seat {
    private final Seat player;

    /** Inputs that come before the player's own. */
    private final Deque<Input> added = new ArrayDeque<>();

    /** This side's attacks that the other side has not yet taken, oldest first. */
    private final Queue<Event.Attacked> attacks = new ArrayDeque<>();

    private InputLog unsent = InputLog.EMPTY;
    private long tick;
    private boolean over;
    private boolean hasNews;

    SendingSeat(Seat player) {
        this.player = player;
    }

    /** Plays an input that is not the player's, as soon as it can. */
    void add(Input input) {
        added.add(input);
    }

    Queue<Event.Attacked> attacks() {
        return attacks;
    }

    /** Returns the latest tick that this side has reached. */
    long tick() {
        return tick;
    }

    boolean isOver() {
        return over;
    }

    /** Returns whether there is more to send than the passing of time. */
    boolean hasNews() {
        return hasNews;
    }

    List<Input> takeUnsent() {
        List<Input> taken = unsent.toList();
        unsent = InputLog.EMPTY;
        hasNews = false;
        return taken;
    }

    @Override
    public Optional<Input> nextInput(GameState game) {
        Optional<Input> input = Optional.ofNullable(added.poll()).or(() -> player.nextInput(game));
        input.ifPresent(played -> unsent = unsent.plus(played));
        hasNews |= input.isPresent();
        return input;
    }

    @Override
    public void observe(TrackedGame game) {
        player.observe(game);
        GameState state = game.state();
        if (state.tick() > tick) {
            unsent = unsent.plus(Input.ticks(state.tick() - tick));
            tick = state.tick();
        }
        over |= state.isOver();
        hasNews |= !game.events().isEmpty();
        attacks.addAll(RemoteSeat.attacks(game));
        if (game.recording().isFull()) {
            added.addFirst(Input.abandon());
        }
    }

    @Override
    public long due() {
        return player.due();
    }

    @Override
    public boolean isThinking() {
        return player.isThinking();
    }

    @Override
    public void reset(GameState game) {
        player.reset(game);
    }
}
