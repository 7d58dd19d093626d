package tetris.fx;

import java.util.List;
import javafx.animation.AnimationTimer;
import javafx.geometry.Rectangle2D;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.paint.Color;
import javafx.stage.Screen;
import javafx.stage.Stage;
import tetris.frontend.Home;
import tetris.frontend.settings.Setting;
import tetris.frontend.settings.Settings;
import tetris.frontend.settings.ValueType;
import tetris.frontend.store.SettingsFile;

/** The window's size, from one run to the next. */
final class WindowSize {
    private static final int MIN_WIDTH = 480;
    private static final int MIN_HEIGHT = 360;
    private static final int MAX_SIZE = 20_000;

    /**
     * How long the window manager gets to place a new window. It is in frames, since a busy machine can take any time.
     */
    private static final int OPENING_FRAMES = 90;

    private static final Setting<Integer> WIDTH =
            new Setting<>("width", 1040, new ValueType.IntRange(1, MAX_SIZE, 1, ""));
    private static final Setting<Integer> HEIGHT =
            new Setting<>("height", 760, new ValueType.IntRange(1, MAX_SIZE, 1, ""));
    private static final Setting<Boolean> MAXIMISED = Setting.flag("maximised", false);
    private static final Setting<Boolean> FULL_SCREEN = Setting.flag("full-screen", false);
    private static final List<Setting<?>> ALL = List.of(WIDTH, HEIGHT, MAXIMISED, FULL_SCREEN);

    private final SettingsFile file;
    private volatile Settings size;

    WindowSize(Home home) {
        file = SettingsFile.memo(home.data().resolve("window.properties"), ALL);
        size = file.load();
    }

    /** Shows a window at the size that it last had, or as much of that as the screen now holds. */
    Scene restore(Stage stage, Parent root) {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        double width = Math.min(Math.max(size.get(WIDTH), MIN_WIDTH), screen.getWidth());
        double height = Math.min(Math.max(size.get(HEIGHT), MIN_HEIGHT), screen.getHeight());
        Scene scene = new Scene(root, Color.BLACK);
        stage.setScene(scene);
        stage.setWidth(width);
        stage.setHeight(height);
        // Under some window managers JavaFX 21 opens a window at its minimum size, so that starts as the size wanted.
        stage.setMinWidth(width);
        stage.setMinHeight(height);
        stage.show();
        new AnimationTimer() {
            private int frames;

            @Override
            public void handle(long now) {
                // Under the same window managers it can open in the corner with its title off the screen.
                if (stage.getY() < screen.getMinY() && !stage.isMaximized() && !stage.isFullScreen()) {
                    stage.centerOnScreen();
                }
                if (++frames == OPENING_FRAMES) {
                    stop();
                    stage.setMinWidth(MIN_WIDTH);
                    stage.setMinHeight(MIN_HEIGHT);
                }
            }
        }.start();
        stage.setMaximized(size.get(MAXIMISED));
        stage.setFullScreen(size.get(FULL_SCREEN));
        return scene;
    }

    /** Records a window's current state. While it fills the screen, its earlier size is kept. */
    void note(Stage stage) {
        Settings state = size.with(MAXIMISED, stage.isMaximized()).with(FULL_SCREEN, stage.isFullScreen());
        size = stage.isMaximized() || stage.isFullScreen()
                ? state
                : state.with(WIDTH, points(stage.getWidth())).with(HEIGHT, points(stage.getHeight()));
    }

    /** Any thread may call this. */
    void save() {
        file.save(size, ALL);
    }

    private static int points(double length) {
        return (int) Math.max(1, Math.min(Math.round(length), MAX_SIZE));
    }
}
