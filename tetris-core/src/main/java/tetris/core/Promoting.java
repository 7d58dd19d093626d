package tetris.core;

import java.util.Optional;
import tetris.core.rules.Grades;
import tetris.core.search.Tally;

/** Points and levels that come between locks, and the events of a new level or grade. */
final class Promoting {
    private Promoting() {}

    static void addPoints(Game game, long points) {
        if (points > 0) {
            Tally before = game.position.tally();
            game.position = game.position.with(
                    before.withScore(game.terms.rules.scoring().add(before.score(), points)));
            regrade(game, before);
        }
    }

    /** Adds the level that some rules give for each piece but the first. */
    static void beforeEntry(Game game) {
        Tally before = game.position.tally();
        int level = game.terms.rules.levels().afterEntry(before.level());
        if (level != before.level() && before.pieces() > 0 && !before.fixedLevel()) {
            game.position = game.position.with(before.withLevel(level));
            regrade(game, before);
        }
    }

    static void afterLock(Game game, Tally before) {
        int level = game.position.tally().level();
        if (level > before.level()) {
            game.emit(new Event.LevelRose(game.time, before.level(), level));
        }
        regrade(game, before);
    }

    /** Judges the checkpoints between an earlier tally and this one, and announces a new grade. */
    private static void regrade(Game game, Tally before) {
        Optional<Grades> graded = game.terms.rules.scoring().grades();
        if (graded.isEmpty()) {
            return;
        }
        Grades grades = graded.get();
        Tally tally = game.position.tally();
        String earlier = grades.of(before.score(), game.checkpointsPassed);
        for (Grades.Checkpoint checkpoint : grades.checkpoints()) {
            if (before.level() < checkpoint.level()
                    && tally.level() >= checkpoint.level()
                    && tally.score() >= checkpoint.score()
                    && game.time <= checkpoint.ticks()) {
                game.checkpointsPassed++;
            }
        }
        String earned = grades.of(tally.score(), game.checkpointsPassed);
        if (!earned.equals(earlier)) {
            game.emit(new Event.GradeRose(game.time, earned));
        }
    }
}
