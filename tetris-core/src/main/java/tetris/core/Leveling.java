package tetris.core;

import java.util.Optional;
import tetris.core.rules.Grades;
import tetris.core.search.Tally;

/** Adds the points for drops and the levels for spawns, and announces new levels and grades. */
final class Leveling {
    private Leveling() {}

    static void addPoints(MutableState game, long points) {
        if (points > 0) {
            Tally before = game.position.tally();
            game.position = game.position.with(
                    before.withScore(game.compiled.rules.scoring().add(before.score(), points)));
            regrade(game, before);
        }
    }

    /** Adds the level that TGM gives for each piece but the first. */
    static void beforeSpawn(MutableState game) {
        Tally before = game.position.tally();
        int level = game.compiled.rules.levels().afterEntry(before.level());
        if (level != before.level() && before.pieces() > 0 && !before.fixedLevel()) {
            game.position = game.position.with(before.withLevel(level));
            regrade(game, before);
        }
    }

    static void afterLock(MutableState game, Tally before) {
        int level = game.position.tally().level();
        if (level > before.level()) {
            game.emit(new Event.LevelRose(game.time, before.level(), level));
        }
        regrade(game, before);
    }

    /** Checks the grade checkpoints whose levels were reached since an earlier tally, and announces a new grade. */
    private static void regrade(MutableState game, Tally before) {
        Optional<Grades> graded = game.compiled.rules.scoring().grades();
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
