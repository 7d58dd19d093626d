package tetris.fx;

import com.sun.javafx.tk.Toolkit;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tetris.frontend.Home;
import tetris.frontend.World;
import tetris.frontend.input.Device;
import tetris.frontend.text.Language;
import tetris.frontend.view.Sound;

/**
 * Prints the figures of docs/performance.md. It checks nothing, and runs only when asked for by name. The property
 * {@code window}, such as {@code 3840x2160}, gives the window's size.
 */
class Measurements {
    private static final long FRAME = 1_000_000_000 / 60;
    private static final int FRAMES_OF_A_CLEAR = 16;
    private static final int CLEARS = 60;
    private static final int COLUMNS = 10;
    private static final String SIZE = System.getProperty("window", "1040x760");
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private final List<Long> wall = new ArrayList<>();
    private final List<Long> cpu = new ArrayList<>();

    @TempDir
    Path home;

    @BeforeAll
    static void fitTheScreenToTheWindow() {
        System.setProperty("headless.geometry", SIZE + "-32");
    }

    @Test
    void framesOfClears() throws IOException, InterruptedException {
        try (TestWindow window = practice()) {
            for (int piece = 0; piece < CLEARS * COLUMNS; piece++) {
                boolean clears = piece % COLUMNS == COLUMNS - 1;
                steer(window, piece % COLUMNS);
                frame(window, () -> window.key(KeyEvent.KEY_PRESSED, KeyCode.SPACE, " "), clears);
                for (int frame = 1; frame < (clears ? FRAMES_OF_A_CLEAR : 3); frame++) {
                    frame(window, window.desktop::refresh, clears);
                }
                window.key(KeyEvent.KEY_RELEASED, KeyCode.SPACE, " ");
            }
            report(window);
        }
    }

    /** The bot plays both sides, so two searches run beside the frames. It goes on for half a minute at most. */
    @Test
    void framesOfAMatch() throws IOException, InterruptedException {
        try (TestWindow window = open("--mode versus --opponent hard --watch --seed 1")) {
            window.tap(KeyCode.UP);
            for (int frame = 0;
                    frame < 30 * 60 && !window.sounds.contains(Sound.LOST) && !window.sounds.contains(Sound.WON);
                    frame++) {
                frame(window, window.desktop::refresh, true);
            }
            report(window);
        }
    }

    @Test
    void memoryOverAnHour() throws IOException {
        try (TestWindow window = practice()) {
            int piecesInTenMinutes = 1200;
            for (int piece = 1; piece <= 6 * piecesInTenMinutes; piece++) {
                steer(window, (piece - 1) % COLUMNS);
                window.tap(KeyCode.SPACE);
                TestWindow.runOnFx(() -> {
                    for (int frame = 0; frame < 30; frame++) {
                        window.skip(FRAME);
                        window.desktop.refresh();
                    }
                });
                window.sounds.clear();
                if (piece % piecesInTenMinutes == 0) {
                    System.gc();
                    long used = ManagementFactory.getMemoryMXBean()
                            .getHeapMemoryUsage()
                            .getUsed();
                    System.out.printf(
                            "%.1f MB live at %s%n", used / 1e6, window.texts().subList(0, 11));
                }
            }
        }
    }

    private void frame(TestWindow window, Runnable work, boolean timed) throws InterruptedException {
        TimeUnit.NANOSECONDS.sleep(FRAME);
        TestWindow.runOnFx(() -> {
            window.skip(FRAME);
            long startCpu = THREADS.getCurrentThreadCpuTime();
            long start = System.nanoTime();
            work.run();
            // Layout, and the copy of the scene graph for the render thread.
            Toolkit.getToolkit().firePulse();
            if (timed) {
                wall.add(System.nanoTime() - start);
                cpu.add(THREADS.getCurrentThreadCpuTime() - startCpu);
            }
        });
    }

    private void report(TestWindow window) {
        System.out.printf("%.0f wide, ending at %s%n", window.stage.getWidth(), window.texts());
        print("CPU time", cpu);
        print("wall time", wall);
    }

    /** The player stands I pieces side by side on ten rows of garbage. Every tenth fills the gap and clears four. */
    private TestWindow practice() throws IOException {
        Path board = Files.writeString(home.resolve("board.txt"), "XXXXXXXXX.\n".repeat(10));
        return open("--mode practice --seed 1 --board " + board + " --queue " + "I".repeat(8000));
    }

    private TestWindow open(String options) throws IOException {
        Files.writeString(home.resolve("window.properties"), "width = " + SIZE.replace("x", "\nheight = "));
        World real = World.of(Device.WINDOW);
        World world = new World(
                real.device(),
                Home.in(home),
                Language.ENGLISH,
                real.calendar(),
                real.seeds(),
                real.disk(),
                real.thinker());
        return new TestWindow(world, TestWindow.play(options)).after(1500);
    }

    /** Takes the piece to a column. */
    private static void steer(TestWindow window, int column) {
        int upright = 5;
        window.tap(KeyCode.UP);
        for (int i = 0; i < Math.abs(column - upright); i++) {
            window.tap(column < upright ? KeyCode.LEFT : KeyCode.RIGHT);
        }
    }

    private static void print(String what, List<Long> nanos) {
        List<Long> sorted = nanos.stream().sorted().toList();
        int count = sorted.size();
        System.out.printf(
                "%s of %d frames: median %.2f ms, 99th percentile %.2f ms, worst %.2f ms%n",
                what,
                count,
                sorted.get(count / 2) / 1e6,
                sorted.get(count * 99 / 100) / 1e6,
                sorted.get(count - 1) / 1e6);
    }
}
