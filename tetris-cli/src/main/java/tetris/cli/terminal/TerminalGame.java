package tetris.cli.terminal;

import java.io.IOError;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import tetris.cli.draw.Canvas;
import tetris.cli.draw.Painter;
import tetris.frontend.App;
import tetris.frontend.Launch;
import tetris.frontend.World;
import tetris.frontend.input.Device;
import tetris.frontend.input.Gesture;
import tetris.frontend.options.Commands;
import tetris.frontend.view.GameView;
import tetris.frontend.view.Scene;

/** The terminal frontend's loop: draw the scene, then sleep until a key, a signal or the scene's wake time. */
public final class TerminalGame {
    private final BlockingQueue<Happening> happenings = new LinkedBlockingQueue<>();
    private final Tty tty;
    private final World world;
    private final App app;
    private final ColourDepth depth;
    private final Display display;
    private final KeyDecoder decoder = new KeyDecoder(new KeyDecoder.Listener() {
        @Override
        public void gesture(Gesture gesture) {
            stale = true;
            if (!tooSmall || gesture instanceof Gesture.Release) {
                app.send(gesture, time);
            }
        }

        @Override
        public boolean control(char letter) {
            switch (letter) {
                case 'C' -> status = OptionalInt.of(0);
                case 'Z' -> happenings.add(Happening.Signal.SUSPEND);
                case 'L' -> happenings.add(Happening.Signal.RESIZED);
                default -> {
                    return false;
                }
            }
            return true;
        }
    });

    private Size size;
    private boolean tooSmall;
    private boolean warm;

    /** Whether the screen may be behind the game. */
    private boolean stale;

    /** When the input that is being decoded arrived. */
    private long time;

    private OptionalInt status = OptionalInt.empty();

    TerminalGame(Terminal terminal, World world, Launch launch) {
        this.world = world;
        tty = new Tty(terminal, happenings::add);
        depth = ColourDepth.of(System.getenv(), tty.colours());
        display = new Display(depth);
        size = tty.size();
        app = new App(world, launch, System.nanoTime());
    }

    /** Runs the program in its terminal until the player leaves, and returns the exit status. */
    public static int run(Supplier<Launch> options) {
        // Opening the terminal takes about as long as reading the rules, and changes nothing yet.
        CompletableFuture<Optional<Terminal>> opening = CompletableFuture.supplyAsync(Tty::system);
        Launch launch = options.get();
        World world = World.of(Device.TERMINAL);
        Terminal terminal = opening.join()
                .orElseThrow(
                        () -> new IllegalStateException("the game needs a terminal; 'tetris run' plays without one"));
        TerminalGame game = new TerminalGame(terminal, world, launch);
        game.tty.listenForSignals();
        PrintWriter err = new PrintWriter(System.err, true, StandardCharsets.UTF_8);
        game.play().forEach(notice -> Commands.complain(err, notice));
        return game.status.orElse(0);
    }

    /** Plays until the player leaves, and returns the notices that came too late to be shown. */
    List<String> play() {
        List<String> unseen;
        try (tty) {
            tty.enter();
            while (status.isEmpty()) {
                Optional<Scene> scene = app.scene(System.nanoTime());
                if (scene.isEmpty()) {
                    break;
                }
                draw(scene.get());
                await(scene.get().wake());
            }
        } catch (IOError | InterruptedException gone) {
            status = OptionalInt.of(1);
        } finally {
            unseen = app.close(System.nanoTime());
        }
        return unseen;
    }

    private void draw(Scene scene) {
        Painter painter = new Painter(size.getColumns(), size.getRows(), depth != ColourDepth.NONE);
        Optional<Canvas> canvas = painter.paint(scene);
        if (canvas.isEmpty()) {
            app.send(new Gesture.Away(), System.nanoTime());
        }
        tooSmall = canvas.isEmpty();
        // A terminal with no colours at all is too old to know UTF-8.
        boolean ascii = scene.look().ascii() || tty.colours() == 0;
        tty.write(display.update(canvas.orElseGet(() -> painter.tooSmall(scene)), ascii));
        scene.clipboard().ifPresent(tty::copy);
        if (!warm && scene.view() instanceof GameView) {
            warm = true;
            new Thread(() -> DryRun.warmUp(world), "warm-up").start();
        }
    }

    /** Returns when there is something new to draw, and no more input is waiting. */
    private void await(OptionalLong wake) throws InterruptedException {
        stale = false;
        while (status.isEmpty()) {
            long now = System.nanoTime();
            long untilWake = until(wake, now);
            long timeout = stale ? 0 : Math.min(untilWake, until(decoder.deadline(), now));
            Happening next = happenings.poll(timeout, TimeUnit.NANOSECONDS);
            if (next != null) {
                handle(next);
            } else if (stale || timeout == untilWake) {
                return;
            } else {
                time = System.nanoTime();
                decoder.expire(time);
            }
        }
    }

    private static long until(OptionalLong deadline, long now) {
        return deadline.isPresent() ? Math.max(0, deadline.getAsLong() - now) : Long.MAX_VALUE;
    }

    private void handle(Happening happening) {
        if (happening instanceof Happening.Typed typed) {
            time = typed.time();
            decoder.accept(typed.character(), time);
        } else if (happening instanceof Happening.Quit quit) {
            status = OptionalInt.of(quit.status());
        } else {
            if (happening == Happening.Signal.SUSPEND) {
                app.send(new Gesture.Away(), System.nanoTime());
                tty.suspend();
            } else if (happening == Happening.Signal.CONTINUED) {
                tty.enter();
            }
            size = tty.size();
            display.forget();
            stale = true;
        }
    }
}
