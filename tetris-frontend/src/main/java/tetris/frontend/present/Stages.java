package tetris.frontend.present;

import tetris.core.Event;
import tetris.core.GameState;
import tetris.core.rules.Levels;

/** A game's stages, counted from 0. A stage is a level or, where every piece raises the level as in TGM, a section. */
final class Stages {
    private Stages() {}

    static int of(GameState state) {
        return at(state.level(), state.rules().levels());
    }

    /** Returns whether an event is a new stage or a new grade. */
    static boolean isMilestone(Event event, GameState state) {
        Levels levels = state.rules().levels();
        return event instanceof Event.GradeRose
                || (event instanceof Event.LevelRose rose && at(rose.to(), levels) > at(rose.from(), levels));
    }

    private static int at(int level, Levels levels) {
        return levels.rise() instanceof Levels.ByPieces sections ? level / sections.section() : level - levels.lowest();
    }
}
