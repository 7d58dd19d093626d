package tetris.cli.terminal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assumptions.assumeThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The real program, in a process of its own on a pseudo-terminal. */
@DisabledOnOs(OS.WINDOWS)
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class PseudoTerminalTest {
    @TempDir
    Path home;

    private PseudoTerminal terminal;

    @BeforeEach
    void open() throws IOException {
        terminal = new PseudoTerminal(home);
    }

    @AfterEach
    void close() throws IOException {
        terminal.close();
    }

    private void assertGivenBack(int status) throws IOException, InterruptedException {
        StringBuilder output = terminal.output;
        terminal.await(text -> output.toString().endsWith("\033[?1049l"));
        assertThat(terminal.game().waitFor()).isEqualTo(status);
        assertThat(terminal.settings()).isEqualTo(terminal.originalSettings);
        for (String mode : List.of("2004", "1004", "9001")) {
            assertThat(output.lastIndexOf("?" + mode + "l")).isGreaterThan(output.lastIndexOf("?" + mode + "h"));
        }
        assertThat(output.lastIndexOf("?1002l")).isGreaterThanOrEqualTo(output.lastIndexOf("?1002h"));
        assertThat(output.lastIndexOf("?25h")).isGreaterThan(output.lastIndexOf("?25l"));
        assertThat(output.lastIndexOf(KeySequences.KITTY_OFF)).isGreaterThan(output.lastIndexOf(KeySequences.KITTY_ON));
        output.setLength(0);
    }

    @Test
    void aWholeGameIsPlayedToGameOverAndPlayedAgain() throws IOException, InterruptedException {
        terminal.start("play", "--seed", "1", "--queue", "I");
        terminal.await("Time +0:01");
        assertThat(terminal.stty("speed")).isEqualToIgnoringNewLines("38400");
        terminal.type("\033[D\033OD\033[D ");
        terminal.await("│████████ · · · · · ·│");
        terminal.type(" ".repeat(30));
        terminal.await("Game over.*Play again");
        terminal.type("\r");
        terminal.await("Hold.*Lines +0 .*Time +0:0");
        terminal.type("\3");
        assertGivenBack(0);
        assertThat(home.resolve("replays").toFile().list()).hasSize(1);
    }

    @Test
    void aHeldKeyRepeatsWhereReleasesAreReportedAndASmallWindowPauses() throws IOException, InterruptedException {
        terminal.start("play", "--queue", "O", "--mode", "practice");
        terminal.await("Hard drop");
        terminal.type("\033[?15u\033[C");
        terminal.await("░░░░│");
        terminal.resize(30, 10);
        terminal.await("too small");
        terminal.resize(80, 24);
        terminal.await("Paused");
        terminal.type("\033[99;5u");
        assertGivenBack(0);
    }

    @ParameterizedTest
    @CsvSource({"INT, 130", "TERM, 143"})
    void aSignalGivesTheTerminalBackAndKeepsTheGame(String name, int status) throws IOException, InterruptedException {
        // A build that a script starts in the background ignores INT, and so do all its children.
        assumeThat(new ProcessBuilder("sh", "-c", "kill -s " + name + " $$")
                        .start()
                        .waitFor())
                .isNotZero();
        terminal.start("play", "--rules", "vt100");
        terminal.await("Enter Start game");
        terminal.type("x\r");
        terminal.await("\\[\\] *\n$");
        terminal.signal(name);
        assertGivenBack(status);
        terminal.start();
        terminal.await("Continue +Linux VT100");
        terminal.type("q");
        assertGivenBack(0);
    }

    @Test
    void theMouseIsReportedOnlyInTheEditor() throws IOException, InterruptedException {
        terminal.start("play", "--mode", "practice");
        terminal.await("Hard drop");
        assertThat(terminal.output).doesNotContain("?1002h");
        terminal.type("e");
        terminal.await(text -> terminal.output.indexOf("?1002h") >= 0);
        terminal.type("\033[<0;15;22M\033[<32;21;22M\033[<0;21;22m");
        terminal.await("│██████\\{\\} ·");
        terminal.type("e");
        terminal.await(text -> terminal.output.indexOf("?1002l") >= 0);
        terminal.output.setLength(0);
        terminal.type("e");
        terminal.await(text -> terminal.output.indexOf("?1002h") >= 0);
        terminal.signal("TERM");
        assertGivenBack(143);
    }

    @Test
    void theGameStartsWhereNoNativeLibraryCanBeUnpacked() throws IOException, InterruptedException {
        Path impossible = Files.createFile(home.resolve("file")).resolve("folder");
        terminal.environment.put("JDK_JAVA_OPTIONS", "'-Djava.io.tmpdir=" + impossible + "'");
        terminal.start("play", "--mode", "practice");
        terminal.await("Hard drop");
        assertThat(terminal.output).doesNotContain("Exception");
        terminal.type("\3");
        assertGivenBack(0);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void ctrlZGivesTheTerminalBackUntilTheShellContinuesTheGame() throws IOException, InterruptedException {
        terminal.startAsJob("read line; fg >/dev/null", "play");
        terminal.await("Hard drop");
        terminal.type("\32");
        terminal.await(text -> terminal.output.indexOf("\033[?1049l") >= 0);
        while (!terminal.settings().equals(terminal.originalSettings)) {
            Thread.sleep(20);
        }
        terminal.type("\n");
        terminal.await("Paused");
        terminal.type("\033[F\r");
        assertGivenBack(0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "bg; wait %1;"})
    @EnabledOnOs(OS.LINUX)
    void aSuspendedGameThatIsKilledEndsAndIsKept(String first) throws IOException, InterruptedException {
        // An interactive shell's kill continues a stopped job by itself.
        terminal.startAsJob(first + "kill %1; bg; wait %1", "play");
        terminal.await("Time +0:01");
        terminal.type(" \32");
        assertThat(terminal.game().waitFor()).isEqualTo(143);
        assertThat(terminal.settings()).isEqualTo(terminal.originalSettings);
        assertThat(home.resolve("unfinished").toFile().list()).anyMatch(name -> name.endsWith(".replay"));
    }

    @Test
    void aDumbTerminalGetsOneLineAndNoCodes() throws IOException, InterruptedException {
        terminal.environment.put("TERM", "dumb");
        terminal.start("play");
        terminal.await(text -> terminal.output.indexOf("\n") >= 0);
        assertThat(terminal.game().waitFor()).isEqualTo(1);
        assertThat(terminal.output)
                .startsWith("tetris: the game needs a terminal that")
                .doesNotContain("\033");
        assertThat(terminal.settings()).isEqualTo(terminal.originalSettings);
    }

    @Test
    void withoutATerminalItSaysSoInOneLine() throws IOException, InterruptedException {
        Process game = terminal.program("play").redirectErrorStream(true).start();
        assertThat(new String(game.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .isEqualTo("tetris: the game needs a terminal; 'tetris run' plays without one\n");
        assertThat(game.waitFor()).isEqualTo(1);
    }
}
