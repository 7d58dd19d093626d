package tetris.fx;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.LongSupplier;
import java.util.function.ObjIntConsumer;
import javafx.beans.Observable;
import javafx.scene.Cursor;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.paint.Color;
import javafx.stage.Stage;
import tetris.frontend.App;
import tetris.frontend.Launch;
import tetris.frontend.World;
import tetris.frontend.input.Gesture;
import tetris.frontend.input.Key;
import tetris.frontend.view.GameView;
import tetris.frontend.view.Scene;
import tetris.frontend.view.Sound;
import tetris.fx.draw.Display;

/** The kit in a window: it sends each gesture as it arrives, and draws only when the kit has something new. */
final class Desktop {
    private final Stage stage;
    private final LongSupplier clock;
    private final ObjIntConsumer<Sound> speaker;
    private final App app;
    private final WindowSize size;
    private final Display display = new Display();
    private final Keyboard keyboard = new Keyboard();
    private final Alarm alarm = new Alarm(this::refresh);

    private boolean closed;
    private boolean playing;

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
        size = new WindowSize(world.home());
        stage.setTitle("Tetris");
        stage.getIcons().add(Display.icon());
        // Esc pauses.
        stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
        javafx.scene.Scene contents = size.restore(stage, display.root());

        // Only now, so that no game's clock runs while the window opens.
        app = new App(world, launch, clock.getAsLong());
        contents.setOnKeyPressed(this::press);
        contents.setOnKeyReleased(this::release);
        Mouse.listen(contents, display, this::send);
        stage.focusedProperty().addListener((property, was, focused) -> {
            if (!focused) {
                send(keyboard.away());
            }
        });
        for (Observable shape : List.of(
                stage.widthProperty(),
                stage.heightProperty(),
                contents.widthProperty(),
                contents.heightProperty(),
                stage.renderScaleXProperty())) {
            shape.addListener(changed -> {
                size.note(stage);
                alarm.set(OptionalLong.of(0), 0);
            });
        }
        // On X11 a window comes back blank, and a still scene gives JavaFX no cause to paint it.
        stage.iconifiedProperty()
                .addListener((property, was, iconified) -> contents.setFill(iconified ? Color.GRAY : Color.BLACK));
        stage.setOnHiding(event -> alarm.set(OptionalLong.empty(), 0));
        refresh();
    }

    /** Keeps the game in progress and the window's size, and returns the notices not yet seen. Any thread may call it. */
    synchronized List<String> close() {
        if (closed) {
            return List.of();
        }
        closed = true;
        List<String> unseen = app.close(clock.getAsLong());
        size.save();
        return unseen;
    }

    /** Brings the window up to the clock. */
    synchronized void refresh() {
        long now = clock.getAsLong();
        Optional<Scene> scene = closed || !stage.isShowing() ? Optional.empty() : app.scene(now);
        scene.ifPresentOrElse(current -> present(current, now), stage::hide);
    }

    private synchronized void send(Gesture gesture) {
        if (!closed) {
            app.send(gesture, clock.getAsLong());
            refresh();
        }
    }

    private void press(KeyEvent event) {
        if (event.getCode() == KeyCode.F11) {
            return;
        }
        keyboard.press(event).ifPresent(press -> {
            // In play, Ctrl and Shift may be bound and held, and must not swallow another key.
            if (!playing && isPaste(event, press)) {
                Optional.ofNullable(Clipboard.getSystemClipboard().getString())
                        .ifPresent(text -> send(new Gesture.Paste(text)));
            } else {
                stage.getScene().setCursor(Cursor.NONE);
                send(press);
            }
        });
    }

    private void release(KeyEvent event) {
        // Not at the press, which the system repeats.
        if (event.getCode() == KeyCode.F11) {
            stage.setFullScreen(!stage.isFullScreen());
        }
        keyboard.release(event).ifPresent(this::send);
    }

    private static boolean isPaste(KeyEvent event, Gesture.Press press) {
        return (event.isShortcutDown() && press.place().equals(Key.of('v')))
                || (event.isShiftDown() && press.place().equals(Key.INSERT));
    }

    private void present(Scene scene, long now) {
        scene.sounds().forEach(sound -> speaker.accept(sound, scene.volume()));
        scene.clipboard()
                .ifPresent(text -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text)));
        display.show(scene, stage.getScene().getWidth(), stage.getScene().getHeight(), stage.getRenderScaleX());
        playing = scene.view() instanceof GameView;
        alarm.set(scene.wake(), now);
    }
}
