package tetris.fx;

import java.io.IOException;
import java.lang.module.ModuleReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import javafx.stage.Stage;
import tetris.frontend.App;
import tetris.frontend.Home;
import tetris.frontend.Launch;
import tetris.frontend.World;
import tetris.frontend.input.Device;
import tetris.frontend.input.Gesture;
import tetris.frontend.input.Key;
import tetris.frontend.view.Scene;
import tetris.fx.draw.Renderer;

/**
 * The training run for class data sharing: it draws the start of a game off screen, and the launchers archive the
 * classes that it loads.
 */
public final class CdsTraining {
    private CdsTraining() {}

    /** Takes a folder to use in the place of the player's. */
    public static void main(String[] args) throws IOException {
        Main.commandLine().parseArgs("play", "--seed", "1");
        List<Scene> scenes = play(Home.in(Path.of(args[0])));
        if (Main.startJavaFx()) {
            try {
                CompletableFuture.runAsync(() -> draw(scenes), Platform::runLater)
                        .join();
            } finally {
                Platform.exit();
            }
        } else {
            loadWhole(Stage.class.getModule());
            loadWhole(javafx.beans.Observable.class.getModule());
        }
    }

    private static List<Scene> play(Home home) {
        World real = World.of(Device.WINDOW);
        World world = new World(
                real.device(), home, real.language(), real.calendar(), real.seeds(), real.disk(), real.thinker());
        long now = 0;
        App app = new App(world, Launch.TITLE, now);
        List<Scene> scenes = new ArrayList<>();
        for (Key key : List.of(Key.ENTER, Key.LEFT, Key.UP, Key.SPACE, Key.ESCAPE, Key.DOWN)) {
            app.scene(now).ifPresent(scenes::add);
            app.send(new Gesture.Tap(key), now);
            now += TimeUnit.SECONDS.toNanos(1);
        }
        app.close(now);
        return scenes;
    }

    private static void draw(List<Scene> scenes) {
        Renderer renderer = new Renderer();
        javafx.scene.Scene contents = new javafx.scene.Scene(renderer.root());
        new Stage().setScene(contents);
        for (Scene scene : scenes) {
            renderer.show(scene, 800, 600, 1);
            contents.snapshot(null);
        }
    }

    /**
     * With no display, as where packages are built, no game can be drawn to find the classes that it needs, so JavaFX's
     * are loaded wholesale.
     */
    private static void loadWhole(Module module) throws IOException {
        try (ModuleReader files = module.getLayer()
                .configuration()
                .findModule(module.getName())
                .orElseThrow()
                .reference()
                .open()) {
            files.list()
                    // The flight recorder's events need a module that packages leave out.
                    .filter(file -> file.endsWith(".class") && !file.contains("/jfr/"))
                    .forEach(file ->
                            Class.forName(module, file.replace(".class", "").replace('/', '.')));
        }
    }
}
