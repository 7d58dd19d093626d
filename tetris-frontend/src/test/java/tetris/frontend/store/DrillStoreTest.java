package tetris.frontend.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tetris.core.rules.Rules;
import tetris.frontend.Home;
import tetris.frontend.drill.DrillFile;
import tetris.frontend.drill.DrillRecord;
import tetris.frontend.drill.DrillResults;
import tetris.frontend.files.FileProblem;
import tetris.frontend.store.DrillStore.Saving;

class DrillStoreTest {
    @TempDir
    private Path folder;

    private Store open() {
        return new Store(Home.in(folder), Runnable::run, Runnable::run);
    }

    private static DrillFile drill(String name, String queue) {
        return DrillFile.parse(name, "queue = " + queue, Rules::named);
    }

    @ParameterizedTest
    @ValueSource(strings = {"../../up", "/etc/x", "a\\b", ".hidden", "CON", "开局", "x = y # z", "\u001b[2J"})
    void aNameIsTextAndNeverAPath(String name) throws IOException {
        assertThat(open().drills().save(drill(name, "T"), false)).isEqualTo(Saving.SAVED);

        assertThat(open().drills().files()).containsExactly(drill(name, "T"));
        try (Stream<Path> files =
                Files.walk(folder).filter(file -> Files.isRegularFile(file) && !file.endsWith(".drills.lock"))) {
            assertThat(files.map(file -> folder.relativize(file).toString()))
                    .singleElement()
                    .asString()
                    .matches("drills.[a-z0-9-]+\\.drill");
        }
    }

    @Test
    void nothingIsOverwrittenUnasked() throws IOException {
        DrillStore drills = open().drills();
        Path damaged = Files.createDirectories(folder.resolve("drills")).resolve("mine.drill");
        Files.writeString(damaged, "qeue = T");

        assertThat(drills.save(drill("Mine", "T"), true)).isEqualTo(Saving.SAVED);
        assertThat(drills.save(drill("MINE", "I"), false)).isEqualTo(Saving.NAME_TAKEN);
        assertThat(drills.save(drill("Mine!", "O"), false)).isEqualTo(Saving.SAVED);
        assertThat(drills.files()).containsExactly(drill("Mine", "T"), drill("Mine!", "O"));
        assertThat(drills.save(drill("MINE", "I"), true)).isEqualTo(Saving.SAVED);
        assertThat(drills.files()).containsExactly(drill("MINE", "I"), drill("Mine!", "O"));
        assertThat(damaged).hasContent("qeue = T");
    }

    @Test
    void aNameInTheResultsIsTrimmedAndPrintable() {
        String counts = "tetris-drill-results 1\n1\t0\t0\t0\t-\t";
        assertThat(DrillResults.parse(counts + "tki\033 \tT0@3").drills()).containsExactly("tki?");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> DrillResults.parse(counts + " \tT0@3"))
                .withMessage("line 2: the drill's name is missing");
    }

    @Test
    void twoGamesKeepEachOthersResults() {
        IntStream.range(0, 2).parallel().forEach(game -> {
            DrillStore drills = open().drills();
            IntStream.range(0, 15).forEach(each -> drills.count("tki", Optional.of("part " + game), true));
        });

        DrillResults results = open().drills().results();
        assertThat(results.of("tki")).isEqualTo(new DrillRecord(30, 30, 30, 30, "+".repeat(20)));
        assertThat(results.of("tki", "part 1").tries()).isEqualTo(15);
    }

    @ParameterizedTest
    @ValueSource(strings = {"tetris-drill-results 2\n", "tetris-drill-results 1\n1\t2\t0\t0\t+\ttki\n", "\0\0\0"})
    void damagedResultsAreLeftAloneAndNewTriesWait(String text) throws IOException {
        Path file = Files.writeString(Home.in(folder).drillResults(), text);
        Store store = open();
        store.drills().count("tki", Optional.empty(), true);

        assertThat(store.drills().results().of("tki").tries()).isEqualTo(1);
        assertThat(store.takeProblems()).anyMatch(problem -> problem.kind() == FileProblem.Kind.DAMAGED);
        assertThat(Files.readString(file)).isEqualTo(text);

        Files.delete(file);
        assertThat(store.close()).isEmpty();
        assertThat(open().drills().results().of("tki").tries()).isEqualTo(1);
    }
}
