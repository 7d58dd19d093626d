package tetris.frontend.store;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.TypeAdapter;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongFunction;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import tetris.core.rules.Rules;
import tetris.frontend.files.FileStamp;
import tetris.frontend.files.TextFiles;
import tetris.frontend.scores.GameRecord;
import tetris.frontend.scores.ScoreCategory;

/** A cache of game records, as JSON. It can be lost, stale or written by two games at once without harm. */
final class IndexFile {
    private static final int MAX_BYTES = 32_000_000;

    private static final Gson GSON = new GsonBuilder()
            .registerTypeAdapter(Instant.class, asNumber(Instant::toEpochMilli, Instant::ofEpochMilli))
            .registerTypeAdapter(Duration.class, asNumber(Duration::toMillis, Duration::ofMillis))
            .create();

    /** Includes one sample digest, so that the index is rebuilt when a release computes digests differently. */
    private static final String FORMAT =
            "8 " + ScoreCategory.digest(Rules.named(Rules.names().get(0)));

    private record Contents(String format, List<GameRecord> games) {}

    private IndexFile() {}

    /** Returns the records by the stamps of their files; none if the index is missing, damaged or of another format. */
    static Map<FileStamp, GameRecord> load(Path file) {
        try {
            Contents contents = GSON.fromJson(TextFiles.read(file, MAX_BYTES), Contents.class);
            return contents.format.equals(FORMAT)
                    ? contents.games.stream().collect(Collectors.toMap(GameRecord::stamp, game -> game))
                    : Map.of();
        } catch (IOException | RuntimeException unusable) {
            return Map.of();
        }
    }

    static void save(Path file, Collection<GameRecord> games) {
        try {
            TextFiles.write(
                    file,
                    GSON.toJson(new Contents(FORMAT, List.copyOf(games))),
                    Objects.requireNonNull(file.getParent()));
        } catch (IOException onlySlower) {
            // The next listing reads the replays again.
        }
    }

    private static <T> TypeAdapter<T> asNumber(ToLongFunction<T> toNumber, LongFunction<T> fromNumber) {
        return new TypeAdapter<>() {
            @Override
            public void write(JsonWriter out, T value) throws IOException {
                out.value(toNumber.applyAsLong(value));
            }

            @Override
            public T read(JsonReader in) throws IOException {
                return fromNumber.apply(in.nextLong());
            }
        };
    }
}
