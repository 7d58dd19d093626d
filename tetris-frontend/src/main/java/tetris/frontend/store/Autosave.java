package tetris.frontend.store;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import tetris.core.format.Replay;
import tetris.frontend.replay.Sides;
import tetris.frontend.session.Round;
import tetris.frontend.session.Session;
import tetris.frontend.session.Tags;

/**
 * Keeps one round on the disk: every few seconds while it is played, and as a replay when it ends. A game that only
 * bots play is not kept.
 */
public final class Autosave {
    private static final long INTERVAL = TimeUnit.SECONDS.toNanos(2);

    /** A restart throws a shorter game away. */
    private static final Duration WORTH_KEEPING = Duration.ofMinutes(1);

    private final SaveStore store;
    private final Session session;
    private final String name;

    /** The round as it was last saved, or as it began if that is not worth saving. */
    private Optional<Round> saved;

    /** Whether a save is still waiting for the disk. A huge game or a slow disk must not pile saves up. */
    private final AtomicBoolean queued = new AtomicBoolean();

    private long savedAt;
    private boolean finished;
    private boolean mirrored;

    /** Whether a restart must keep it: it was continued, it has once ended, or it holds a match's score. */
    private boolean survivesRestart;

    public Autosave(SaveStore store, Session session, String name) {
        this.store = store;
        this.session = session;
        this.name = name;
        survivesRestart = session.tags().score().played() > 0;
        saved = survivesRestart ? Optional.empty() : Optional.of(session.round());
    }

    /** Stores the finished round with its sides exchanged, which is how the host of a match over a network has it. */
    public void storeMirrored() {
        mirrored = true;
    }

    /** Notes that the game was continued from its file, so that a restart keeps it. */
    public void markContinued() {
        survivesRestart = true;
    }

    /** Returns the name of the game's file. */
    public String name() {
        return name;
    }

    /** Saves the game if it has just ended, if an undo has brought it back, or if it is time to. */
    public void update(long now) {
        if (session.round().isOver() != finished || (now - savedAt >= INTERVAL && !queued.get())) {
            savedAt = now;
            save();
        }
    }

    public void save() {
        Round round = session.round();
        Tags tags = session.tags();
        boolean worthSaving = round.isOver() || survivesRestart || isTouched(round);
        if (tags.humanSides().isEmpty() || !worthSaving || saved.equals(Optional.of(round))) {
            return;
        }
        queued.set(true);
        Supplier<Replay> replay = () -> {
            queued.set(false);
            return round.replay(tags.asMap());
        };
        if (round.isOver()) {
            store.finish(name, mirrored ? () -> Sides.mirrored(replay.get()) : replay);
            survivesRestart = true;
        } else {
            store.keep(name, replay);
        }
        finished = round.isOver();
        saved = Optional.of(round);
    }

    /**
     * Gives the game up for a restart, unless it must be kept or is too long to lose to a stray key.
     *
     * @param isShort whether it counts as short whatever its time
     */
    public void discard(boolean isShort) {
        if (!survivesRestart && (isShort || session.round().state().time().compareTo(WORTH_KEEPING) < 0)) {
            saved = Optional.of(session.round());
            store.discard(name);
        }
    }

    /** Saves the game, and lets it be continued. */
    public void close() {
        save();
        store.release(name);
    }

    private boolean isTouched(Round round) {
        return session.tags().humanSides().stream()
                .map(round::game)
                .anyMatch(game -> game.stats().keys() > 0 || game.state().pieces() > 0);
    }
}
