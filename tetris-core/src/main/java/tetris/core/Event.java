package tetris.core;

import java.util.List;
import tetris.core.rules.Ending;
import tetris.core.search.Lock;
import tetris.core.search.Placement;

/** Something that a step did, for sounds, effects and statistics. Later versions may add kinds: ignore the unknown. */
public sealed interface Event {
    /** Returns the {@linkplain GameState#tick() game time} at which it happened, in ticks. */
    long tick();

    /**
     * A piece spawned, from the queue or from hold.
     *
     * @param tick when
     * @param placement where, after any initial rotation (IRS) and before it fell
     */
    record Entered(long tick, Placement placement) implements Event {}

    /**
     * The piece moved sideways.
     *
     * @param tick when
     * @param columns how far; negative is left
     */
    record Shifted(long tick, int columns) implements Event {}

    /**
     * The piece rotated.
     *
     * @param tick when
     * @param placement where that left it, and with what spin
     */
    record Turned(long tick, Placement placement) implements Event {}

    /**
     * The piece fell.
     *
     * @param tick when
     * @param rows how far: 1 or more
     * @param soft whether soft drop caused it
     * @param landed whether it now rests on something
     */
    record Fell(long tick, int rows, boolean soft, boolean landed) implements Event {}

    /**
     * The piece was hard-dropped. {@link Locked} follows.
     *
     * @param tick when
     * @param placement where it landed
     * @param rows how far it fell: 0 or more
     */
    record HardDropped(long tick, Placement placement, int rows) implements Event {}

    /**
     * A piece went into hold.
     *
     * @param tick when
     * @param dealt which
     */
    record Held(long tick, Dealt dealt) implements Event {}

    /**
     * The piece locked.
     *
     * @param tick when
     * @param lock where, and the rows, spin, combo, points and attack that came of it
     */
    record Locked(long tick, Lock lock) implements Event {}

    /**
     * A lock raised the level. The level that TGM adds for each new piece is not reported.
     *
     * @param tick when
     * @param from the level before
     * @param to the level now
     */
    record LevelRose(long tick, int from, int to) implements Event {}

    /**
     * The player earned a new grade.
     *
     * @param tick when
     * @param grade its name
     */
    record GradeRose(long tick, String grade) implements Event {}

    /**
     * A lock attacked. In rules with a surge or a separate perfect clear, one lock can make several attacks.
     *
     * @param tick when
     * @param cancelled rows taken off the incoming garbage
     * @param sent rows left for the opponent
     */
    record Attacked(long tick, int cancelled, int sent) implements Event {}

    /**
     * An opponent's attack joined the queue.
     *
     * @param tick when
     * @param rows its size
     * @param holes the column of each row's hole, if the attack gave them, and otherwise none
     */
    record GarbageQueued(long tick, int rows, List<Integer> holes) implements Event {}

    /**
     * Garbage pushed the stack up.
     *
     * @param tick when
     * @param holes the column of each row's hole, in the order that the rows rose, so the last is on the floor
     */
    record GarbageRose(long tick, List<Integer> holes) implements Event {
        /** Copies the list. */
        public GarbageRose {
            holes = List.copyOf(holes);
        }

        /** Returns how far the stack rose: 1 or more rows. */
        public int rows() {
            return holes.size();
        }
    }

    /**
     * The game ended.
     *
     * @param tick when
     * @param ending why
     */
    record Ended(long tick, Ending ending) implements Event {}
}
