package tetris.fx;

import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.stage.Stage;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import tetris.frontend.Launch;
import tetris.frontend.World;
import tetris.frontend.input.Device;
import tetris.frontend.options.Commands;
import tetris.frontend.options.DisplayOptions;
import tetris.frontend.options.HostOptions;
import tetris.frontend.options.JoinOptions;
import tetris.frontend.options.PlayOptions;
import tetris.frontend.text.Texts;
import tetris.fx.sound.Speaker;

/** The {@code tetris-fx} command. */
@Command(
        name = "tetris-fx",
        mixinStandardHelpOptions = true,
        scope = CommandLine.ScopeType.INHERIT,
        description = "Tetris in a window. With no command, it opens at the title menu. F11 fills the screen.")
public final class Main implements Runnable {
    @Mixin
    private DisplayOptions display = new DisplayOptions();

    private Main() {}

    /** Runs the command and exits. */
    public static void main(String[] args) {
        Commands.followHomeVariable();
        System.exit(commandLine().execute(args));
    }

    /** Runs the desktop game from a launch of your own, and exits the JVM when its window closes. */
    public static void launch(Launch launch) {
        open(launch);
        System.exit(0);
    }

    /** Returns the command and its options. */
    public static CommandLine commandLine() {
        return Commands.configure(new CommandLine(new Main()));
    }

    @Override
    public void run() {
        open(display.launch(new Launch.Title()));
    }

    @Command(description = "Go straight into a game.")
    void play(@Mixin PlayOptions options) {
        open(options.launch());
    }

    @Command(description = HostOptions.DESCRIPTION)
    void host(@Mixin HostOptions options) {
        open(options.launch());
    }

    @Command(description = JoinOptions.DESCRIPTION)
    void join(@Mixin JoinOptions options) {
        open(options.launch());
    }

    /** Starts JavaFX, and returns false if there is no display. */
    static boolean startJavaFx() {
        try {
            Platform.startup(() -> {});
            return true;
        } catch (RuntimeException | LinkageError noDisplay) {
            return false;
        }
    }

    /** Returns once the window has closed. */
    private static void open(Launch launch) {
        World world = World.of(Device.WINDOW);
        if (!startJavaFx()) {
            throw new IllegalStateException(Texts.of(world.language()).get("window.no-display"));
        }
        CompletableFuture<Void> hidden = new CompletableFuture<>();
        Platform.runLater(() -> {
            // An uncaught exception ends the program, which saves the game. JavaFX would throw it again at every frame.
            Thread.currentThread().setUncaughtExceptionHandler((thread, fault) -> {
                if (!isEnding()) {
                    hidden.completeExceptionally(fault);
                }
            });
            Stage stage = new Stage();
            stage.setOnHidden(event -> hidden.complete(null));
            Desktop desktop = new Desktop(stage, world, launch, System::nanoTime, Speaker.system()::play);
            // Leaving, closing the window and a signal all come this way.
            PrintWriter err = silenceShutdown();
            Runnable close = () -> desktop.close().forEach(notice -> Commands.complain(err, notice));
            Runtime.getRuntime().addShutdownHook(new Thread(close, "close"));
            desktop.listenToPads();
        });
        hidden.join();
    }

    /** Returns whether the JVM is shutting down. JavaFX then fails to paint, which is not worth reporting. */
    private static boolean isEnding() {
        try {
            Runtime.getRuntime().removeShutdownHook(Thread.currentThread());
            return false;
        } catch (IllegalStateException hooksAreRunning) {
            return true;
        }
    }

    /**
     * JavaFX's own shutdown hook stops its renderer, and JavaFX then prints a stack trace for each frame. Hooks run in no
     * set order, so this cannot wait for ours. Returns a writer that still reaches standard error.
     */
    @SuppressWarnings("DefaultCharset") // As for every other line on standard error.
    private static PrintWriter silenceShutdown() {
        PrintStream real = System.err;
        OutputStream untilShutdown = new OutputStream() {
            @Override
            public void write(int next) {
                if (!isEnding()) {
                    real.write(next);
                }
            }
        };
        System.setErr(new PrintStream(untilShutdown, true));
        return new PrintWriter(real);
    }
}
