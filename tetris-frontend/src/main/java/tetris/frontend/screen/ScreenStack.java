package tetris.frontend.screen;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import tetris.frontend.Launch;
import tetris.frontend.World;
import tetris.frontend.files.FileProblem;
import tetris.frontend.input.Gesture;
import tetris.frontend.input.Key;
import tetris.frontend.settings.Setting;
import tetris.frontend.view.Scene;
import tetris.frontend.view.Sound;
import tetris.frontend.view.View;

/** Runs the stack of screens for {@code App}: tells the top one the time, hands it gestures, and makes its scene. */
public final class ScreenStack {
    /** Waking this much too late means that the machine slept or the program was stopped, so the game is paused. */
    private static final long STALL = TimeUnit.SECONDS.toNanos(2);

    private static final long DISK_POLL = TimeUnit.MILLISECONDS.toNanos(40);

    private static final long DISK_RETRY = TimeUnit.SECONDS.toNanos(2);

    private final Context context;
    private final long origin;

    private final KeyRouter keys;
    private final PadRouter pads;

    private long wake = Screen.NEVER;

    /** When to retry the writes that have failed. */
    private long retry = Screen.NEVER;

    /**
     * Opens the first screen.
     *
     * @param title makes the title menu, which other screens can return to
     */
    public ScreenStack(
            World world, Launch launch, Function<Context, Screen> first, Function<Context, Screen> title, long now) {
        origin = now;
        context = new Context(world, launch, title);
        keys = new KeyRouter(context);
        pads = new PadRouter(context, keys::send);
        context.open(first.apply(context));
    }

    public void send(Gesture gesture, long time) {
        advance(time);
        if (gesture instanceof Gesture.OfPad ofPad) {
            pads.send(ofPad);
        } else {
            keys.send(gesture);
        }
    }

    /** Pauses the top screen, as losing the focus does, and then lets something open over it. */
    public void interrupt(Consumer<Context> opener, long time) {
        send(new Gesture.Away(), time);
        context.top().ifPresent(screen -> opener.accept(context));
    }

    public boolean isBound(Key key) {
        return keys.isBound(key);
    }

    public long screenNumber() {
        return keys.screenNumber();
    }

    public Optional<Scene> scene(long now) {
        // Asked before the scene is made: disk work that ends meanwhile must still cause one more scene.
        boolean busy = context.store.isBusy();
        advance(now);
        context.store.awaitWrites();
        retryWrites();
        context.store.takeProblems().forEach(this::report);
        return context.top().map(screen -> {
            List<String> notices = context.notices.shown(context.now);
            List<Sound> sounds = List.copyOf(context.sounds);
            Optional<String> clipboard = context.clipboard;
            context.sounds.clear();
            context.clipboard = Optional.empty();
            wake = Math.min(Math.min(screen.wake(), context.notices.wake()), Math.min(retry, pads.wake()));
            context.screens().forEach(each -> wake = Math.min(wake, each.keepUpBy()));
            wake = busy || context.store.isBusy() ? Math.min(wake, context.now + DISK_POLL) : wake;
            View view = screen.view();
            return new Scene(
                    view,
                    screen.grid(view),
                    screen.look(),
                    context.texts(),
                    screen.forDevice(screen.hints()),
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
        List<FileProblem> lost = context.store.close();
        // It is too late to say that something will be tried again.
        context.store.takeProblems().stream()
                .filter(problem -> problem.kind() != FileProblem.Kind.DELAYED)
                .forEach(this::report);
        return Stream.concat(
                        context.notices.unseen().stream(),
                        lost.stream().map(problem -> problem.notice(context.texts())))
                .toList();
    }

    private void retryWrites() {
        if (context.now >= retry) {
            context.store.retry();
            retry = Screen.NEVER;
        }
        if (retry == Screen.NEVER && context.store.hasRetries()) {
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
        // A press that waited comes at its own time, so that a game does not depend on how often it is drawn.
        while (pads.wake() <= now) {
            moveTo(Math.max(context.now, pads.wake()));
            pads.advance();
        }
        moveTo(now);
    }

    private void moveTo(long now) {
        context.now = now;
        context.screens().forEach(Screen::keepUp);
        context.top().ifPresent(Screen::advance);
    }

    private void report(FileProblem problem) {
        String notice = problem.notice(context.texts());
        if (problem.isNews()) {
            context.notices.addNews(notice);
        } else {
            context.notices.add(notice);
        }
    }
}
