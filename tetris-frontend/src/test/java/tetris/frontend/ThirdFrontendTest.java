package tetris.frontend;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.Scanner;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tetris.frontend.input.Device;
import tetris.frontend.text.Language;

/** The frontend in the manual compiles, and plays a game from the title menu to its results. */
class ThirdFrontendTest {
    @Test
    void playsAWholeGame(@TempDir Path folder) throws Exception {
        String source = Files.readString(Path.of("../docs/frontends.md"))
                .split("```java\\R", -1)[1]
                .split("```", -1)[0];
        Path file = Files.writeString(folder.resolve("Teletype.java"), source);
        assertThat(source.lines()).hasSizeLessThan(70);
        assertThat(ToolProvider.findFirst("javac")
                        .orElseThrow()
                        .run(System.out, System.err, "-proc:none", file.toString()))
                .isZero();

        Home home = Home.in(folder.resolve("home"));
        World world = new World(
                Device.TERMINAL, home, Language.ENGLISH, InstantSource.system(), () -> 1, Runnable::run, Runnable::run);

        String typed = "enter\n" + "\n".repeat(2) + "left left left space\n" + "space\n".repeat(30);
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
            loader.loadClass("Teletype")
                    .getMethod("play", World.class, Scanner.class, PrintStream.class)
                    .invoke(null, world, new Scanner(typed), new PrintStream(printed, true, StandardCharsets.UTF_8));
        }

        assertThat(printed.toString(StandardCharsets.UTF_8).lines())
                .containsSubsequence("Tetris", "...:::....", "TTT.::....", "Game over", "> Play again");
        assertThat(home.replays()).isNotEmptyDirectory();
    }
}
