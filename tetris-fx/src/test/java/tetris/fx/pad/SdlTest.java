package tetris.fx.pad;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A library loads only once, so each try has a JVM of its own. */
class SdlTest {
    public static void main(String[] args) {
        System.out.print(Sdl.start(Path.of(args[0])).isPresent());
    }

    @ParameterizedTest
    @CsvSource({
        "-Dnothing=changed, true",
        "-Dorg.lwjgl.libname=missing, false",
        "-Dorg.lwjgl.sdl.libname=missing, false",
        "-Dos.name=Plan9, false"
    })
    void itStartsOrFailsWithoutAWord(String option, String starts, @TempDir Path libraries)
            throws IOException, InterruptedException {
        Process java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "@../bin/java.options",
                        option,
                        "-cp",
                        System.getProperty("java.class.path"),
                        SdlTest.class.getName(),
                        libraries.toString())
                .redirectErrorStream(true)
                .start();
        assertThat(new String(java.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .isEqualTo(starts);
        assertThat(java.waitFor()).isZero();
    }
}
