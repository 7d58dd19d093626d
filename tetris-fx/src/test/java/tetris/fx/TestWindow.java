package tetris.fx;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.event.Event;
import javafx.event.EventType;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.robot.Robot;
import javafx.scene.text.Text;
import javafx.stage.Stage;
import org.testfx.util.WaitForAsyncUtils;
import picocli.CommandLine;
import tetris.frontend.Home;
import tetris.frontend.Launch;
import tetris.frontend.World;
import tetris.frontend.input.Device;
import tetris.frontend.options.PlayOptions;
import tetris.frontend.text.Language;
import tetris.frontend.view.Sound;

/** The desktop game on Monocle's imaginary screen, with a clock that only a test moves. */
final class TestWindow implements AutoCloseable {
    /** Held, or its level would be collected with it. JavaFX warns of being on the class path, where Monocle needs it. */
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    private static final List<Throwable> faults = new CopyOnWriteArrayList<>();

    static {
        JAVAFX_LOG.setLevel(Level.SEVERE);
        Map.of(
                        "glass.platform", "Monocle",
                        "monocle.platform", "Headless",
                        "headless.geometry", "1920x1200-32",
                        "prism.order", "sw",
                        "testfx.robot", "glass")
                .forEach(System.getProperties()::putIfAbsent);
        Platform.startup(
                () -> Thread.currentThread().setUncaughtExceptionHandler((thread, fault) -> faults.add(fault)));
        Platform.setImplicitExit(false);
    }

    final List<Sound> sounds = new CopyOnWriteArrayList<>();
    final Stage stage = onFx(() -> new Stage());
    final Desktop desktop;
    private final AtomicLong now = new AtomicLong();

    TestWindow(Path home, Launch launch) {
        this(world(Device.WINDOW, home), launch);
    }

    TestWindow(World world, Launch launch) {
        desktop = onFx(() -> new Desktop(stage, world, launch, now::get, (sound, volume) -> sounds.add(sound)));
        WaitForAsyncUtils.waitForFxEvents(2);
        runOnFx(desktop::refresh);
    }

    /** Returns a world in which every file is written at once and every game has the same date. */
    static World world(Device device, Path home) {
        InstantSource calendar = InstantSource.fixed(Instant.parse("2027-01-01T12:00:00Z"));
        return new World(device, Home.in(home), Language.ENGLISH, calendar, () -> 1, Runnable::run, Runnable::run);
    }

    /** Returns what {@code play} with some options launches. */
    static Launch play(String options) {
        return CommandLine.populateCommand(new PlayOptions(), options.split(" "))
                .launch();
    }

    /** Returns the games that are kept, finished or not. */
    static List<Path> replays(Path home) {
        try (Stream<Path> files = Files.walk(home)) {
            return files.filter(file -> file.toString().endsWith(".replay")).toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static <T> T onFx(Callable<T> work) {
        FutureTask<T> task = new FutureTask<>(work);
        if (Platform.isFxApplicationThread()) {
            task.run();
        } else {
            Platform.runLater(task);
        }
        try {
            return task.get(1, TimeUnit.MINUTES);
        } catch (Exception e) {
            throw new AssertionError(e);
        }
    }

    static void runOnFx(Runnable work) {
        onFx(() -> {
            work.run();
            return true;
        });
    }

    /** Moves the clock on, without drawing. */
    void skip(long nanos) {
        now.addAndGet(nanos);
    }

    /** Moves the clock on, and draws. */
    TestWindow after(long millis) {
        skip(TimeUnit.MILLISECONDS.toNanos(millis));
        runOnFx(desktop::refresh);
        return this;
    }

    TestWindow tap(KeyCode... codes) {
        for (KeyCode code : codes) {
            key(KeyEvent.KEY_PRESSED, code, "");
            key(KeyEvent.KEY_RELEASED, code, "");
        }
        return this;
    }

    /** Drops pieces, five a second, until the game is lost and its results show. */
    TestWindow playToResults() {
        after(1500);
        while (!sounds.contains(Sound.LOST)) {
            after(200).tap(KeyCode.SPACE);
        }
        return after(1500);
    }

    /** Delivers a key as JavaFX reports it, which is quicker than a robot and can have any layout. */
    void key(EventType<KeyEvent> type, KeyCode code, String text) {
        fire(new KeyEvent(type, "", text, code, false, false, false, false));
    }

    /** Delivers events together, and waits for a press that the window has put off until its text comes. */
    void fire(KeyEvent... events) {
        runOnFx(() -> List.of(events).forEach(event -> Event.fireEvent(stage.getScene(), event)));
        runOnFx(() -> {});
    }

    void resize(int width, int height) {
        runOnFx(() -> {
            // Monocle stumbles over a window that hangs off its screen.
            stage.setMinWidth(0);
            stage.setMinHeight(0);
            stage.setX(0);
            stage.setY(0);
            stage.setWidth(width);
            stage.setHeight(height);
        });
        WaitForAsyncUtils.waitForFxEvents();
        after(0);
    }

    Image pixels() {
        return onFx(() -> stage.getScene().snapshot(null));
    }

    /** Returns what is on the screen, once the last change has been painted. */
    Image screen() {
        for (int pulse = 0; pulse < 3; pulse++) {
            CompletableFuture<Void> done = new CompletableFuture<>();
            runOnFx(() -> {
                stage.getScene().addPostLayoutPulseListener(() -> done.complete(null));
                Platform.requestNextPulse();
            });
            done.join();
        }
        return onFx(() ->
                new Robot().getScreenCapture(null, stage.getX(), stage.getY(), stage.getWidth(), stage.getHeight()));
    }

    List<Node> nodes() {
        return onFx(() -> stage.getScene().getRoot().getChildrenUnmodifiable().stream()
                .flatMap(layer -> ((Parent) layer).getChildrenUnmodifiable().stream())
                .toList());
    }

    /** Returns every text in the window, in drawing order. */
    List<String> texts() {
        return nodes().stream()
                .filter(Text.class::isInstance)
                .map(node -> ((Text) node).getText())
                .toList();
    }

    /** Returns the middle of a text, on the screen. */
    Point2D at(String text) {
        Node node = nodes().stream()
                .filter(each -> each instanceof Text line && line.getText().equals(text))
                .findFirst()
                .orElseThrow(() -> new AssertionError(text + " is not among " + texts()));
        Bounds bounds = onFx(() -> node.localToScreen(node.getLayoutBounds()));
        return new Point2D(bounds.getCenterX(), bounds.getCenterY());
    }

    @Override
    public void close() {
        desktop.close();
        runOnFx(stage::hide);
        if (!faults.isEmpty()) {
            Throwable first = faults.get(0);
            faults.clear();
            throw new AssertionError(first);
        }
    }
}
