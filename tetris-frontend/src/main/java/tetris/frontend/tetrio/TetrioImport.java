package tetris.frontend.tetrio;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tetris.core.format.Replay;
import tetris.core.text.Messages;
import tetris.frontend.Mode;
import tetris.frontend.Participant;
import tetris.frontend.Plan;
import tetris.frontend.session.MatchScore;
import tetris.frontend.session.Tags;
import tetris.frontend.tetrio.TetrioFile.Game;

/**
 * A TETR.IO file as our replays. Rounds are numbered from 1, in the order of the file.
 *
 * @param date when it was played; the epoch if the file does not say
 * @param id the same whenever this file is imported, and almost surely another for any other match
 * @param rounds those that our engine plays to the file's totals
 * @param leftOut the others
 */
public record TetrioImport(Instant date, int id, List<Round> rounds, List<LeftOut> leftOut) {
    /** The size limit of a file: about two and a half hours of a match. */
    public static final int MAX_BYTES = 16_000_000;

    /** Bounds the memory, since a short file can describe long games. A real one at the size limit has half as many. */
    private static final int MAX_INPUTS = 1_500_000;

    private static final int FRAMES_PER_SECOND = 60;
    private static final char BYTE_ORDER_MARK = '\uFEFF';

    /** A round, with the file's first player of it on the left. */
    public record Round(int number, Replay replay) {
        /** Returns the players' names, from the left. They are printable. */
        public List<String> players() {
            return Tags.of(replay).participants().stream()
                    .map(player -> ((Participant.Remote) player).name())
                    .toList();
        }
    }

    /** A round that cannot be shown as it was played. Its cause is one printable line. */
    public record LeftOut(int number, String cause) {
        /** Returns the line that tells a user. */
        public String message() {
            return "round " + number + " is left out: " + cause;
        }
    }

    public TetrioImport {
        rounds = List.copyOf(rounds);
        leftOut = List.copyOf(leftOut);
    }

    /** Returns whether some text is JSON, as TETR.IO's files are and our replays are not. */
    public static boolean looksLikeOne(String text) {
        return text.chars()
                        .filter(character -> !Character.isWhitespace(character) && character != BYTE_ORDER_MARK)
                        .findFirst()
                        .orElse(0)
                == '{';
    }

    /**
     * Imports the text of a {@code .ttrm} or {@code .ttr} file.
     *
     * @throws IllegalArgumentException if it is no such file, or is past a limit
     */
    public static TetrioImport of(String text) {
        Messages.checkLimit("a TETR.IO replay", text.length(), MAX_BYTES, "bytes");
        if (!looksLikeOne(text)) {
            throw new IllegalArgumentException("not a TETR.IO replay: expected the JSON of a .ttrm or .ttr file");
        }
        TetrioFile file = TetrioReader.read(text);
        RoundConverter converter = new RoundConverter();
        List<Round> rounds = new ArrayList<>();
        List<LeftOut> leftOut = new ArrayList<>();
        long inputs = 0;
        for (int index = 0; index < file.rounds().size(); index++) {
            try {
                Replay replay = converter.convert(file.rounds().get(index), tags(file, index));
                rounds.add(new Round(index + 1, replay));
                inputs += replay.inputs().size()
                        + replay.opponent().map(other -> other.inputs().size()).orElse(0);
            } catch (IllegalArgumentException refusal) {
                leftOut.add(new LeftOut(index + 1, String.valueOf(refusal.getMessage())));
            }
            Messages.checkLimit("a TETR.IO replay", inputs, MAX_INPUTS, "moves");
        }
        return new TetrioImport(file.date(), id(file), rounds, leftOut);
    }

    private static Map<String, String> tags(TetrioFile file, int index) {
        List<Game> round = file.rounds().get(index);
        List<Participant> players = round.stream()
                .limit(2)
                .<Participant>map(game -> new Participant.Remote(game.player()))
                .toList();
        boolean match = round.size() == 2;
        // Reading the tags corrects the mode of a solo game that has no goal in rows.
        Mode mode = match ? Mode.VERSUS : Mode.SPRINT;
        MatchScore score = match ? scoreBefore(file, index) : MatchScore.SINGLE_ROUND;
        // The file has one date. Lists go by date, so each round is dated after those before it.
        long framesBefore = file.rounds().subList(0, index).stream()
                .mapToLong(
                        earlier -> earlier.stream().mapToInt(Game::frames).max().orElse(0))
                .sum();
        Instant date = file.date().plusSeconds(index + framesBefore / FRAMES_PER_SECOND);
        return new Tags(mode, players, score, date, false, Duration.ZERO).asMap();
    }

    /** The file does not say how many rounds win the match, so that is taken to be as many as its winner won. */
    private static MatchScore scoreBefore(TetrioFile file, int index) {
        List<Game> round = file.rounds().get(index);
        Map<String, Integer> before = wins(file.rounds().subList(0, index));
        Map<String, Integer> total = wins(file.rounds());
        MatchScore score = new MatchScore(
                total.isEmpty() ? 1 : Math.min(Collections.max(total.values()), Plan.MAX_FIRST_TO),
                before.getOrDefault(round.get(0).player(), 0),
                before.getOrDefault(round.get(1).player(), 0));
        return score.isDecided() ? MatchScore.SINGLE_ROUND : score;
    }

    private static Map<String, Integer> wins(List<List<Game>> rounds) {
        Map<String, Integer> wins = new HashMap<>();
        for (List<Game> round : rounds) {
            for (Game game : round) {
                if (game.alive()) {
                    wins.merge(game.player(), 1, Integer::sum);
                }
            }
        }
        return wins;
    }

    private static int id(TetrioFile file) {
        List<String> seeds = new ArrayList<>();
        file.rounds()
                .forEach(round -> round.forEach(game -> seeds.add(game.options().getOrDefault("seed", ""))));
        return seeds.hashCode();
    }
}
