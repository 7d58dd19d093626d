package tetris.bench.tuning;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tetris.core.bot.Feature;
import tetris.core.bot.Style;

class WeightsFileTest {
    @Test
    void writingOneWeightChangesOnlyItsCell(@TempDir Path folder) throws IOException {
        Path copy = Files.copy(Path.of("..").resolve(WeightsFile.SOURCE), folder.resolve("weights.tsv"));
        WeightsFile.at(copy).write(Style.DIG, Map.of(Feature.HOLES, 12_345));

        List<String> rows = Files.readAllLines(copy);
        assertThat(rows).hasSize(Feature.values().length + 1);
        for (Feature feature : Feature.values()) {
            String row = Stream.of(Style.values())
                    .map(style -> feature == Feature.HOLES && style == Style.DIG ? 12_345 : feature.weight(style))
                    .map(String::valueOf)
                    .collect(Collectors.joining("\t", feature + "\t", ""));
            assertThat(rows).contains(row);
        }
    }
}
