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
    private final String name;
    private Round saved;
    private long savedAt;
    private boolean finished;

    /** Whether the game was continued from its file or has once ended, so that only the player may delete it. */
    private boolean putAside;

    Keeper(Store store, Session session, String name) {
        this.store = store;
        this.session = session;
        this.name = name;
        saved = session.round();
    }

    /** Notes that the game was continued from its file. */
    void markPutAside() {
        putAside = true;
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
            putAside = true;
            return;
        }
        // A game that has not been touched is not worth continuing, unless an undo has just brought it back.
        boolean touched = round.own().stats().keys() > 0 || round.state().pieces() > 0;
        if (finished || (touched && !round.equals(saved))) {
            finished = false;
            store.keep(name, round, session.tags());
            saved = round;
        }
    }

    /** Gives the game up for a restart, unless it was once put aside or is too long to lose to a stray key. */
    void discard() {
        if (!putAside && session.state().time().compareTo(WORTH_KEEPING) < 0) {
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
