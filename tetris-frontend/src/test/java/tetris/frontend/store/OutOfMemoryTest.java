package tetris.frontend.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tetris.core.format.Replay;
import tetris.frontend.Home;
import tetris.frontend.files.FileProblem;

class OutOfMemoryTest {
    @Test
    void aGameThatIsTooLargeToWriteIsReportedAndTriedAgain(@TempDir Path folder) throws IOException {
        Replay game = Replay.parse(Files.readString(Path.of("src/test/resources/reviews/won-sprint.replay")));
        Store store = new Store(Home.of(Map.of("TETRIS_HOME", folder.toString())), Runnable::run, Runnable::run);
        AtomicBoolean heapIsFull = new AtomicBoolean(true);
        store.saves().finish("game.replay", () -> {
            if (heapIsFull.get()) {
                throw new OutOfMemoryError();
            }
            return game;
        });
        store.awaitWrites();
        assertThat(store.takeProblems()).singleElement().satisfies(problem -> {
            assertThat(problem.kind()).isEqualTo(FileProblem.Kind.DELAYED);
            assertThat(problem.cause()).startsWith("out of memory");
        });

        heapIsFull.set(false);
        assertThat(store.close()).isEmpty();
        assertThat(folder.resolve("replays/game.replay")).exists();
    }
}
