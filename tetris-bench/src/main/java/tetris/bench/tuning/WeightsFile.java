package tetris.bench.tuning;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import tetris.core.bot.Feature;
import tetris.core.bot.Style;

/** The table that the bot reads its weights from: a row for each feature and a column for each style, split by tabs. */
record WeightsFile(Path path) {
    /** Where the table is, from the root of the repository. */
    static final Path SOURCE = Path.of("tetris-core/src/main/resources/tetris/core/bot/eval/weights.tsv");

    /** Fails at once if there is no such file, and not after hours of tuning. */
    static WeightsFile at(Path path) throws IOException {
        return new WeightsFile(path.toRealPath());
    }

    /** Replaces the given weights of one style, and keeps all the others. */
    void write(Style style, Map<Feature, Integer> weights) throws IOException {
        List<String> lines = Files.readAllLines(path);
        int column = List.of(lines.get(0).split("\t", -1)).indexOf(style.name());
        StringBuilder text = new StringBuilder(lines.get(0)).append('\n');
        for (String line : lines.subList(1, lines.size())) {
            String[] cells = line.split("\t", -1);
            cells[column] = Objects.toString(weights.get(Feature.valueOf(cells[0])), cells[column]);
            text.append(String.join("\t", cells)).append('\n');
        }
        Files.writeString(path, text);
    }
}
