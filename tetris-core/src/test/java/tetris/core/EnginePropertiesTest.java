package tetris.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import tetris.core.testing.Any;

/** What holds in every game. For a deeper search, run with {@code -Djqwik.tries.default=20000}. */
class EnginePropertiesTest {
    @Provide
    Arbitrary<Any.Play> plays() {
        return Any.plays();
    }

    @Property(seed = "1")
    void aStepLeavesItsStateAloneAndTheSameInputsGiveEqualStates(@ForAll("plays") Any.Play play) {
        GameState twin = Tetris.start(play.setup());
        List<GameState> kept = states(play);
        for (int i = 0; i < play.inputs().size(); i++) {
            // The kept state has been stepped from, and its twin has not yet.
            assertThat(kept.get(i)).isEqualTo(twin).hasSameHashCodeAs(twin);
            assertThat(kept.get(i).events()).isEqualTo(twin.events());
            twin = Tetris.step(twin, play.inputs().get(i));
        }
    }

    @Property(seed = "2")
    void waitingAThenBIsWaitingAPlusB(@ForAll("plays") Any.Play play) {
        Random random = new Random(play.setup().seed());
        int frame = play.setup().rules().timing().rate().frame();
        for (GameState state : states(play)) {
            int a = random.nextInt(20 * frame);
            int b = random.nextInt(60 * frame);
            GameState first = Tetris.step(state, Input.ticks(a));
            GameState second = Tetris.step(first, Input.ticks(b));
            GameState whole = Tetris.step(state, Input.ticks(a + b));
            assertThat(second).isEqualTo(whole);
            assertThat(Stream.concat(first.events().stream(), second.events().stream())
                            .toList())
                    .isEqualTo(whole.events());
        }
    }

    @Property(seed = "3")
    void tickByTickIsOneJump(@ForAll("plays") Any.Play play) {
        forEachStep(play, (before, input, after) -> {
            if (input instanceof Input.Ticks wait) {
                GameState state = before;
                List<Event> events = new ArrayList<>();
                for (long tick = 0; tick < wait.count(); tick++) {
                    state = Tetris.step(state, Input.ticks(1));
                    events.addAll(state.events());
                }
                assertThat(state).isEqualTo(after);
                assertThat(events).isEqualTo(after.events());
            }
        });
    }

    /** A deadline that came too late would go unseen by the other tests, since every wait trusts it. */
    @Property(seed = "4")
    void jumpingToDeadlinesMissesNothingThatActingOnEveryTickFinds(@ForAll("plays") Any.Play play) {
        forEachStep(play, (before, input, after) -> {
            if (input instanceof Input.Ticks) {
                MutableState polled = new MutableState(before.game);
                while (polled.time < after.tick() && !polled.isOver()) {
                    Reducer.elapse(polled, 1);
                    Reducer.reachDeadline(polled);
                }
                assertThat(new GameState(polled).events()).isEqualTo(after.events());
            }
        });
    }

    @Property(seed = "5")
    void nothingButTimeChangesBeforeTheNextDeadline(@ForAll("plays") Any.Play play) {
        for (GameState state : states(play)) {
            long quiet = state.nextDeadline().orElse(1L << 40) - state.tick() - 1;
            GameState later = Tetris.step(state, Input.ticks(quiet));
            assertThat(later.events()).isEmpty();
            assertThat(visible(later)).isEqualTo(visible(state));
        }
    }

    @Property(seed = "6")
    void everyStepKeepsTheInvariants(@ForAll("plays") Any.Play play) {
        forEachStep(play, Invariants::check);
    }

    @Property(seed = "7")
    void aWaitOfAnyLengthEndsTheGameOrLeavesItAtRest(@ForAll("plays") Any.Play play) {
        List<GameState> states = states(play);
        for (int i = 0; i < states.size(); i += 15) {
            assertThat(Tetris.step(states.get(i), Input.ticks(Long.MAX_VALUE)).nextDeadline())
                    .isEmpty();
        }
    }

    private interface Check {
        void step(GameState before, Input input, GameState after);
    }

    private static void forEachStep(Any.Play play, Check check) {
        List<GameState> states = states(play);
        for (int i = 0; i < play.inputs().size(); i++) {
            check.step(states.get(i), play.inputs().get(i), states.get(i + 1));
        }
    }

    private static List<GameState> states(Any.Play play) {
        List<GameState> states = new ArrayList<>(List.of(Tetris.start(play.setup())));
        play.inputs().forEach(input -> states.add(Tetris.step(states.get(states.size() - 1), input)));
        return states;
    }

    private static List<Object> visible(GameState state) {
        return List.of(
                state.position().at(0),
                state.active(),
                state.hold(),
                state.next(),
                state.incomingGarbage(),
                state.ending(),
                state.nextDeadline());
    }
}
