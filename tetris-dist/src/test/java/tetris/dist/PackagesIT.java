package tetris.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Uses the packages as they are shipped: somewhere else, with no Java on the path and next to no environment. */
@EnabledOnOs(OS.LINUX)
class PackagesIT {
    private static final String VERSION = System.getProperty("version");
    private static final String PLATFORM = System.getProperty("platform");
    private static final Path JAR =
            Path.of("target", "tetris-" + VERSION + ".jar").toAbsolutePath();
    private static final String JAVA = System.getProperty("java.home") + "/bin/java";

    /** Where an ELF file names its processor, and the names. */
    private static final int MACHINE_OFFSET = 18;

    private static final Map<String, Integer> MACHINES = Map.of("linux-x86_64", 62, "linux-aarch_64", 183);

    @TempDir
    static Path home;

    private static Path image;

    @BeforeAll
    static void unpack() throws IOException, InterruptedException {
        String name = "tetris-" + VERSION + "-" + PLATFORM;
        Path folder = Files.createDirectory(home.resolve("my games"));
        Process tar = new ProcessBuilder("tar", "-xzf", "target/" + name + ".tar.gz", "-C", folder.toString()).start();
        assertThat(tar.waitFor()).isZero();
        image = folder.resolve(name);
    }

    @Test
    void theTerminalGameRunsThroughALinkAndSpeaksChinese() throws Exception {
        Path link = Files.createSymbolicLink(home.resolve("link"), image.resolve("bin/tetris"));
        assertThat(run(0, Map.of("PATH", "/bin"), link.toString(), "--version")).isEqualTo("tetris " + VERSION + "\n");
        assertThat(run(0, Map.of("LANG", "zh_CN.UTF-8"), program("tetris"), "rules"))
                .containsPattern("\\p{IsHan}");
    }

    @Test
    void theTerminalGameStartsFromItsArchiveAndLoadsNoJavaFx() throws Exception {
        assertThat(run(1, Map.of("TETRIS_JAVA_OPTIONS", "-verbose:class"), program("tetris"), "play"))
                .contains("tetris.cli.terminal.Tty source: shared objects file", "needs a terminal")
                .doesNotContain("javafx");
    }

    @Test
    void theDesktopGameStartsFromItsArchiveAndWithoutADisplayPointsToTheTerminalGame() throws Exception {
        assertThat(run(1, Map.of(), program("tetris-fx"))).hasLineCount(1).contains("display", "terminal");
        assertThat(run(1, Map.of("_JAVA_OPTIONS", "-verbose:class"), program("tetris-fx")))
                .contains("javafx.application.Platform source: shared objects file");
    }

    @Test
    void sdlStartsInTheImageWithoutAWarning() throws Exception {
        String printed = run(
                0,
                Map.of(),
                image.resolve("lib/runtime/bin/java").toString(),
                "-Djava.io.tmpdir=" + home,
                "--patch-module=tetris=" + Path.of("target", "test-classes").toAbsolutePath(),
                "--module=tetris/" + StartSdl.class.getName());
        assertThat(printed).isEqualTo("true");
    }

    @Test
    void filesAreLookedForUnderHome() throws Exception {
        Files.writeString(
                Files.createDirectories(home.resolve(".config/tetris/rules")).resolve("mine.properties"), "base = nes");
        assertThat(run(0, Map.of(), program("tetris"), "rules")).contains("mine");
        assertThat(run(0, Map.of(), JAVA, "-jar", JAR.toString(), "rules")).contains("mine");
    }

    @Test
    void everyNativeLibraryIsForThePlatformInTheName() throws IOException {
        Map<String, String> runtime =
                Map.of("java.home", image.resolve("lib/runtime").toString());
        try (FileSystem modules = FileSystems.newFileSystem(URI.create("jrt:/"), runtime);
                Stream<Path> loose = Files.walk(image);
                Stream<Path> linked = Files.walk(modules.getPath("/modules"))) {
            List<Path> libraries = Stream.concat(loose, linked)
                    .filter(file -> file.toString().matches(".*\\.(so|dll|dylib|jnilib)"))
                    .toList();
            assertThat(libraries)
                    .extracting(file -> file.getFileName().toString())
                    .contains(
                            "libjvm.so",
                            "libjsound.so",
                            "libglassgtk3.so",
                            "libjlinenative.so",
                            "liblwjgl.so",
                            "libSDL3.so");
            for (Path library : libraries) {
                try (InputStream bytes = Files.newInputStream(library)) {
                    assertThat(bytes.readNBytes(MACHINE_OFFSET))
                            .as("%s", library)
                            .startsWith(0x7F, 'E', 'L', 'F');
                    assertThat(bytes.read()).as("%s", library).isEqualTo(MACHINES.get(PLATFORM));
                }
            }
        }
    }

    @Test
    void theJarLoadsItsNativeLibraryWithoutAWarningAndHoldsNoJavaFx() throws Exception {
        assertThat(run(1, Map.of(), JAVA, "-jar", JAR.toString(), "play"))
                .hasLineCount(1)
                .contains("needs a terminal");
        try (FileSystem jar = FileSystems.newFileSystem(JAR);
                Stream<Path> files = Files.walk(jar.getPath("/"))) {
            assertThat(files.map(Path::toString))
                    .noneMatch(name -> name.matches(".*(javafx|lwjgl|asciidoctor|/fx/).*"));
        }
    }

    @Test
    void bothPackagesHaveTheLicencesTheManualAndTheCompletion() throws IOException {
        try (FileSystem jar = FileSystems.newFileSystem(JAR)) {
            for (Path root : List.of(image, jar.getPath("/"))) {
                for (String name : List.of("LICENSE", "Apache-2.0.txt", "JLine.txt")) {
                    assertThat(root.resolve("legal").resolve(name)).isNotEmptyFile();
                }
                assertThat(Files.readString(root.resolve("share/man/man1/tetris-play.1")))
                        .contains(".TH", "sprint");
                assertThat(Files.readString(root.resolve("share/bash-completion/completions/tetris")))
                        .contains("guideline");
            }
        }
        assertThat(Files.readString(image.resolve("legal/gamepads.txt")))
                .contains("LWJGL 3", "Sam Lantinga")
                .doesNotContain("${");
        assertThat(Files.readString(image.resolve("legal/runtime.txt")))
                .contains("OpenJFX 2")
                .doesNotContain("${");
    }

    private static String program(String name) {
        return image.resolve("bin").resolve(name).toString();
    }

    /** Returns all that a command prints, once it has ended with a status. */
    private static String run(int status, Map<String, String> variables, String... command)
            throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(command).directory(home.toFile());
        builder.environment().clear();
        builder.environment().putAll(Map.of("HOME", home.toString(), "PATH", home.toString()));
        builder.environment().putAll(variables);
        Process process = builder.redirectErrorStream(true).start();
        String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(printed).isEqualTo(status);
        return printed;
    }
}
