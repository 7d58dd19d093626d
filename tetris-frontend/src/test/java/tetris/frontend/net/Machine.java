package tetris.frontend.net;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import tetris.core.Match.Side;
import tetris.core.Setup;
import tetris.core.bot.Pilot;
import tetris.core.format.Replay;
import tetris.core.rules.Rules;
import tetris.frontend.Mode;
import tetris.frontend.Participant;
import tetris.frontend.replay.Sides;
import tetris.frontend.seat.HumanSeat;
import tetris.frontend.seat.NetworkSeats;
import tetris.frontend.session.MatchScore;
import tetris.frontend.session.Round;
import tetris.frontend.session.Seat;
import tetris.frontend.session.Session;
import tetris.frontend.session.Tags;
import tetris.frontend.session.Timeline;

/** One end of a match without its screens. It plays each round with a bot, as the game's screen would with a person. */
final class Machine {
    private static final Tags TAGS = new Tags(
            Mode.VERSUS,
            List.of(Participant.HUMAN, new Participant.Remote("")),
            MatchScore.SINGLE_ROUND,
            Instant.EPOCH,
            false,
            Duration.ZERO);

    final Peer peer;
    private Supplier<Setup> setups = () -> Setup.of(Rules.named("guideline"), 1);
    private Seat player = new HumanSeat();
    private Optional<NetworkSeats> seats = Optional.empty();
    private Optional<Session> session = Optional.empty();
    private long start;

    /** Whether its own game was ever over in this round, even if that was dropped later. */
    boolean sawOwnEnd;

    Machine(Peer peer) {
        this.peer = peer;
    }

    /** Asks for a round, whose setup only the host's machine decides. */
    void ask(Setup setup, Seat newPlayer) {
        setups = () -> setup;
        player = newPlayer;
        seats = Optional.empty();
        session = Optional.empty();
        sawOwnEnd = false;
        peer.askForRound();
    }

    void poll(long now) {
        peer.update(now);
        peer.takeRound(setups, now).ifPresent(this::begin);
        if (session.isPresent() && !isOver()) {
            seats.orElseThrow().receive(now);
            if (now >= start && !session.get().isRunning()) {
                session.get().start(start);
            }
            session.get().advance(now);
            seats.get().send(round(), now);
        }
    }

    boolean isPlaying() {
        return session.filter(Session::isRunning).isPresent();
    }

    boolean isOver() {
        return session.isPresent() && round().isOver();
    }

    Round round() {
        return session.orElseThrow().round();
    }

    /** Returns the round's replay as it is stored, with the host on the left. */
    Replay replay() {
        Replay own = round().replay(TAGS.asMap());
        Replay stored = peer.isHost() ? Sides.mirrored(own) : own;
        return Replay.parse(stored.text().replaceAll("(?m)^tag\\..*\n", ""));
    }

    private void begin(Peer.NextRound round) {
        start = round.start();
        seats = Optional.of(new NetworkSeats(peer, round, player, Pilot.HANDLING));
        session = Optional.of(new Session(
                new Timeline(seats.get().round(), false),
                seats.get().seats(),
                TAGS,
                (side, game, now) ->
                        sawOwnEnd |= side == Side.LEFT && game.state().isOver()));
    }
}
