package tetris.frontend.screen;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import tetris.frontend.Launch;
import tetris.frontend.World;
import tetris.frontend.input.Gesture;
import tetris.frontend.input.Key;
import tetris.frontend.settings.Setting;
import tetris.frontend.view.Scene;
import tetris.frontend.view.Sound;

/** Runs the stack of screens for {@link tetris.frontend.App}: keeps their time, and hands them gestures. */
public final class Stage {
    /** Waking this much too late means that the machine slept or the program was stopped. The game is not to blame. */
    private static final long STALL = TimeUnit.SECONDS.toNanos(2);

    private static final long DISK_POLL = TimeUnit.MILLISECONDS.toNanos(40);

    private final Context context;
    private final long origin;

    /** The keys that are down, and what each acted as. */
    private final Map<Key, Key> down = new HashMap<>();

    private long wake = Screen.NEVER;

    public Stage(World world, Launch launch, long now) {
        origin = now;
        context = new Context(world, launch);
        if (launch.target() instanceof Launch.Play play) {
            context.open(GameScreen.opening(context, play.plan()));
        } else if (launch.target() instanceof Launch.Watch watch) {
            context.open(new ReplayScreen(context, watch.replay()));
        } else {
            context.toTitle();
        }
    }

    public void send(Gesture gesture, long time) {
        advance(time);
        context.top().ifPresent(screen -> dispatch(screen, gesture));
    }

    public Optional<Scene> scene(long now) {
        // Asked first, so that work that ends while the scene is made is looked at once more.
        boolean busy = context.store.isBusy();
        advance(now);
        collectTroubles();
        return context.top().map(screen -> {
            List<String> notices = context.notices.shown(context.now);
            List<Sound> sounds = List.copyOf(context.sounds);
            Optional<String> clipboard = context.clipboard;
            context.sounds.clear();
            context.clipboard = Optional.empty();
            wake = Math.min(screen.wake(), context.notices.wake());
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
        context.store.flush();
        collectTroubles();
        return context.notices.unseen();
    }

    private void advance(long time) {
        long now = Math.max(context.now, time - origin);
        if (wake != Screen.NEVER && now - wake > STALL) {
            context.now = Math.max(context.now, wake);
            context.top().ifPresent(screen -> dispatch(screen, new Gesture.Away()));
        }
        wake = now >= wake ? Screen.NEVER : wake;
        context.now = now;
        context.top().ifPresent(Screen::advance);
    }

    private void dispatch(Screen screen, Gesture gesture) {
        if (gesture instanceof Gesture.Tap tap) {
            screen.tap(tap.key());
        } else if (gesture instanceof Gesture.Press press) {
            context.releasesReported = true;
            Key key = screen.knows(press.key()) ? press.key() : press.place();
            if (down.putIfAbsent(press.key(), key) == null) {
                screen.press(key);
            } else {
                screen.repeat(key);
            }
        } else if (gesture instanceof Gesture.Release release) {
            Optional.ofNullable(down.remove(release.key())).ifPresent(screen::release);
        } else {
            if (gesture instanceof Gesture.Away) {
                down.clear();
            }
            screen.handle(gesture);
        }
    }

    private void collectTroubles() {
        context.store.takeTroubles().forEach(trouble -> context.notices.add(trouble.notice(context.texts())));
    }
}
