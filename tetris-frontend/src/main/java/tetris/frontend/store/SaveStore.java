package tetris.frontend.store;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import tetris.core.format.Replay;
import tetris.frontend.Home;
import tetris.frontend.scores.GameRecord;

/** The part of the {@link Store} that keeps a game while it is played, and until it is continued. */
public final class SaveStore {
    private final Home home;
    private final DiskQueue disk;
    private final GameFiles games;

    SaveStore(Home home, DiskQueue disk, GameFiles games) {
        this.home = home;
        this.disk = disk;
        this.games = games;
    }

    /** Saves an unfinished game. Its replay is made on the disk's thread, since a long one takes a while. */
    void keep(String name, Supplier<Replay> game) {
        disk.later(() -> disk.retries.write(name, home.unfinished().resolve(name), () -> games.keep(name, game.get())));
    }

    /** Unlocks an unfinished game once it is saved, so that it can be continued. */
    void release(String name) {
        disk.later(() -> disk.retries.after(name, () -> games.release(name)));
    }

    /** Stores a finished game. */
    public void finish(String name, Supplier<Replay> game) {
        disk.writeAwaited(name, home.replays().resolve(name), () -> games.finish(name, game.get()));
    }

    /** Throws away the game that is being played. */
    void discard(String name) {
        disk.later(() -> {
            disk.retries.forget(name);
            games.discard(name);
        });
    }

    /** Returns whether the last save of a game failed, and is waiting for {@link Store#retry}. */
    public boolean isDelayed(String name) {
        return disk.retries.has(name);
    }

    /** Returns the games that can be continued, the most recently saved first. */
    public List<GameRecord> list() {
        return disk.ask(games::saved).join().stream()
                .filter(game -> !isDelayed(game.file()))
                .toList();
    }

    /**
     * Locks an unfinished game and returns it to be continued, unless it is damaged or another running game has taken
     * it.
     */
    public Optional<Replay> take(GameRecord game) {
        return disk.ask(() -> games.take(game.file())).join();
    }

    /** Deletes a saved game, and returns true; or false if another running copy has played on since it was listed. */
    public boolean delete(GameRecord saved) {
        return disk.ask(() -> games.delete(saved)).join();
    }
}
