package tetris.fx;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.LongSupplier;
import java.util.function.ObjIntConsumer;
import javafx.beans.Observable;
import javafx.scene.Cursor;
import javafx.scene.image.Image;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCombination;
import javafx.scene.paint.Color;
import javafx.stage.Stage;
import tetris.frontend.App;
import tetris.frontend.Launch;
import tetris.frontend.World;
import tetris.frontend.input.Gesture;
import tetris.frontend.input.Key;
import tetris.frontend.view.Scene;
import tetris.frontend.view.Sound;
import tetris.fx.draw.Renderer;
import tetris.fx.pad.PadPoller;

/** The kit in a window: it sends each gesture as it arrives, and draws only when the kit has something new. */
final class Desktop {
    /** The system picks the one that best fits its title bar, task bar or switcher. */
    private static final List<Integer> ICON_SIZES = List.of(16, 32, 48, 64, 128);

    private final Stage stage;
    private final LongSupplier clock;
    private final ObjIntConsumer<Sound> speaker;
    private final App app;
    private final Path libraries;
    private final WindowSize size;
    private final Renderer renderer = new Renderer();
    private final FrameScheduler scheduler = new FrameScheduler(this::refresh);

    private boolean closed;

    /**
     * Opens the window, on the JavaFX thread. It hides again when the player leaves.
     *
     * @param clock in nanoseconds
     * @param speaker takes a sound and its volume
     */
    Desktop(Stage stage, World world, Launch launch, LongSupplier clock, ObjIntConsumer<Sound> speaker) {
        this.stage = stage;
        this.clock = clock;
        this.speaker = speaker;
        libraries = world.home().data().resolve("native");
        size = new WindowSize(world.home());
        stage.setTitle("Tetris");
        for (int pixels : ICON_SIZES) {
            stage.getIcons().add(new Image(Desktop.class.getResourceAsStream("icon-" + pixels + ".png")));
        }
        // Esc pauses the game, so it must not leave full screen.
        stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
        javafx.scene.Scene contents = size.restore(stage, renderer.root());

        // The kit starts last, so that no game's clock runs while the window opens.
        app = new App(world, launch, clock.getAsLong());
        new Keyboard(stage, this::isBound, this::send).listen();
        Mouse.listen(contents, renderer, this::send);
        FileDrops.listen(contents, this::send);
        for (Observable shape : List.of(
                stage.widthProperty(),
                stage.heightProperty(),
                contents.widthProperty(),
                contents.heightProperty(),
                stage.renderScaleXProperty())) {
            shape.addListener(changed -> {
                size.note(stage);
                scheduler.set(OptionalLong.of(0), 0);
            });
        }
        // On X11 a window comes back blank, and a still scene gives JavaFX no cause to paint it.
        stage.iconifiedProperty()
                .addListener((property, was, iconified) -> contents.setFill(iconified ? Color.GRAY : Color.BLACK));
        stage.setOnHiding(event -> scheduler.set(OptionalLong.empty(), 0));
        refresh();
    }

    /** Starts to look for gamepads, in the background. */
    void listenToPads() {
        PadPoller.start(stage, libraries, gesture -> {
            if (gesture instanceof Gesture.PadChanged changed
                    && !changed.state().buttons().isEmpty()) {
                stage.getScene().setCursor(Cursor.NONE);
            }
            send(gesture);
        });
    }

    /**
     * Saves the game in progress and the window's size, and returns the notices not yet seen. Any thread may call it.
     */
    synchronized List<String> close() {
        if (closed) {
            return List.of();
        }
        closed = true;
        List<String> unseen = app.close(clock.getAsLong());
        size.save();
        return unseen;
    }

    /** Draws the scene for the current time. */
    synchronized void refresh() {
        long now = clock.getAsLong();
        Optional<Scene> scene = closed || !stage.isShowing() ? Optional.empty() : app.scene(now);
        scene.ifPresentOrElse(current -> present(current, now), stage::hide);
    }

    synchronized void send(Gesture gesture) {
        if (!closed) {
            app.send(gesture, clock.getAsLong());
            refresh();
        }
    }

    private synchronized boolean isBound(Key key) {
        return !closed && app.isBound(key);
    }

    private void present(Scene scene, long now) {
        scene.sounds().forEach(sound -> speaker.accept(sound, scene.volume()));
        scene.clipboard()
                .ifPresent(text -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text)));
        renderer.show(scene, stage.getScene().getWidth(), stage.getScene().getHeight(), stage.getRenderScaleX());
        scheduler.set(scene.wake(), now);
    }
}
