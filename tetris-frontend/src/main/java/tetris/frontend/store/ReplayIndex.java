package tetris.frontend.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import tetris.core.bot.Difficulty;
import tetris.core.format.Replay;
import tetris.core.format.SummaryReader;
import tetris.core.rules.Rules;
import tetris.core.text.Names;
import tetris.frontend.Home;
import tetris.frontend.Mode;

/**
 * Lists the finished games. The replays are the truth; the index file only saves reading those whose size and time
 * have not changed, so it can be lost, stale or written by two games at once without harm.
 */
public final class ReplayIndex {
    private static final int LONGEST_INDEX = 32_000_000;

    private final Home home;
    private final Consumer<Trouble> troubles;
    private final SummaryReader reader = new SummaryReader();
    private final IdentityHashMap<Rules, String> digests = new IdentityHashMap<>();

    /** Holds a digest, so that an index is dropped when a release works digests out differently. */
    private final String header =
            "tetris-index 2 " + Played.digest(Rules.named(Rules.names().get(0)));

    private ReplayIndex(Home home, Consumer<Trouble> troubles) {
        this.home = home;
        this.troubles = troubles;
    }

    /** Returns every finished game, newest first. */
    public static List<Played> games(Home home, Consumer<Trouble> troubles) {
        try {
            return new ReplayIndex(home, troubles).games();
        } catch (IOException e) {
            troubles.accept(Trouble.damaged(home.replays(), e));
            return List.of();
        }
    }

    private List<Played> games() throws IOException {
        Map<String, Played> known = load();
        Map<String, Played> found = new HashMap<>();
        for (Path file : TextFiles.list(home.replays(), "*")) {
            try {
                BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
                String stamp = attributes.size() + "\t"
                        + attributes.lastModifiedTime().toMillis() + "\t" + TextFiles.name(file);
                if (attributes.isRegularFile()) {
                    found.put(stamp, known.containsKey(stamp) ? known.get(stamp) : read(file));
                }
            } catch (NoSuchFileException justDeleted) {
                // It is no longer one of the games.
            } catch (IOException | IllegalArgumentException e) {
                troubles.accept(Trouble.damaged(file, e));
            }
        }
        if (!found.keySet().equals(known.keySet())) {
            save(found);
        }
        List<Played> games = rankedOnce(found.values());
        games.sort(
                Comparator.comparing(Played::date).thenComparing(Played::file).reversed());
        return games;
    }

    /** Of the copies of a replay, ranks only the one with the shortest name, since copying tends to add to a name. */
    private static List<Played> rankedOnce(Collection<Played> found) {
        List<Played> games = new ArrayList<>(found);
        games.sort(Comparator.comparing((Played game) -> game.file().length()).thenComparing(Played::file));
        Set<List<Object>> ranked = new HashSet<>();
        games.replaceAll(game -> game.ranked() && !ranked.add(game.identity()) ? game.unranked() : game);
        return games;
    }

    private Played read(Path file) throws IOException {
        Replay.Summary summary = reader.read(TextFiles.read(file, Replay.MAX_LENGTH));
        return Played.of(
                TextFiles.name(file),
                summary,
                digests.computeIfAbsent(summary.setup().rules(), Played::digest));
    }

    private Map<String, Played> load() {
        Map<String, Played> known = new HashMap<>();
        try {
            List<String> lines =
                    TextFiles.read(home.index(), LONGEST_INDEX).lines().toList();
            for (String line : lines.get(0).equals(header) ? lines.subList(1, lines.size()) : List.<String>of()) {
                String[] cell = line.split("\t", -1);
                known.put(
                        cell[0] + "\t" + cell[1] + "\t" + cell[2],
                        new Played(
                                cell[2],
                                Instant.ofEpochMilli(Long.parseLong(cell[3])),
                                cell[4],
                                new Played.Contest(
                                        cell[5],
                                        Mode.valueOf(cell[6]),
                                        Integer.parseInt(cell[7]),
                                        Names.constant(Difficulty.class, cell[16])),
                                Long.parseLong(cell[17]),
                                Boolean.parseBoolean(cell[8]),
                                Boolean.parseBoolean(cell[9]),
                                Long.parseLong(cell[10]),
                                Long.parseLong(cell[11]),
                                Integer.parseInt(cell[12]),
                                Long.parseLong(cell[13]),
                                Duration.ofMillis(Long.parseLong(cell[14])),
                                cell[15]));
            }
            return known;
        } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException | DateTimeException rebuilt) {
            return Map.of();
        }
    }

    private void save(Map<String, Played> games) {
        StringBuilder text = new StringBuilder(header).append('\n');
        games.forEach((stamp, game) -> {
            Played.Contest contest = game.contest();
            // A name with a tab or a line end would not read back.
            if (game.file().chars().noneMatch(Character::isISOControl)) {
                text.append(stamp);
                List.<Object>of(
                                game.date().toEpochMilli(),
                                game.rules(),
                                contest.rules(),
                                contest.mode(),
                                contest.goal(),
                                game.ranked(),
                                game.won(),
                                game.score(),
                                game.lines(),
                                game.level(),
                                game.pieces(),
                                game.time().toMillis(),
                                game.grade(),
                                contest.opponent().map(Names::of).orElse(""),
                                game.seed())
                        .forEach(cell -> text.append('\t').append(cell));
                text.append('\n');
            }
        });
        try {
            TextFiles.write(home.index(), text.toString(), home.data());
        } catch (IOException onlySlower) {
            // The next listing reads the replays again.
        }
    }
}
