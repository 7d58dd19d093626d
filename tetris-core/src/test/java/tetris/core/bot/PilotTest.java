package tetris.core.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tetris.core.Event;
import tetris.core.GameState;
import tetris.core.Input;
import tetris.core.Match;
import tetris.core.Setup;
import tetris.core.Tetris;
import tetris.core.rules.Ending;
import tetris.core.rules.Spin;
import tetris.core.search.Placement;
import tetris.core.testing.Any;
import tetris.core.testing.AnyRules;
import tetris.core.testing.Games;

class PilotTest {
    private static final Pilot PILOT = new Pilot(2);
    private static final Player PLAYER = SearchPlayer.withNodes(300);

    private static final Player LEFTMOST = situation -> situation.placements().stream()
            .filter(placement -> placement.left() == 0)
            .findFirst()
            .orElseThrow();

    /** Plays a plan, and checks that its piece, and no other, locks on its target at its end. */
    private static GameState follow(GameState state, FlightPlan plan) {
        GameState now = state;
        for (Input input : plan.inputs(state.tick())) {
            assertThat(input instanceof Input.Place).isFalse();
            now = Tetris.step(now, input);
            for (Event event : now.events()) {
                if (event instanceof Event.Locked locked) {
                    assertThat(locked.lock().placement().canonical()).isEqualTo(plan.target());
                    assertThat(locked.tick()).isEqualTo(plan.end());
                }
            }
        }
        assertThat(now.pieces()).isEqualTo(state.pieces() + 1);
        return now;
    }

    private static GameState fly(Setup setup, int pieces) {
        GameState state = Tetris.start(setup);
        while (!state.isOver() && state.pieces() < pieces) {
            state = PILOT.play(state, PLAYER);
        }
        return state;
    }

    @ParameterizedTest
    @CsvSource({
        "guideline, 1",
        "guideline, 20",
        "srs-plus, 10",
        "nes, 0",
        "nes, 19",
        "tgm, 0",
        "tgm, 300",
        "tiny, 1",
        "console, 15",
        "coursework, 15",
        "curses, 1",
        "vt100, 6"
    })
    void survivesEveryBuiltInGame(String rules, int level) {
        GameState end = fly(Setup.of(Games.rules(rules), 5).withLevel(level), 40);
        assertThat(end.pieces()).as(end::toString).isEqualTo(40);
        assertThat(end.board().height())
                .as(end::toString)
                .isLessThanOrEqualTo(end.rules().field().height() * 3 / 4);
    }

    @Test
    void finishesTheArcadeGameAtInstantGravity() {
        assertThat(fly(Setup.of(Games.rules("tgm"), 5).withLevel(500), 1000).ending())
                .contains(Ending.WON);
    }

    @Test
    void keepsItsPace() {
        GameState end = fly(Setup.of(Games.rules("guideline"), 5).withHandling(Pilot.HANDLING), 60);
        assertThat(end.time().toMillis() / 1000.0).isCloseTo(30, within(1.5));
    }

    @Test
    void spinsWithRealKeys() {
        GameState state = Games.start("guideline", "T", """
                XXXX......
                XXX...XXXX
                XXXX.XXXXX
                """);
        Placement slot = new Placement(state.rules().piece('T'), 2, 3, 2, Spin.FULL);
        assertThat(follow(state, PILOT.route(state, slot).orElseThrow()).lines())
                .isEqualTo(2);
    }

    @Test
    void offersOnlyWhatGravityAllows() {
        Setup walled = Games.setup("tgm", "O", ".X........\n".repeat(6));
        Placement beyond = new Placement(walled.rules().piece('O'), 0, -1, 8);
        assertThat(PILOT.route(Tetris.start(walled), beyond).isPresent()).isTrue();
        GameState fast = Tetris.start(walled.withLevel(500));
        assertThat(PILOT.route(fast, beyond)).isEmpty();
        assertThatIllegalArgumentException().isThrownBy(() -> PILOT.plan(fast, situation -> beyond));
    }

