package tetris.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import tetris.core.GameState;
import tetris.core.Input;
import tetris.core.Setup;
import tetris.core.Tetris;
import tetris.core.format.Recording;
import tetris.core.format.Replay;
import tetris.core.text.SafeText;

/** What the fuzz targets share: their first inputs, and the checks of a refusal and of a game. */
public final class Fuzzing {
    public static final String TIME = "3m";

    /** A player's files, as the game wrote them. */
    static final String HOME = "../tetris-frontend/src/test/resources/homes/2/";

    private Fuzzing() {}

    public static void checkRecording(Setup setup, List<Input> inputs) {
        GameState end = Tetris.play(Tetris.start(setup), inputs);
        String text = Recording.start(setup).play(inputs).replay().text();
        assertThat(Replay.parse(text).verify()).isEqualTo(end);
    }

    public static <T> Optional<T> read(byte[] data, Function<String, T> parser) {
        return attempt(new String(data, UTF_8), parser);
    }

    /** Returns nothing if the action refuses, which it must do in our own words and not in a library's. */
    public static <A, T> Optional<T> attempt(A argument, Function<A, T> action) {
        try {
            return Optional.of(action.apply(argument));
        } catch (IllegalArgumentException refusal) {
            assertThat(refusal.getStackTrace()[0].getClassName()).startsWith("tetris.");
            assertThat(refusal.getMessage()).isNotBlank().hasSizeLessThan(500);
            assertPrintable(refusal.getMessage());
            return Optional.empty();
        }
    }

    public static void assertPrintable(String text) {
        assertThat(text).isEqualTo(SafeText.printable(text));
    }

    public static Stream<byte[]> files(String... folders) throws IOException {
        List<byte[]> contents = new ArrayList<>();
        for (String folder : folders) {
            try (Stream<Path> files = Files.list(Path.of(folder))) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    contents.add(Files.readAllBytes(file));
                }
            }
        }
        return contents.stream();
    }

    public static Stream<byte[]> bytes(Stream<String> texts) {
        return texts.map(text -> text.getBytes(UTF_8));
    }
}
