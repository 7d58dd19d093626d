package tetris.core.rules;

import java.util.List;

/**
 * The grades that a score earns, as in TGM.
 *
 * @param byScore their names, of 1 to 8 letters or digits
 * @param top the grade for passing every checkpoint, if there are any
 * @param checkpoints what the top grade requires; at most 16
 */
public record Grades(Table<String> byScore, String top, List<Checkpoint> checkpoints) {
    private static final String NAME = "[A-Za-z0-9]{1,8}";

    /**
     * What a player must have on reaching a level.
     *
     * @param level the level
     * @param score at least this
     * @param ticks at most this much game time
     */
    public record Checkpoint(int level, int score, long ticks) {
        /** Refuses a negative number. */
        public Checkpoint {
            RuleKey.CHECKPOINTS.require(level >= 0 && score >= 0 && ticks >= 0, level + "," + score + "," + ticks);
        }
    }

    /** Refuses a name that is not a short word, and too many checkpoints. */
    public Grades {
        checkpoints = List.copyOf(checkpoints);
        RuleKey.GRADES.require(
                byScore.steps().stream().allMatch(step -> step.value().matches(NAME)), byScore);
        RuleKey.TOP_GRADE.require(top.matches(NAME), top);
        RuleKey.CHECKPOINTS.require(checkpoints.size() <= 16, checkpoints);
    }

    /** Returns the grade for a score and the number of checkpoints passed. */
    public String of(long score, int passed) {
        return passed > 0 && passed == checkpoints.size() ? top : byScore.at(score);
    }
}
