package tetris.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ManualProgramTest {
    @Test
    void theProgramThatLaunchesOnesOwnPlayerCompiles(@TempDir Path folder) throws IOException {
        String source = Files.readString(Path.of("../docs/bots.md"))
                .split("```java\\R(?=import )", -1)[1]
                .split("```", -1)[0];
        Path file = Files.writeString(folder.resolve("Challenge.java"), source);
        String classes =
                System.getProperty("java.class.path") + File.pathSeparator + System.getProperty("jdk.module.path", "");
        assertThat(ToolProvider.findFirst("javac")
                        .orElseThrow()
                        .run(System.out, System.err, "-proc:none", "-cp", classes, file.toString()))
                .isZero();
    }
}
