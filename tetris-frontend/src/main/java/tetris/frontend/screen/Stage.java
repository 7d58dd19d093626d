package tetris.frontend.screen;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import tetris.frontend.Launch;
import tetris.frontend.World;
import tetris.frontend.input.Gesture;
import tetris.frontend.input.Key;
import tetris.frontend.settings.Setting;
import tetris.frontend.store.Trouble;
import tetris.frontend.view.Scene;
import tetris.frontend.view.Sound;

/** Runs the stack of screens for {@link tetris.frontend.App}: keeps their time, and hands them gestures. */
public final class Stage {
    /** Waking this much too late means that the machine slept or the program was stopped. The game is not to blame. */
    private static final long STALL = TimeUnit.SECONDS.toNanos(2);

    private static final long DISK_POLL = TimeUnit.MILLISECONDS.toNanos(40);

    private static final long DISK_RETRY = TimeUnit.SECONDS.toNanos(2);

    private final Context context;
    private final long origin;

    private final KeyRouter keys;

    private long wake = Screen.NEVER;

    /** When to try again what the disk has refused. */
    private long retry = Screen.NEVER;

    public Stage(World world, Launch launch, long now) {
        origin = now;
        context = new Context(world, launch);
        keys = new KeyRouter(context);
        if (launch.target() instanceof Launch.Play play) {
            context.open(Games.opening(context, play.plan()));
        } else if (launch.target() instanceof Launch.Watch watch) {
            context.open(new ReplayScreen(context, watch.replay()));
        } else {
            context.toTitle();
        }
    }

    public void send(Gesture gesture, long time) {
        advance(time);
        keys.send(gesture);
    }

    public boolean isBound(Key key) {
        return context.top().filter(screen -> screen.isBound(key)).isPresent();
    }

    public long screenNumber() {
        return keys.screenNumber();
    }

    public Optional<Scene> scene(long now) {
        // Asked first, so that work that ends while the scene is made is looked at once more.
        boolean busy = context.store.isBusy();
        advance(now);
        context.store.settle();
        retryWrites();
        context.store.takeTroubles().forEach(this::tell);
        return context.top().map(screen -> {
            List<String> notices = context.notices.shown(context.now);
            List<Sound> sounds = List.copyOf(context.sounds);
            Optional<String> clipboard = context.clipboard;
            context.sounds.clear();
            context.clipboard = Optional.empty();
            wake = Math.min(Math.min(screen.wake(), context.notices.wake()), retry);
            wake = busy || context.store.isBusy() ? Math.min(wake, context.now + DISK_POLL) : wake;
            return new Scene(
                    screen.view(),
                    screen.look(),
                    context.texts(),
                    screen.hints(),
                    notices,
                    sounds,
                    context.settings().get(Setting.VOLUME),
                    clipboard,
                    wake == Screen.NEVER ? OptionalLong.empty() : OptionalLong.of(origin + wake));
        });
    }

    public List<String> close(long now) {
        advance(now);
        context.quit();
        List<Trouble> lost = context.store.close();
        // It is too late to say that something will be tried again.
        context.store.takeTroubles().stream()
                .filter(trouble -> trouble.kind() != Trouble.Kind.DELAYED)
                .forEach(this::tell);
        return Stream.concat(
                        context.notices.unseen().stream(),
                        lost.stream().map(trouble -> trouble.notice(context.texts())))
                .toList();
    }

    private void retryWrites() {
        if (context.now >= retry) {
            context.store.retry();
            retry = Screen.NEVER;
        }
        if (retry == Screen.NEVER && context.store.hasBacklog()) {
            retry = context.now + DISK_RETRY;
        }
    }

    private void advance(long time) {
        long now = Math.max(context.now, time - origin);
        if (wake != Screen.NEVER && now - wake > STALL) {
            context.now = Math.max(context.now, wake);
            keys.send(new Gesture.Away());
        }
        wake = now >= wake ? Screen.NEVER : wake;
        context.now = now;
        context.top().ifPresent(Screen::advance);
    }

    private void tell(Trouble trouble) {
        String notice = trouble.notice(context.texts());
        if (trouble.kind() == Trouble.Kind.DELAYED || trouble.kind() == Trouble.Kind.MENDED) {
            context.notices.addNews(notice);
        } else {
            context.notices.add(notice);
        }
    }
}
