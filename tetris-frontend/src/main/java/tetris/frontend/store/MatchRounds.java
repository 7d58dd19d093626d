package tetris.frontend.store;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import tetris.core.format.Replay;
import tetris.frontend.replay.Sides;
import tetris.frontend.scores.GameRecord;
import tetris.frontend.session.MatchScore;
import tetris.frontend.session.Tags;

/**
 * Finds the rounds of a match among the finished games. Each round is a replay of its own, which records the score
 * before it, so the next round is the next game of the same players that starts from the score that this one left.
 */
public final class MatchRounds {
    private MatchRounds() {}

    /** Returns the rounds in order, with the given one among them. It reads files, so it is not for the input thread. */
    public static List<Replay> around(Replay round, ReplayStore store) {
        Deque<Replay> rounds = new ArrayDeque<>(List.of(round));
        Tags tags = Tags.of(round);
        if (!tags.score().hasRounds()) {
            return List.of(round);
        }
        List<GameRecord> games = store.list().join().games();
        Optional<GameRecord> own = games.stream()
                .filter(game -> game.date().equals(tags.date())
                        && game.seed() == round.setup().seed())
                .findFirst();
        Optional<String> match = own.flatMap(game -> ImportedFiles.matchOf(game.file()));
        if (match.isPresent()) {
            // A round may have been left out, so the scores of an imported match need not follow each other.
            return games.stream()
                    .filter(game -> ImportedFiles.matchOf(game.file()).equals(match))
                    .sorted(Comparator.comparing(GameRecord::file))
                    .flatMap(game -> game.equals(own.get()) ? Stream.of(round) : store.read(game).stream())
                    .toList();
        }
        List<GameRecord> newestFirst = games.stream()
                .filter(game -> own.map(GameRecord::category).equals(Optional.of(game.category())))
                .toList();
        int index = own.map(newestFirst::indexOf).orElse(-1);
        for (int i = index + 1; i < newestFirst.size(); i++) {
            Optional<Replay> earlier = store.read(newestFirst.get(i)).filter(game -> leadsTo(game, rounds.getFirst()));
            if (earlier.isEmpty()) {
                break;
            }
            rounds.addFirst(earlier.get());
        }
        for (int i = index - 1; i >= 0; i--) {
            Optional<Replay> later = store.read(newestFirst.get(i)).filter(game -> leadsTo(rounds.getLast(), game));
            if (later.isEmpty()) {
                break;
            }
            rounds.addLast(later.get());
        }
        return List.copyOf(rounds);
    }

    private static boolean leadsTo(Replay round, Replay next) {
        Tags tags = Tags.of(round);
        Tags nextTags = Tags.of(next);
        MatchScore score = tags.score();
        return Set.copyOf(tags.participants()).equals(Set.copyOf(nextTags.participants()))
                && score.firstTo() == nextTags.score().firstTo()
                && tags.sides().stream()
                        .allMatch(side -> nextTags.score().wins(Sides.same(round, side, next))
                                == score.wins(side) + (round.winner().equals(Optional.of(side)) ? 1 : 0));
    }
}
