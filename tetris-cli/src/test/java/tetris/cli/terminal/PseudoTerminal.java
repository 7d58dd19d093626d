package tetris.cli.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.impl.jni.JniNativePty;
import org.jline.terminal.impl.jni.JniTerminalProvider;
import org.jline.terminal.spi.Pty;

/** A pseudo-terminal of 80 by 24, on which the real program runs in a process of its own. */
final class PseudoTerminal implements Closeable {
    /** All that the program has sent and that has been read. */
    final StringBuilder output = new StringBuilder();

    final String originalSettings;

    /** Variables that the program is started with, besides the test's own. */
    final Map<String, String> environment = new HashMap<>(Map.of("TERM", "xterm-256color"));

    private final Path home;
    private final Emulator screen = new Emulator();
    private final Pty pty = new JniTerminalProvider().open(new Attributes(), new Size(80, 24));
    private final Reader fromGame = new InputStreamReader(pty.getMasterInput(), StandardCharsets.UTF_8);
    private final OutputStream toGame = pty.getMasterOutput();
    private Optional<Process> game = Optional.empty();

    PseudoTerminal(Path home) throws IOException {
        this.home = home;
        stty("sane", "cs8", "38400");
        originalSettings = settings();
    }

    ProcessBuilder program(String... args) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path"),
                "tetris.cli.Main"));
        command.addAll(List.of(args));
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().put("TETRIS_HOME", home.toString());
        builder.environment().putAll(environment);
        return builder;
    }

    void start(String... args) throws IOException {
        start(program(args));
    }

    /** Starts it as a job of a shell in a session of its own, which runs a script once the job has stopped. */
    void startAsJob(String afterStop, String... args) throws IOException {
        ProcessBuilder shell = program(args);
        shell.command().addAll(0, List.of("setsid", "-c", "sh", "-mc", "\"$@\"; " + afterStop, "sh"));
        start(shell);
    }

    private void start(ProcessBuilder program) throws IOException {
        game = Optional.of(program.redirectInput(device())
                .redirectOutput(device())
                .redirectError(device())
                .start());
    }

    private File device() {
        return new File(((JniNativePty) pty).getName());
    }

    Process game() {
        return game.orElseThrow();
    }

    String settings() throws IOException {
        return stty("-g");
    }

    String stty(String... args) throws IOException {
        ProcessBuilder stty = new ProcessBuilder("stty").redirectInput(device());
        stty.command().addAll(List.of(args));
        return new String(stty.start().getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    }

    void type(String keys) throws IOException {
        toGame.write(keys.getBytes(StandardCharsets.UTF_8));
        toGame.flush();
    }

    void signal(String name) throws IOException, InterruptedException {
        assertThat(new ProcessBuilder("sh", "-c", "kill -s " + name + " " + game().pid())
                        .start()
                        .waitFor())
                .isZero();
    }

    void resize(int columns, int rows) throws IOException, InterruptedException {
        pty.setSize(new Size(columns, rows));
        signal("WINCH");
    }

    /** Returns the screen, as far as it has been read. */
    String text() {
        return screen.text();
    }

    /** Reads until the screen's text is as wanted. */
    void await(Predicate<String> shown) throws IOException {
        char[] buffer = new char[8192];
        while (!shown.test(screen.text())) {
            String codes = new String(buffer, 0, fromGame.read(buffer));
            output.append(codes);
            screen.write(codes);
        }
    }

    void await(String pattern) throws IOException {
        await(Pattern.compile(pattern, Pattern.DOTALL).asPredicate());
    }

    /** Ends the program with SIGKILL, and waits until it is gone. */
    @Override
    public void close() throws IOException {
        game.ifPresent(process -> process.destroyForcibly().onExit().join());
        pty.close();
    }
}
