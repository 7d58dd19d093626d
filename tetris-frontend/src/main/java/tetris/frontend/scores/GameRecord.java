package tetris.frontend.scores;

import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import tetris.core.Finesse;
import tetris.core.GameState;
import tetris.core.Input;
import tetris.core.Match.Side;
import tetris.core.Origin;
import tetris.core.Setup;
import tetris.core.Tetris;
import tetris.core.format.Replay;
import tetris.core.rules.Ending;
import tetris.core.rules.Grades;
import tetris.core.text.SafeText;
import tetris.frontend.Mode;
import tetris.frontend.files.FileStamp;
import tetris.frontend.files.TextFiles;
import tetris.frontend.replay.Sides;
import tetris.frontend.session.Tags;

/**
 * A stored game, finished or not, as lists and score tables show it.
 *
 * @param stamp the name, size and date of its replay's file when that was read
 * @param rules what its rules were called
 * @param damage why its replay does not verify; empty if it does
 * @param own whether a person played it at this machine, unlike a bot's game or an imported one
 * @param ranked whether it enters its score table
 * @param drawn whether it is a match that neither side won
 * @param lines the rows that it cleared
 * @param startLevel the level at which it began
 * @param attack the rows of garbage that its clears earned; 0 if it is damaged
 * @param faults its finesse faults; 0 unless it can be ranked
 * @param grade empty if the rules have none
 * @param topGrade whether that is the grade for passing every checkpoint, such as GM, which no score alone earns
 */
public record GameRecord(
        FileStamp stamp,
        Instant date,
        String rules,
        ScoreCategory category,
        long seed,
        String damage,
        boolean own,
        boolean ranked,
        boolean won,
        boolean drawn,
        long score,
        long lines,
        int startLevel,
        int level,
        long pieces,
        long attack,
        long faults,
        Duration time,
        String grade,
        boolean topGrade) {
    /** Makes users' text printable, whether it comes from a replay or from the index. */
    public GameRecord {
        rules = SafeText.printable(rules);
        damage = SafeText.printable(damage);
        grade = SafeText.printable(grade);
    }

    /** Plays the replay again, since only a game that verifies is ranked. */
    public static GameRecord of(FileStamp stamp, Replay replay, String rulesDigest) {
        Tags tags = Tags.of(replay);
        Replay own = Sides.game(replay, tags.ownSide());
        Replay.Summary summary = own.summary();
        Setup setup = summary.setup();
        Replay.Result result = summary.result();
        String damage = "";
        long attack = 0;
        try {
            GameState left = replay.verify();
            attack = (tags.ownSide() == Side.LEFT ? left : own.verify())
                    .position()
                    .tally()
                    .attack();
        } catch (Replay.Mismatch mismatch) {
            damage = TextFiles.cause(mismatch);
        }
        boolean ranked = damage.isEmpty() && result.ending().isPresent() && tags.isRanked(setup, summary.time());
        return new GameRecord(
                stamp,
                tags.date(),
                setup.rules().name(),
                new ScoreCategory(
                        rulesDigest,
                        tags.mode(),
                        Mode.lines(setup.goal()),
                        ScoreCategory.opponentWord(tags.mode(), tags.opponent())),
                setup.seed(),
                damage,
                setup.origin() != Origin.IMPORTED && !tags.humanSides().isEmpty(),
                ranked,
                result.ending().equals(Optional.of(Ending.WON))
                        || replay.winner().equals(Optional.of(tags.ownSide())),
                replay.opponent().isPresent()
                        && replay.isOver()
                        && replay.winner().isEmpty(),
                result.score(),
                result.lines(),
                setup.level(),
                result.level(),
                result.pieces(),
                attack,
                ranked ? faults(replay) : 0,
                summary.time().truncatedTo(ChronoUnit.MILLIS),
                result.grade().orElse(""),
                setup.rules()
                        .scoring()
                        .grades()
                        .filter(grades -> !grades.checkpoints().isEmpty())
                        .map(Grades::top)
                        .filter(top -> result.grade().equals(Optional.of(top)))
                        .isPresent());
    }

    private static long faults(Replay replay) {
        GameState state = Tetris.start(replay.setup());
        Finesse finesse = Finesse.of(state);
        for (Input input : replay.inputs()) {
            state = Tetris.step(state, input);
            finesse = finesse.after(input, state);
        }
        return finesse.faults();
    }

    /** Returns the name of its replay's file. */
    public String file() {
        return stamp.name();
    }

    /** Returns whether its replay's inputs do not lead to the result that it records. */
    public boolean isDamaged() {
        return !damage.isEmpty();
    }

    /** Returns whether it missed a goal or was beaten. Practice and an endless marathon only end, and are never lost. */
    public boolean lost() {
        Mode mode = category.mode();
        boolean isEndless = mode == Mode.PRACTICE || (mode == Mode.MARATHON && category.goal() == 0);
        return !won && !drawn && !isEndless;
    }

    /** Returns a key that is equal for two copies of one replay, and differs between different games. */
    public List<Object> identity() {
        return List.of(date, category, seed, won, score, lines, pieces, time);
    }

    public GameRecord unranked() {
        return new GameRecord(
                stamp,
                date,
                rules,
                category,
                seed,
                damage,
                own,
                false,
                won,
                drawn,
                score,
                lines,
                startLevel,
                level,
                pieces,
                attack,
                faults,
                time,
                grade,
                topGrade);
    }
}
