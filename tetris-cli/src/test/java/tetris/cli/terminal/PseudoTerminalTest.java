package tetris.cli.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.function.Predicate;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.impl.jni.JniNativePty;
import org.jline.terminal.impl.jni.JniTerminalProvider;
import org.jline.terminal.spi.Pty;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The real program, in a process of its own on a pseudo-terminal. */
@DisabledOnOs(OS.WINDOWS)
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class PseudoTerminalTest {
    @TempDir
    Path home;

    private final Emulator screen = new Emulator();
    private final StringBuilder output = new StringBuilder();
    private Pty pty;
    private Reader fromGame;
    private OutputStream toGame;
    private String settings;
    private Process game;

    private ProcessBuilder program(String... args) {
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
        builder.environment().put("TERM", "xterm-256color");
        return builder;
    }

    private void start(String... args) throws IOException {
        if (pty == null) {
            pty = new JniTerminalProvider().open(new Attributes(), new Size(80, 24));
            var cooked = pty.getAttr();
            cooked.setLocalFlags(EnumSet.of(Attributes.LocalFlag.ICANON, Attributes.LocalFlag.ISIG), true);
            pty.setAttr(cooked);
            fromGame = new InputStreamReader(pty.getMasterInput(), StandardCharsets.UTF_8);
            toGame = pty.getMasterOutput();
            settings = pty.getAttr().toString();
        }
        File device = new File(((JniNativePty) pty).getName());
        game = program(args)
                .redirectInput(device)
                .redirectOutput(device)
                .redirectError(device)
                .start();
    }

    @AfterEach
    void stop() throws IOException {
        game.destroyForcibly();
        if (pty != null) {
            pty.close();
        }
    }

    private void type(String keys) throws IOException {
        toGame.write(keys.getBytes(StandardCharsets.UTF_8));
        toGame.flush();
    }

    private void signal(String name) throws IOException, InterruptedException {
        assertThat(new ProcessBuilder("sh", "-c", "kill -s " + name + " " + game.pid())
                        .start()
                        .waitFor())
                .isZero();
    }

    private void await(Predicate<String> shown) throws IOException {
        char[] buffer = new char[8192];
        while (!shown.test(screen.text())) {
            String codes = new String(buffer, 0, fromGame.read(buffer));
            output.append(codes);
            screen.write(codes);
        }
    }

    private void await(String pattern) throws IOException {
        await(text -> text.matches("(?s).*" + pattern + ".*"));
    }

    private void assertGivenBack(int status) throws IOException, InterruptedException {
        await(text -> output.toString().endsWith("\033[?1049l"));
        assertThat(game.waitFor()).isEqualTo(status);
        assertThat(pty.getAttr()).hasToString(settings);
        for (String mode : List.of("2004", "1004", "9001")) {
            assertThat(output.lastIndexOf("?" + mode + "l")).isGreaterThan(output.lastIndexOf("?" + mode + "h"));
        }
        assertThat(output.lastIndexOf("?25h")).isGreaterThan(output.lastIndexOf("?25l"));
        assertThat(output.lastIndexOf(KeySequences.KITTY_OFF)).isGreaterThan(output.lastIndexOf(KeySequences.KITTY_ON));
        output.setLength(0);
    }

    @Test
    void aWholeGameIsPlayedToGameOverAndPlayedAgain() throws IOException, InterruptedException {
        start("play", "--seed", "1", "--queue", "I");
        await("Time +0:01");
        type("\033[D\033OD\033[D ");
        await("│████████ · · · · · ·│");
        type(" ".repeat(30));
        await("Game over.*Play again");
        type("\r");
        await("Score +0 .*Hard drop");
        type("\3");
        assertGivenBack(0);
        assertThat(home.resolve("replays").toFile().list()).hasSize(1);
    }

    @Test
    void aHeldKeyRepeatsWhereReleasesAreReportedAndASmallWindowPauses() throws IOException, InterruptedException {
        start("play", "--queue", "O", "--mode", "practice");
        await("Hard drop");
        type("\033[?15u\033[C");
        await("░░░░│");
        pty.setSize(new Size(30, 10));
        signal("WINCH");
        await("too small");
        pty.setSize(new Size(80, 24));
        signal("WINCH");
        await("Paused");
        type("\033[99;5u");
        assertGivenBack(0);
    }

    @ParameterizedTest
    @CsvSource({"INT, 130", "TERM, 143"})
    void aSignalGivesTheTerminalBackAndKeepsTheGame(String name, int status) throws IOException, InterruptedException {
        start("play", "--rules", "vt100");
        await("Press any key");
        type("x\r");
        await("\\[\\] *██ *██[^\n]*\n$");
        signal(name);
        assertGivenBack(status);
        start();
        await("Continue +vt100");
        type("q");
        assertGivenBack(0);
    }

    @Test
    void withoutATerminalItSaysSoInOneLine() throws IOException, InterruptedException {
        game = program("play").redirectErrorStream(true).start();
        assertThat(new String(game.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .isEqualTo("tetris: the game needs a terminal; 'tetris run' plays without one\n");
        assertThat(game.waitFor()).isEqualTo(1);
    }
}
