package tetris.frontend.seat;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import tetris.core.Handling;
import tetris.core.Input;
import tetris.core.Setup;
import tetris.core.rules.TickRate;
import tetris.frontend.net.Peer;
import tetris.frontend.session.Round;
import tetris.frontend.session.Seat;
import tetris.frontend.session.Stopwatch;

/** The two seats of one round over a network, and the traffic between them and the link. */
public final class NetworkSeats {
    /** How far the two clocks may be apart, and how late garbage may be taken. It is more than a link may be silent. */
    private static final Duration MAX_LAG = Duration.ofSeconds(5);

    /** While nothing happens, the other side is told this often that time has passed. */
    private static final long IDLE_INTERVAL = TimeUnit.MILLISECONDS.toNanos(100);

    private final Peer peer;
    private final Setup setup;
    private final Stopwatch clock;
    private final SendingSeat local;
    private final RemoteSeat remote;
    private long lastSent;
    private boolean ended;

    /** Seats a local player, who has some handling, opposite the peer. */
    public NetworkSeats(Peer peer, Peer.NextRound round, Seat player, Handling handling) {
        this.peer = peer;
        setup = round.setup();
        TickRate rate = setup.rules().timing().rate();
        clock = new Stopwatch(rate, round.start(), 0, 1);
        lastSent = round.start();
        local = new SendingSeat(player);
        local.add(Input.handling(handling));
        remote = new RemoteSeat(peer, local, rate.ticks(MAX_LAG));
    }

    /** Returns the round before its first input. */
    public Round round() {
        return Round.online(setup);
    }

    /** Returns both seats, from the left. */
    public List<Seat> seats() {
        return List.of(local, remote);
    }

    /** Abandons the local game at the session's next advance. */
    public void giveUp() {
        local.add(Input.abandon());
    }

    /** Takes in what the peer has received. Call it before the session advances. */
    public void receive(long now) {
        if (!ended) {
            remote.receive(peer.takeInputs(setup.rules()), Math.max(0, clock.tickAt(now)));
        }
    }

    /** Sends what the local side has played. Call it after the session has advanced to a round. */
    public void send(Round round, long now) {
        if (ended) {
            return;
        } else if (round.isOver()) {
            // The other machine can end the round only once it knows that this side has no more inputs for the last
            // tick.
            peer.send(local.takeUnsent());
            peer.send(List.of(Input.ticks(1)));
            peer.endRound();
            ended = true;
        } else if (local.hasNews() || now - lastSent >= IDLE_INTERVAL) {
            peer.send(local.takeUnsent());
            lastSent = now;
        }
    }
}
