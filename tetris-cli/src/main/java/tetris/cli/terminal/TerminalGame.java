package tetris.cli.terminal;

import java.io.ByteArrayInputStream;
import java.io.IOError;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.utils.OSUtils;
import tetris.cli.draw.Canvas;
import tetris.cli.draw.MouseMap;
import tetris.cli.draw.Painter;
import tetris.frontend.App;
import tetris.frontend.Launch;
import tetris.frontend.World;
import tetris.frontend.input.Device;
import tetris.frontend.input.Gesture;
import tetris.frontend.input.Key;
import tetris.frontend.options.Commands;
import tetris.frontend.view.GameView;
import tetris.frontend.view.Scene;

/** The terminal frontend's loop: draw the scene, then sleep until a key, a signal or the scene's wake time. */
public final class TerminalGame {
    private final BlockingQueue<TerminalEvent> events = new LinkedBlockingQueue<>();
    private final App app;
    private final ColourDepth depth;
    private final ScreenDiff screen;
    private final HeldKeyFilter heldKeys;
    private final KeyDecoder decoder = new KeyDecoder(new KeyDecoder.Listener() {
        @Override
        public void gesture(Gesture gesture) {
            heldKeys.accept(gesture, time);
        }

        @Override
        public void control(char letter) {
            switch (letter) {
                case 'C' -> status = OptionalInt.of(0);
                case 'Z' -> events.add(TerminalEvent.Signal.SUSPEND);
                case 'L' -> events.add(TerminalEvent.Signal.REDRAW);
                default -> {}
            }
        }

        @Override
        public void mouse(MouseReport report) {
            mouseMap.map(map -> map.gesture(report.column(), report.row(), report.secondary(), report.dragged()))
                    .ifPresent(gesture -> TerminalGame.this.send(gesture));
        }

        @Override
        public boolean isBound(Key key) {
            return app.isBound(key);
        }
    });

    private Tty tty;
    private Size size;
    private boolean tooSmall;
    private Optional<Scene> drawn = Optional.empty();

    /** What the mouse does on the screen that is shown. Without one, the terminal does not report it. */
    private Optional<MouseMap> mouseMap = Optional.empty();

    /** Whether the screen may be behind the game. */
    private boolean stale;

    /** When the input that is being decoded arrived. */
    private long time;

    private OptionalInt status = OptionalInt.empty();

    private TerminalGame(Terminal terminal, World world, Launch launch) {
        tty = new Tty(terminal, events::add);
        depth = ColourDepth.of(System.getenv(), tty.colours());
        screen = new ScreenDiff(depth);
        size = tty.size();
        app = new App(world, launch, System.nanoTime());
        heldKeys = new HeldKeyFilter(app::screenNumber, this::send);
    }

    /** Runs the program in its terminal until the player leaves, and returns the exit status. */
    public static int run(Supplier<Launch> options) {
        // Opening the terminal takes about as long as reading the rules, and changes nothing yet.
        CompletableFuture<Terminal> opening = CompletableFuture.supplyAsync(Tty::system);
        Launch launch = options.get();
        World world = World.of(Device.TERMINAL);
        TerminalGame game;
        try {
            game = new TerminalGame(opening.join(), world, launch);
        } catch (CompletionException failure) {
            throw failure.getCause() instanceof IllegalStateException refusal ? refusal : failure;
        }
        JobControl.listen(game.events::add);
        PrintWriter err = new PrintWriter(System.err, true, StandardCharsets.UTF_8);
        game.play().forEach(notice -> Commands.complain(err, notice));
        return game.status.orElse(0);
    }

    /** Runs the program on a fake terminal, which types the given characters and shows nothing. */
    public static void runScript(World world, String typed) throws IOException {
        Terminal terminal = Tty.builder()
                .streams(
                        new ByteArrayInputStream(typed.getBytes(StandardCharsets.UTF_8)),
                        OutputStream.nullOutputStream())
                .type("xterm-256color")
                .size(new Size(80, 24))
                .build();
        new TerminalGame(terminal, world, Launch.TITLE).play();
    }

