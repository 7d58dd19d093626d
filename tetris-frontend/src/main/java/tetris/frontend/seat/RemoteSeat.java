package tetris.frontend.seat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import tetris.core.Event;
import tetris.core.GameState;
import tetris.core.Input;
import tetris.core.format.ReplayInputs;
import tetris.core.text.Messages;
import tetris.frontend.net.Failure;
import tetris.frontend.net.Peer;
import tetris.frontend.session.Seat;
import tetris.frontend.session.TrackedGame;

/**
 * A player at another machine. Their inputs, waits included, are played through our own engine, but never past the
 * local side's tick. So an attack of theirs counts only if the engine finds it, and never arrives early.
 */
final class RemoteSeat implements Seat {
    private final Peer peer;
    private final SendingSeat local;
    private final long maxLag;
    private final Deque<Input> arrived = new ArrayDeque<>();

    /** The tick that the waits which have arrived add up to. */
    private long reached;

    private boolean hasPlayed;
    private boolean isFull;
    private boolean cutOff;

    /** Takes the ticks by which the other side's clock, or its garbage, may be late. */
    RemoteSeat(Peer peer, SendingSeat local, long maxLag) {
        this.peer = peer;
        this.local = local;
        this.maxLag = maxLag;
    }

    /** Returns the attacks that a game's last step sent. */
    static List<Event.Attacked> attacks(TrackedGame game) {
        List<Event.Attacked> attacks = new ArrayList<>();
        for (Event event : game.events()) {
            if (event instanceof Event.Attacked attack && attack.sent() > 0) {
                attacks.add(attack);
            }
        }
        return attacks;
    }

    /** Takes inputs that have arrived by a tick of our own clock, and drops the link if theirs is far from that. */
    void receive(List<Input> inputs, long clock) {
        for (Input input : inputs) {
            long wait = input instanceof Input.Ticks ticks ? ticks.count() : 0;
            if (wait > clock + maxLag - reached) {
                refuse(new Failure(Failure.Kind.OUT_OF_STEP));
                return;
            }
            reached += wait;
            arrived.add(input);
        }
        if (reached < clock - maxLag) {
            peer.drop(new Failure(Failure.Kind.OUT_OF_STEP));
        }
    }

    @Override
    public Optional<Input> nextInput(GameState game) {
        Event.Attacked owed = local.attacks().peek();
        if (owed != null && game.tick() > owed.tick() + maxLag) {
            refuse(new Failure(Failure.Kind.OUT_OF_STEP));
        }
        if (arrived.isEmpty()) {
            return peer.failure().isPresent() ? withoutLink(game) : Optional.empty();
        } else if (arrived.element() instanceof Input.Ticks wait) {
            return partOf(wait, game);
        }
        Input input = arrived.remove();
        if (!isAllowed(input, game)) {
            refuse(new Failure(
                    Failure.Kind.BAD_MESSAGE, "the input " + Messages.quoted(ReplayInputs.text(List.of(input)))));
            return withoutLink(game);
        } else if (input instanceof Input.Garbage) {
            local.attacks().remove();
        }
        hasPlayed = true;
        return Optional.of(input);
    }

    @Override
    public void observe(TrackedGame game) {
        attacks(game).forEach(attack -> local.add(Input.garbage(attack.sent())));
        isFull = game.recording().isFull();
    }

    @Override
    public void reset(GameState game) {}

    /** Keys are allowed, and handling at the start. Garbage must be our next attack, with holes that the game draws. */
    private boolean isAllowed(Input input, GameState game) {
        if (isFull || input instanceof Input.Abandon) {
            return input instanceof Input.Abandon;
        } else if (input instanceof Input.ChangeHandling) {
            return !hasPlayed && game.tick() == 0;
        } else if (input instanceof Input.Garbage) {
            Event.Attacked owed = local.attacks().peek();
            return owed != null && owed.tick() <= game.tick() && input.equals(Input.garbage(owed.sent()));
        }
        return input instanceof Input.Tap
                || input instanceof Input.Press
                || input instanceof Input.Release
                || input instanceof Input.Slide;
    }

    /** Once the local game has ended, this one goes a tick further, which shows that it has outlasted it. */
    private Optional<Input> partOf(Input.Ticks wait, GameState game) {
        long span = Math.min(wait.count(), local.tick() + (local.isOver() ? 1 : 0) - game.tick());
        if (span == 0 && wait.count() > 0) {
            return Optional.empty();
        }
        arrived.remove();
        if (span < wait.count()) {
            arrived.addFirst(Input.ticks(wait.count() - span));
        }
        return Optional.of(Input.ticks(span));
    }

    /**
     * Ends the round when no more inputs can come. This side waits, with no key, until it has caught up. If the local
     * game was still in play, both are then abandoned in the same tick, which is a draw.
     */
    private Optional<Input> withoutLink(GameState game) {
        if (!local.isOver()) {
            cutOff = true;
            local.add(Input.abandon());
            return Optional.empty();
        } else if (game.tick() < local.tick()) {
            return Optional.of(Input.ticks(local.tick() - game.tick()));
        }
        return Optional.of(cutOff ? Input.abandon() : Input.ticks(1));
    }

    private void refuse(Failure why) {
        arrived.clear();
        peer.drop(why);
    }
}
