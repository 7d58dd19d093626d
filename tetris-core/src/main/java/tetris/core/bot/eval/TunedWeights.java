package tetris.core.bot.eval;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import tetris.core.bot.Feature;
import tetris.core.bot.Style;

/**
 * The weights in {@code weights.tsv}, which the tuner in tetris-bench writes. That table has a row for each feature and
 * a column for each style. It is read when a weight is first asked for, so a program that never searches pays nothing.
 */
public final class TunedWeights {
    private static final Map<Feature, Map<Style, Integer>> TABLE = read();

    private TunedWeights() {}

    public static int of(Feature feature, Style style) {
        Map<Style, Integer> row = Objects.requireNonNull(TABLE.get(feature), feature.name());
        return Objects.requireNonNull(row.get(style), style.name());
    }

    private static Map<Feature, Map<Style, Integer>> read() {
        Map<Feature, Map<Style, Integer>> table = new EnumMap<>(Feature.class);
        try (InputStream in = Objects.requireNonNull(TunedWeights.class.getResourceAsStream("weights.tsv"))) {
            List<String> lines = new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .toList();
            String[] header = lines.get(0).split("\t", -1);
            for (String line : lines.subList(1, lines.size())) {
                String[] cells = line.split("\t", -1);
                Map<Style, Integer> row = new EnumMap<>(Style.class);
                for (int i = 1; i < header.length; i++) {
                    row.put(Style.valueOf(header[i]), Integer.valueOf(cells[i]));
                }
                table.put(Feature.valueOf(cells[0]), row);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return table;
    }
}
