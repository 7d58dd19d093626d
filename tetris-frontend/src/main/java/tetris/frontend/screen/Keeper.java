package tetris.frontend.screen;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import tetris.frontend.play.Round;
import tetris.frontend.play.Session;
import tetris.frontend.store.Store;

/**
 * Keeps one game on the disk: every few seconds while it is played, and for good when it ends. The bot's own
 * games are not kept.
 */
final class Keeper {
    private static final long INTERVAL = TimeUnit.SECONDS.toNanos(2);
    private static final Duration WORTH_KEEPING = Duration.ofMinutes(1);

    private final Store store;
    private final Session session;
    private String name;
    private Round saved;
    private long savedAt;
    private boolean finished;

    Keeper(Store store, Session session, String name) {
        this.store = store;
        this.session = session;
        this.name = name;
        saved = session.round();
    }

    /** Returns the name of the game's file. */
    String name() {
        return name;
    }

    /** Saves the game if it has ended or come back to life, or if it is time to. */
    void update(long now) {
        if (session.round().isOver() != finished || now - savedAt >= INTERVAL) {
            savedAt = now;
            save();
        }
    }

    void save() {
        if (session.pace().isPresent()) {
            return;
        }
        Round round = session.round();
        if (round.isOver()) {
            if (!finished) {
                store.finish(name, round, session.tags());
            }
            finished = true;
            return;
        }
        if (finished) {
            // It was brought back by undo. Its replay stays, and it goes on as another game.
            finished = false;
            name = Store.newName(session.tags());
        }
        // A game that has not been touched is not worth continuing.
        if (!round.equals(saved)
                && (round.own().stats().keys() > 0 || round.state().pieces() > 0)) {
            store.keep(name, round, session.tags());
            saved = round;
        }
    }

    /** Gives the game up for a restart, unless it is too long to lose to a stray key. */
    void discard() {
        if (session.state().time().compareTo(WORTH_KEEPING) < 0) {
            saved = session.round();
            store.discard(name);
        }
    }

    /** Saves the game, and lets it be continued. */
    void close() {
        save();
        store.release(name);
    }
}
