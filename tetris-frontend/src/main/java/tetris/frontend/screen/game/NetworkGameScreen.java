package tetris.frontend.screen.game;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import tetris.core.Setup;
import tetris.frontend.Mode;
import tetris.frontend.Plan;
import tetris.frontend.input.Gesture;
import tetris.frontend.net.Peer;
import tetris.frontend.present.Outcome;
import tetris.frontend.screen.Pacing;
import tetris.frontend.screen.Screen;
import tetris.frontend.seat.NetworkSeats;
import tetris.frontend.session.Tags;
import tetris.frontend.session.Timeline;
import tetris.frontend.settings.Action;
import tetris.frontend.settings.Profile;
import tetris.frontend.settings.Settings;
import tetris.frontend.store.Store;

/** One round of a {@link NetworkMatch}. Nothing pauses it: it goes on without the focus, and under other screens. */
final class NetworkGameScreen extends GameScreen {
    /** How long a player who leaves during a round waits for the other side's last inputs, at most. */
    private static final int FAREWELL_MILLIS = 500;

    private final NetworkMatch match;
    private final NetworkSeats seats;

    private NetworkGameScreen(NetworkMatch match, Plan plan, Tags tags, Lineup lineup, NetworkSeats seats, long start) {
        super(
                match.context,
                plan,
                new Timeline(seats.round(), false),
                tags,
                Store.newName(tags),
                Phase.COUNTDOWN,
                lineup);
        this.match = match;
        this.seats = seats;
        countdown.restart(start);
        if (match.peer().isHost()) {
            autosave.storeMirrored();
        }
    }

    static NetworkGameScreen of(NetworkMatch match, Peer.NextRound round, Tags tags) {
        Settings settings = match.context.settings();
        Setup setup = round.setup();
        Plan plan = new Plan(
                setup.rules().name(),
                Mode.VERSUS,
                setup,
                false,
                tags.participants(),
                tags.score().firstTo());
        Lineup lineup = new Lineup(tags, settings, match.context.world.thinker());
        NetworkSeats seats =
                new NetworkSeats(match.peer(), round, lineup.seats.get(0), settings.handling(Profile.PLAYER_1));
        lineup.seats.clear();
        lineup.seats.addAll(seats.seats());
        return new NetworkGameScreen(match, plan, tags, lineup, seats, round.start());
    }

    @Override
    protected void show() {
        applySettings();
    }

    /** To leave during a round or its countdown is to give it up. */
    @Override
    protected void leave() {
        if (phase() == Phase.COUNTDOWN) {
            countdown.restart(context.now);
        }
        if (phase() != Phase.OVER) {
            seats.giveUp();
            exchange();
            for (int waited = 0; waited < FAREWELL_MILLIS && phase() == Phase.PLAY; waited++) {
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(1));
                match.peer().update(context.now);
                exchange();
            }
            if (phase() == Phase.PLAY) {
                match.peer().leave();
                exchange();
            }
        }
        super.leave();
    }

    @Override
    protected void keepUp() {
        if (phase() != Phase.OVER) {
            exchange();
        }
    }

    @Override
    protected long keepUpBy() {
        return phase() == Phase.OVER ? NEVER : Math.min(wake(), Pacing.poll(context));
    }

    @Override
    protected void advance() {
        if (phase() == Phase.OVER) {
            super.advance();
        }
    }

    @Override
    protected void handle(Gesture gesture) {
        if (gesture instanceof Gesture.Away) {
            releaseKeys();
            if (phase() != Phase.OVER) {
                context.notices.addNews(text("network.no-pause"));
            }
        }
    }

    /** Pausing, restarting and quitting all ask first, while the round goes on. */
    @Override
    void obey(Action command) {
        if (phase() != Phase.OVER) {
            releaseKeys();
            context.open(new GiveUpMenu(this));
        }
    }

    @Override
    void prepareNextRound() {
        match.count(new Outcome(session.round(), session.tags(), context.texts()));
    }

    @Override
    Screen results() {
        return new NetworkResultsMenu(this, match);
    }

    @Override
    void quit() {
        context.drop(1);
        context.back();
    }

    @Override
    Optional<Duration> roundTrip() {
        return match.peer().roundTrip().filter(any -> match.isConnected());
    }

    void giveUp() {
        seats.giveUp();
    }

    private void exchange() {
        seats.receive(context.now);
        super.advance();
        seats.send(session.round(), context.now);
    }

    private void releaseKeys() {
        lineup.people.forEach(person -> person.seat().releaseAll());
    }
}