    @Test
    void keepsAPlanThatArrivesInTime() {
        GameState state = Games.start("guideline", "OO");
        FlightPlan plan = PILOT.plan(state, LEFTMOST).orElseThrow();
        GameState later = Tetris.play(state, List.of(Input.ticks(plan.due()), Input.garbage(3)));
        assertThat(PILOT.resume(later, plan)).contains(plan);
    }

    @Test
    void findsANewPathWhenThePlanIsLateOrThePieceWasMoved() {
        GameState state = Games.start("guideline", "OO");
        FlightPlan plan = PILOT.plan(state, LEFTMOST).orElseThrow();
        for (String words : List.of("wait:3s", "right", "press:right")) {
            GameState spoilt = Games.play(state, words);
            FlightPlan mended = PILOT.resume(spoilt, plan).orElseThrow();
            assertThat(mended).isNotEqualTo(plan);
            assertThat(mended.target()).isEqualTo(plan.target());
            follow(spoilt, mended);
        }
    }

    @Test
    void asksForANewChoiceOnceThePieceHasFallenPastItsTarget() {
        GameState state = Games.start("guideline", "OO", "XX........\n".repeat(12));
        FlightPlan plan = PILOT.plan(state, LEFTMOST).orElseThrow();
        GameState fallen = Games.play(state, "wait:12s");
        assertThat(PILOT.resume(fallen, plan)).isEmpty();
        follow(fallen, PILOT.plan(fallen, PLAYER).orElseThrow());
        assertThat(PILOT.resume(Games.play(state, "hard"), plan)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"guideline, 20", "nes, 19", "tgm, 500"})
    void survivesHighGravityThoughEveryPlanComesLate(String rules, int level) {
        GameState state = Tetris.start(Setup.of(Games.rules(rules), 2).withLevel(level));
        Input lag = Input.ticks(state.rules().timing().rate().ticks("150ms"));
        while (!state.isOver() && state.pieces() < 60) {
            Optional<FlightPlan> late = PILOT.plan(state, PLAYER);
            GameState now = Tetris.step(state, lag);
            state = late.flatMap(plan -> PILOT.resume(now, plan))
                    .map(plan -> follow(now, plan))
                    .orElse(now);
        }
        assertThat(state.isOver()).as(state::toString).isFalse();
    }

    @Test
    void hasNoPlanWhereNothingCanLockThePiece() {
        GameState weightless =
                Tetris.start(Setup.of(Games.rules("coursework"), 1).withGravity(false));
        assertThat(PILOT.plan(weightless, PLAYER)).isEmpty();
    }

    @Property(seed = "1", tries = 40)
    void anyChoiceLocksAsPlannedUnderAnyRules(@ForAll long seed) {
        Random random = new Random(seed);
        Player anywhere = situation ->
                situation.placements().get(random.nextInt(situation.placements().size()));
        GameState state = Tetris.start(Any.setup(AnyRules.of(seed), random));
        for (int piece = 0; piece < 4; piece++) {
            Optional<FlightPlan> plan = PILOT.plan(state, anywhere);
            if (plan.isPresent()) {
                assertThat(PILOT.resume(state, plan.get())).isEqualTo(plan);
                state = follow(state, plan.get());
            }
        }
    }

    @Test
    void eachDifficultyBeatsTheOneBelow() {
        Setup setup = Setup.of(Games.rules("guideline"), 1).withHandling(Pilot.HANDLING);
        Difficulty[] ladder = Difficulty.values();
        for (int rung = 1; rung < ladder.length; rung++) {
            Match end = Autoplay.duel(Match.start(setup), ladder[rung - 1], ladder[rung], Duration.ofMinutes(10));
            assertThat(end.winner()).as(ladder[rung].name()).contains(Match.Side.RIGHT);
        }
    }
}