    /** Plays until the player leaves, and returns the notices that came too late to be shown. */
    private List<String> play() {
        List<String> unseen;
        try {
            tty.enter();
            while (status.isEmpty()) {
                Optional<Scene> scene = app.scene(System.nanoTime());
                if (scene.isEmpty()) {
                    break;
                }
                if (stale || !isOnScreen(scene.get())) {
                    draw(scene.get());
                }
                await(scene.get().wake());
            }
        } catch (IOError | InterruptedException gone) {
            status = OptionalInt.of(1);
        } finally {
            tty.close();
            unseen = app.close(System.nanoTime());
        }
        return unseen;
    }

    /** A game that polls a bot or a link wakes far more often than it changes, and painting is most of the work. */
    private boolean isOnScreen(Scene scene) {
        return scene.view() instanceof GameView
                && drawn.filter(last -> last.view().equals(scene.view())
                                && last.grid().equals(scene.grid())
                                && last.hints().equals(scene.hints())
                                && last.notices().equals(scene.notices()))
                        .isPresent();
    }

    private void draw(Scene scene) {
        Painter painter = new Painter(size.getColumns(), size.getRows(), depth != ColourDepth.NONE);
        Optional<Canvas> canvas = painter.paint(scene);
        if (canvas.isEmpty()) {
            app.send(new Gesture.Away(), System.nanoTime());
        }
        tooSmall = canvas.isEmpty();
        drawn = canvas.map(fits -> scene);
        // A terminal with no colours at all is too old to know UTF-8.
        boolean ascii = scene.look().ascii() || tty.colours() == 0;
        tty.write(screen.update(canvas.orElseGet(() -> painter.tooSmall(scene)), ascii));
        mouseMap = canvas.flatMap(shown -> painter.mouseMap(scene));
        tty.reportMouse(mouseMap.isPresent());
        scene.clipboard().ifPresent(tty::copy);
    }

    private void send(Gesture gesture) {
        stale = true;
        if (!tooSmall || gesture instanceof Gesture.Release) {
            app.send(gesture, time);
        }
    }

    /** Returns when there is something new to draw, and no more input is waiting. */
    private void await(OptionalLong wake) throws InterruptedException {
        stale = false;
        while (status.isEmpty()) {
            long now = System.nanoTime();
            long untilWake = until(wake, now);
            long untilInput = Math.min(until(decoder.deadline(), now), until(heldKeys.deadline(), now));
            long timeout = stale ? 0 : Math.min(untilWake, untilInput);
            TerminalEvent next = events.poll(timeout, TimeUnit.NANOSECONDS);
            if (next != null) {
                handle(next);
            } else if (stale || timeout == untilWake) {
                return;
            } else {
                time = System.nanoTime();
                decoder.expire(time);
                heldKeys.expire(time);
            }
        }
    }

    private static long until(OptionalLong deadline, long now) {
        return deadline.isPresent() ? Math.max(0, deadline.getAsLong() - now) : Long.MAX_VALUE;
    }

    private void handle(TerminalEvent event) throws InterruptedException {
        if (event instanceof TerminalEvent.Typed typed) {
            time = typed.time();
            decoder.accept(typed.character(), time);
        } else if (event instanceof TerminalEvent.Quit quit) {
            status = OptionalInt.of(quit.status());
        } else if (event instanceof TerminalEvent.Signal signal) {
            switch (signal) {
                case SUSPEND -> suspend();
                case CONTINUED -> tty.enter();
                case REDRAW, FOREGROUND -> {}
            }
            if (status.isEmpty()) {
                size = tty.size();
                screen.forget();
                stale = true;
            }
        } else {
            throw new AssertionError("unhandled event: " + event);
        }
    }

    /**
     * Pauses, and stops as Ctrl-Z asks. A job that is killed meanwhile must not touch the terminal, or it stops again.
     */
    private void suspend() throws InterruptedException {
        app.send(new Gesture.Away(), System.nanoTime());
        if (OSUtils.IS_WINDOWS) {
            return;
        }
        tty.close();
        JobControl.suspend(events::add);
        for (TerminalEvent event = events.take(); event != TerminalEvent.Signal.FOREGROUND; event = events.take()) {
            if (event instanceof TerminalEvent.Quit) {
                handle(event);
                return;
            }
        }
        JobControl.listen(events::add);
        tty = new Tty(Tty.system(), events::add);
        tty.enter();
    }
}
