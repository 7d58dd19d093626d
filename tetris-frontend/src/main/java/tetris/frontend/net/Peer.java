package tetris.frontend.net;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import tetris.core.Input;
import tetris.core.Origin;
import tetris.core.Setup;
import tetris.core.format.ReplayInputs;
import tetris.core.rules.Rules;

/** The player at the other end of a link, from the handshake until one side leaves. */
public final class Peer {
    /** A round's countdown is the same for both sides, whatever their settings. */
    private static final long COUNTDOWN = TimeUnit.SECONDS.toNanos(3);

    private static final long MAX_SILENCE_IN_ROUND = TimeUnit.SECONDS.toNanos(4);

    /** Nothing is at stake between rounds, and a program may be busy then, opening its window or a review. */
    private static final long MAX_SILENCE = TimeUnit.SECONDS.toNanos(20);

    /** A flood is read a part at a time, so that it cannot keep the player's keys waiting. */
    private static final int MAX_MESSAGES_PER_UPDATE = 500;

    /**
     * A round that both sides have agreed on.
     *
     * @param start when its countdown ends
     */
    public record NextRound(Setup setup, long start) {}

    private final Link link;
    private final boolean isHost;
    private final String name;
    private final int firstTo;
    private final Pings pings = new Pings();
    private final List<String> inputs = new ArrayList<>();
    private Optional<NextRound> next = Optional.empty();
    private boolean weAreReady;
    private boolean ready;
    private boolean inRound;

    Peer(Link link, boolean isHost, String name, int firstTo) {
        this.link = link;
        this.isHost = isHost;
        this.name = name;
        this.firstTo = firstTo;
    }

    /** Returns whether the other player is the host. */
    public boolean isHost() {
        return isHost;
    }

    /** Returns the other player's name, which is printable and may be empty. */
    public String name() {
        return name;
    }

    /** Returns how many rounds win the match, as the host chose. */
    public int firstTo() {
        return firstTo;
    }

    /** Returns the time that a message takes there and back, once that is known. */
    public Optional<Duration> roundTrip() {
        return pings.best().map(Pings.Sample::roundTrip);
    }

    /** Returns whether the other player has asked for the next round. */
    public boolean isReady() {
        return ready;
    }

    /** Returns why the link has ended, if it has. */
    public Optional<Failure> failure() {
        return link.failure();
    }

    /** Reads what has arrived, and keeps the link alive. Call it several times a second, on any screen. */
    public void update(long now) {
        for (int count = 0; count < MAX_MESSAGES_PER_UPDATE; count++) {
            Optional<Message> message = link.receive(MessageReader.MAX_BYTES, now);
            if (message.isEmpty()) {
                break;
            } else if (!take(message.get(), now)) {
                drop(new Failure(Failure.Kind.BAD_MESSAGE, "a message out of turn"));
            }
        }
        if (link.silence(now) > (inRound ? MAX_SILENCE_IN_ROUND : MAX_SILENCE)) {
            drop(new Failure(Failure.Kind.LOST));
        } else if (pings.takeDue(now)) {
            link.send(Message.Signal.PING);
        }
    }

    /** Tells the other player that we want the next round. */
    public void askForRound() {
        if (!weAreReady) {
            weAreReady = true;
            link.send(Message.Signal.READY);
        }
    }

    /**
     * Returns the next round, once both players have asked for it. Until {@link #endRound}, inputs are exchanged.
     *
     * @param setups is asked only on the host's machine
     */
    public Optional<NextRound> takeRound(Supplier<Setup> setups, long now) {
        if (!isHost()
                && weAreReady
                && ready
                && roundTrip().isPresent()
                && failure().isEmpty()) {
            Setup setup = setups.get().withOrigin(Origin.ONLINE);
            long start = now + COUNTDOWN;
            link.send(new Message.Start(start + pings.best().orElseThrow().clockOffset(), setup));
            begin(new NextRound(setup, start));
        }
        Optional<NextRound> taken = next;
        next = Optional.empty();
        return taken;
    }

    /** Sends inputs of our own side. */
    public void send(List<Input> own) {
        // Even the longest input, with its space, is under 40 characters, so this many fit in one message.
        int most = Message.Inputs.MAX_LENGTH / 40;
        for (int from = 0; from < own.size(); from += most) {
            link.send(new Message.Inputs(ReplayInputs.text(own.subList(from, Math.min(own.size(), from + most)))));
        }
    }

    /** Returns the inputs that have arrived since the last call. If some cannot be read, the link is dropped there. */
    public List<Input> takeInputs(Rules rules) {
        List<Input> taken = new ArrayList<>();
        try {
            inputs.forEach(text -> taken.addAll(ReplayInputs.parse(text, rules)));
        } catch (IllegalArgumentException unreadable) {
            drop(new Failure(Failure.Kind.BAD_MESSAGE, String.valueOf(unreadable.getMessage())));
        }
        inputs.clear();
        return taken;
    }

    /** Ignores inputs until the next round. The other side sends a few more before it learns of the end. */
    public void endRound() {
        inRound = false;
        inputs.clear();
    }

    /** Ends the link because of something that the other side has done. */
    public void drop(Failure why) {
        link.close(why);
    }

    /** Says goodbye, and ends the link. */
    public void leave() {
        link.send(Message.Signal.BYE);
        link.close(new Failure(Failure.Kind.LOST));
    }

    /** Acts on a message, and returns whether the other side may send it now. */
    private boolean take(Message message, long now) {
        if (message instanceof Message.Inputs arrived) {
            if (inRound) {
                inputs.add(arrived.tokens());
            }
        } else if (message instanceof Message.Start start && isHost() && weAreReady) {
            // If the message is late, the countdown is shorter, or the game catches up as it does after a stall.
            long time = Math.max(now - MAX_SILENCE_IN_ROUND, Math.min(start.clock(), now + 2 * COUNTDOWN));
            begin(new NextRound(start.setup(), time));
        } else if (message instanceof Message.Pong pong) {
            return pings.answer(pong, now);
        } else if (message instanceof Message.Signal signal) {
            switch (signal) {
                case READY -> ready = true;
                case PING -> link.send(new Message.Pong(now));
                case BYE -> drop(new Failure(Failure.Kind.LEFT));
            }
        } else {
            return false;
        }
        return true;
    }

    private void begin(NextRound round) {
        next = Optional.of(round);
        weAreReady = false;
        ready = false;
        inRound = true;
    }
}
