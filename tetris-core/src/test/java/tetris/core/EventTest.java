package tetris.core;

import static org.assertj.core.api.Assertions.assertThat;
import static tetris.core.testing.Games.events;
import static tetris.core.testing.Games.play;
import static tetris.core.testing.Games.rules;
import static tetris.core.testing.Games.start;

import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import tetris.core.rules.Rules;

class EventTest {
    @Test
    void aGameTellsWhatHappensInOrderAndWhen() {
        GameState state = start("guideline", "TIO", "###....###");
        assertThat(names(state.events())).isEqualTo("Entered@0 Fell@0");
        assertThat(names(events(state, "left cw wait:1s hold garbage:1 hard")))
                .isEqualTo("Shifted@0 Turned@0 Fell@3000 Held@3000 Entered@3000 Fell@3000 GarbageQueued@3000"
                        + " HardDropped@3000 Locked@3000 Attacked@3000 Entered@3000 Fell@3000");
    }

    @Test
    void oneLongWaitStampsEachEventWithItsOwnTick() {
        GameState state = play(start("guideline", "OO", "....#.....\n".repeat(18)), "wait:60s");
        assertThat(names(state.events())).isEqualTo("Fell@3000 Locked@4500 Entered@4500 Locked@6000 Ended@6000");
    }

    @Test
    void dropsTellHowFarAndWhetherThePieceLanded() {
        GameState state = start("guideline", "I", "....#.....\n".repeat(17));
        assertThat(events(state, "wait:1s soft"))
                .containsExactly(new Event.Fell(3000, 1, false, false), new Event.Fell(3000, 1, true, true));
        assertThat(events(state, "hard").get(0))
                .isEqualTo(new Event.HardDropped(0, state.ghost().orElseThrow(), 2));
    }

    @Test
    void theTenthRowRaisesTheLevel() {
        assertThat(events(
                        Event.LevelRose.class,
                        start("guideline", "I".repeat(10), "###....###\n".repeat(10)),
                        "hard ".repeat(10)))
                .containsExactly(new Event.LevelRose(0, 1, 2));
    }

    @Test
    void aStepThatDoesNothingHasNoEventsAndEventsAreNoPartOfEquality() {
        GameState atWall = play(start("guideline", "I"), "left left left");
        GameState blocked = play(atWall, "left");
        assertThat(atWall.events()).containsExactly(new Event.Shifted(0, -1));
        assertThat(blocked.events()).isEmpty();
        assertThat(blocked).isEqualTo(atWall).hasSameHashCodeAs(atWall);
    }

    @Test
    void aGradeIsAnnouncedHoweverItIsEarned() {
        Rules byDropping = rules("guideline").with("grades", "0:C 30:B");
        assertThat(events(Event.GradeRose.class, Tetris.start(byDropping, 1), "hard"))
                .containsExactly(new Event.GradeRose(0, "B"));

        Rules byEntering = byDropping.with("level", "by-pieces").with("grades.checkpoints", "3,0,1s");
        assertThat(events(Event.GradeRose.class, Tetris.start(byEntering, 1), "hard hard"))
                .containsExactly(new Event.GradeRose(0, "B"), new Event.GradeRose(0, "GM"));
    }

    @Test
    void statesDifferByTheirSetupAndByAnythingThatHappened() {
        GameState state = start("guideline", "T");
        assertThat(play(state, "left")).isNotEqualTo(state).doesNotHaveSameHashCodeAs(state);
        assertThat(Tetris.start(state.setup().withGoal(new Goal.Lines(40)))).isNotEqualTo(state);
    }

    private static String names(List<Event> events) {
        return events.stream()
                .map(event -> event.getClass().getSimpleName() + "@" + event.tick())
                .collect(Collectors.joining(" "));
    }
}
