package tetris.frontend.store;

import java.io.IOException;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import tetris.core.format.Replay;
import tetris.core.text.Words;
import tetris.frontend.Home;
import tetris.frontend.Plan;
import tetris.frontend.play.Best;
import tetris.frontend.play.Round;
import tetris.frontend.play.Tags;
import tetris.frontend.settings.Setting;
import tetris.frontend.settings.Settings;

/**
 * The player's files, as screens use them. Work on the disk is done in order on one background thread, so that it never
 * delays a key. Nothing here throws: what goes wrong becomes a {@link Trouble}.
 */
public final class Store {
    /**
     * An unfinished game.
     *
     * @param name of its file
     */
    public record Saved(String name, Replay.Summary summary, Tags tags) {
        static Saved of(String name, Replay.Summary summary) {
            return new Saved(name, summary, Tags.of(summary));
        }
    }

    private final Home home;
    private final Executor disk;
    private final Queue<Trouble> troubles = new ConcurrentLinkedQueue<>();
    private final AtomicInteger pending = new AtomicInteger();
    private final GameFiles games;
    private final SettingsFile settings;
    private final SettingsFile lastGame;

    /** Takes an executor that runs its tasks one at a time and in order. */
    public Store(Home home, Executor disk) {
        this.home = home;
        this.disk = disk;
        games = new GameFiles(home, troubles::add);
        settings = new SettingsFile(home.settings(), Setting.all(), troubles::add);
        lastGame = SettingsFile.memo(home.lastGame(), LastGame.SETTINGS);
    }

    /** Returns a file name that sorts by date and that no other game has. */
    public static String newName(Tags tags) {
        String date =
                LocalDateTime.ofInstant(tags.date(), ZoneOffset.UTC).withNano(1).toString();
        String unique = Integer.toHexString(ThreadLocalRandom.current().nextInt() | Integer.MIN_VALUE);
        return date.substring(0, date.indexOf('.')).replace(":", "") + "-" + Words.of(tags.mode()) + "-" + unique
                + ".replay";
    }

    public Home home() {
        return home;
    }

    /** Returns what has gone wrong since the last call. */
    public List<Trouble> takeTroubles() {
        List<Trouble> taken = new ArrayList<>();
        while (!troubles.isEmpty()) {
            taken.add(troubles.remove());
        }
        return taken;
    }

    public void report(Trouble trouble) {
        troubles.add(trouble);
    }

    /** Returns whether work is under way whose result or trouble is yet to come. */
    public boolean isBusy() {
        return pending.get() > 0;
    }

    public Settings loadSettings() {
        return settings.load();
    }

    public void save(Settings values, List<? extends Setting<?>> changed) {
        later(() -> settings.save(values, changed));
    }

    /** Returns the game that was last started, or the usual one if there was none or its rules are gone. */
    public Plan lastGame() {
        return ask(() -> LastGame.plan(lastGame.load(), new RuleFiles(home))).join();
    }

    public void remember(Plan plan) {
        later(() -> lastGame.save(LastGame.of(plan), LastGame.SETTINGS));
    }

    /** Saves an unfinished game. */
    public void keep(String name, Round game, Tags tags) {
        later(() -> games.keep(name, game.replay(tags.asMap())));
    }

    /** Lets go of an unfinished game, so that it can be continued. */
    public void release(String name) {
        later(() -> {
            try {
                games.release(name);
            } catch (IOException e) {
                report(Trouble.unsaved(home.unfinished(), e));
            }
        });
    }

    /** Stores a finished game. */
    public void finish(String name, Round game, Tags tags) {
        later(() -> games.finish(name, game.replay(tags.asMap())));
    }

    /** Forgets an unfinished game. */
    public void discard(String name) {
        later(() -> games.discard(name));
    }

    /** Returns the games that can be continued, the one left last first. */
    public List<Saved> saved() {
        return ask(games::saved).join();
    }

    /** Returns an unfinished game to go on with, unless it is damaged or another running game has taken it. */
    public Optional<Replay> take(Saved game) {
        return ask(() -> games.take(game.name)).join();
    }

    /** Lists the finished games, newest first. */
    public CompletableFuture<List<Played>> played() {
        return ask(() -> ReplayIndex.games(home, troubles::add));
    }

    public Optional<Replay> replay(Played game) {
        return games.read(home.replays().resolve(game.file()));
    }

    /** Finds the best won game of a contest. */
    public CompletableFuture<Optional<Best>> best(Supplier<Played.Contest> contest) {
        return ask(() -> {
            Played.Contest wanted = contest.get();
            return ReplayIndex.games(home, troubles::add).stream()
                    .filter(game ->
                            game.ranked() && game.won() && game.contest().equals(wanted))
                    .min(wanted.order())
                    .flatMap(this::replay)
                    .map(Best::of);
        });
    }

    /** Waits until everything is written. */
    public void flush() {
        ask(() -> true).join();
    }

    private void later(Runnable task) {
        pending.incrementAndGet();
        disk.execute(() -> {
            try {
                task.run();
            } finally {
                pending.decrementAndGet();
            }
        });
    }

    private <T> CompletableFuture<T> ask(Supplier<T> question) {
        return CompletableFuture.supplyAsync(question, this::later);
    }
}
