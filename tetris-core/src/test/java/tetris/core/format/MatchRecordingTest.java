package tetris.core.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static tetris.core.Match.Side.LEFT;
import static tetris.core.Match.Side.RIGHT;

import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tetris.core.GameState;
import tetris.core.Goal;
import tetris.core.Input;
import tetris.core.Match;
import tetris.core.Match.Side;
import tetris.core.Setup;
import tetris.core.Tetris;
import tetris.core.rules.Button;
import tetris.core.rules.Rules;
import tetris.core.testing.Any;
import tetris.core.testing.Games;

class MatchRecordingTest {
    private static final Input HARD = Input.tap(Button.HARD_DROP);

    /** One hard drop wins this race, and sends an attack. */
    private static final Setup RACE =
            Games.setup("guideline", "I", "XXX....XXX").withGoal(new Goal.Lines(1));

    /** So narrow and generous that random keys send garbage all the time. */
    private static final Rules SKIRMISH =
            Games.rules("guideline").with(Map.of("field.width", "4", "attack.plain", "1:1 2:2", "gravity", "30ms"));

    @ParameterizedTest
    @EnumSource
    void aFinishInTheSameTickIsADrawWhicheverSideComesFirst(Side first) {
        for (Input finish : List.of(HARD, Input.abandon())) {
            MatchRecording draw = MatchRecording.start(RACE, RACE)
                    .step(first, Input.ticks(5))
                    .step(first, finish)
                    .step(first.other(), finish);
            Replay replay = Replay.parse(draw.replay(Map.of()).text());

            assertThat(draw.winner()).isEmpty();
            assertThat(replay.winner()).isEmpty();
            assertThat(replay.isOver()).isTrue();
            assertThat(replay.verify()).isEqualTo(draw.match().state(LEFT));
        }
    }

    @ParameterizedTest
    @EnumSource
    void aFinishOneTickLaterLoses(Side first) {
        MatchRecording won = MatchRecording.start(RACE, RACE)
                .step(first, HARD)
                .step(first, Input.ticks(1))
                .step(first.other(), HARD);

        assertThat(won.winner()).contains(first);
        assertThat(won.replay(Map.of()).winner()).contains(first);
        assertThat(won.replay(Map.of()).isOver()).isTrue();
        assertThat(won.match().state(first.other()).pieces()).isZero();
    }

    @Property(seed = "1", tries = 30)
    void theStepsAreEachSidesOwnGameAndTheReplayResumesIt(@ForAll long seed) {
        Random random = new Random(seed);
        Setup setup = Setup.of(SKIRMISH, seed);
        MatchRecording recording = MatchRecording.start(setup, setup.withHandling(Any.handling(random)));
        for (Input input : Any.inputs(SKIRMISH, random, 150)) {
            Match before = recording.match();
            if (!(input instanceof Input.Garbage)) {
                recording = recording.step(random.nextBoolean() ? LEFT : RIGHT, input);
                assertStepsFollow(before, recording);
            }
        }

        Replay replay = Replay.parse(recording.replay(Map.of()).text());
        MatchRecording resumed = MatchRecording.resume(replay);
        assertThat(resumed.match()).isEqualTo(recording.match());
        assertThat(resumed.replay(Map.of())).isEqualTo(replay);
        assertThat(replay.winner()).isEqualTo(recording.winner());
    }

    @Test
    void aSideThatIsBehindWaitsForTheOther() {
        Recording start = Recording.start(RACE);
        MatchRecording joined = MatchRecording.of(start, start.step(Input.ticks(70)));
        assertThat(joined.recording(LEFT).replay().inputs()).containsExactly(Input.ticks(70));
    }

    @Test
    void rulesThatDifferOnlyInNameCanMeet() {
        Setup renamed = RACE.withRules(Rules.parse("mine", "base = guideline"));
        Replay replay = MatchRecording.start(RACE, renamed).step(RIGHT, HARD).replay(Map.of());

        assertThat(Replay.parse(replay.text())).isEqualTo(replay);
        assertThat(MatchRecording.resume(replay).winner()).contains(RIGHT);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> MatchRecording.start(RACE, RACE.withRules(Games.rules("srs-plus"))));
    }

    @Test
    void aGameThatWasPlayedAloneIsNoMatch() {
        Replay alone = Recording.start(RACE).step(HARD).replay();
        assertThat(alone.winner()).isEmpty();
        assertThatIllegalArgumentException().isThrownBy(() -> MatchRecording.resume(alone));
    }

    private static void assertStepsFollow(Match before, MatchRecording after) {
        for (Side side : Side.values()) {
            GameState state = before.state(side);
            for (Match.Step step : after.match().steps(side)) {
                state = Tetris.step(state, step.input());
                assertThat(step.state()).isEqualTo(state);
            }
            assertThat(after.recording(side).state()).isEqualTo(state);
        }
    }
}
