package tetris.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static tetris.core.Match.Side.LEFT;
import static tetris.core.Match.Side.RIGHT;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import tetris.core.Match.Side;
import tetris.core.rules.Button;
import tetris.core.rules.Rules;
import tetris.core.testing.Any;
import tetris.core.testing.Games;

class MatchTest {
    private static final String TETRIS_READY = """
            X.........
            XXXXX.XXXX
            XXXXX.XXXX
            XXXXX.XXXX
            XXXXX.XXXX
            """;

    /** So narrow and generous that random keys send garbage all the time. */
    private static final Rules SKIRMISH = Games.rules("guideline")
            .with("field.width", "4")
            .with("attack.plain", "1:1 2:2")
            .with("gravity", "30ms");

    private static final Input HARD = Input.tap(Button.HARD_DROP);

    private static Match tetrisReady() {
        return Match.start(Games.setup("guideline", "I", TETRIS_READY)).step(LEFT, Input.tap(Button.CW));
    }

    @Test
    void anAttackIsQueuedOnTheOtherSide() {
        Match match = tetrisReady().step(LEFT, HARD);
        assertThat(match.state(LEFT).incomingGarbage()).isEqualTo(0);
        assertThat(match.state(RIGHT).incomingGarbage()).isEqualTo(4);
        assertThat(match.inputs(LEFT)).isEqualTo(List.of(HARD));
        assertThat(match.inputs(RIGHT)).isEqualTo(List.of(Input.garbage(4)));
    }

    @Test
    void aCounterAttackCancelsAndIsNotSent() {
        Match match =
                tetrisReady().step(LEFT, HARD).step(RIGHT, Input.tap(Button.CW)).step(RIGHT, HARD);
        assertThat(match.state(LEFT).incomingGarbage()).isEqualTo(0);
        assertThat(match.state(RIGHT).incomingGarbage()).isEqualTo(0);
    }

    @Test
    void anAttackInTheMiddleOfAWaitArrivesAtItsOwnTick() {
        Match match = tetrisReady().step(RIGHT, Input.tap(Button.HOLD)).after(3000 * 25);
        long sent = only(Event.Attacked.class, match.events(LEFT)).tick();
        assertThat(only(Event.GarbageQueued.class, match.events(RIGHT)))
                .isEqualTo(new Event.GarbageQueued(sent, 4, List.of()));
        assertThat(match.inputs(RIGHT))
                .isEqualTo(List.of(Input.ticks(sent), Input.garbage(4), Input.ticks(3000 * 25 - sent)));
    }

    @Test
    void attacksOfOneTickCrossWithoutCancelling() {
        Match match = tetrisReady().step(RIGHT, Input.tap(Button.CW)).after(3000 * 25);
        assertThat(match.state(LEFT).incomingGarbage()).isEqualTo(4);
        assertThat(match.state(RIGHT)).isEqualTo(match.state(LEFT));
    }

    @Test
    void theSurvivorWinsAndBothClocksStop() {
        Match match = Match.start(Setup.of(Games.rules("guideline"), 3)).after(100);
        assertThat(match.nextDeadline()).isEqualTo(OptionalLong.of(3000));
        while (!match.isOver()) {
            assertThat(match.winner()).isEmpty();
            match = match.step(RIGHT, HARD);
        }
        assertThat(match.winner()).isEqualTo(Optional.of(LEFT));
        assertThat(match.nextDeadline()).isEmpty();
        assertThat(match.after(9000).step(LEFT, HARD)).isEqualTo(match);
    }

    @Test
    void reachingTheGoalWins() {
        Match match = Match.start(Games.setup("guideline", "I", TETRIS_READY).withGoal(new Goal.Lines(4)));
        assertThat(match.step(RIGHT, Input.tap(Button.CW)).step(RIGHT, HARD).winner())
                .isEqualTo(Optional.of(RIGHT));
    }

    @Test
    void toppingOutTogetherIsADraw() {
        Match match = Match.start(Setup.of(Games.rules("nes"), 3)).after(Long.MAX_VALUE);
        assertThat(match.isOver()).isTrue();
        assertThat(match.winner()).isEmpty();
    }

    @Test
    void refusesGamesWithOtherPieces() {
        Rules rules = Games.rules("guideline");
        assertThatIllegalArgumentException().isThrownBy(() -> Match.of(Tetris.start(rules, 1), Tetris.start(rules, 2)));
    }

    @Property(seed = "1", tries = 40)
    void waitsAddUpAndEachSideReplaysAlone(@ForAll long seed) {
        Random random = new Random(seed);
        Setup setup = Setup.of(SKIRMISH, seed);
        Match match = Match.start(setup);
        List<Input> left = new ArrayList<>();
        List<Input> right = new ArrayList<>();
        for (Input input : Any.inputs(SKIRMISH, random, 150)) {
            int a = random.nextInt(4000);
            int b = random.nextInt(4000);
            assertThat(match.after(a).after(b)).isEqualTo(match.after(a + b));
            match = match.step(random.nextBoolean() ? LEFT : RIGHT, input);
            left.addAll(match.inputs(LEFT));
            right.addAll(match.inputs(RIGHT));
            assertThat(match.state(RIGHT).tick()).isEqualTo(match.state(LEFT).tick());
        }
        assertThat(left.isEmpty() && right.isEmpty()).isFalse();
        for (Side side : Side.values()) {
            assertThat(Tetris.play(Tetris.start(setup), side == LEFT ? left : right))
                    .isEqualTo(match.state(side));
        }
    }

    @Test
    void aMatchIsItsTwoGamesInOrder() {
        Match match = tetrisReady();
        Match swapped = Match.of(match.state(RIGHT), match.state(LEFT));
        assertThat(match.hashCode()).isEqualTo(tetrisReady().hashCode());
        assertThat(match).isNotEqualTo(swapped);
        assertThat(match.hashCode()).isNotEqualTo(swapped.hashCode());
        assertThat(match.toString()).isEqualTo(match.state(LEFT) + "\n\n" + match.state(RIGHT));
    }

    @Test
    void timeStopsForAMatchAsForAGame() {
        Match still = Match.start(Setup.of(Games.rules("guideline"), 3).withGravity(false));
        assertThat(still.after(5).after(Long.MAX_VALUE).tick()).isEqualTo(GameState.LAST_TICK);
    }

    private static <E extends Event> E only(Class<E> kind, List<Event> events) {
        List<E> found = events.stream().filter(kind::isInstance).map(kind::cast).toList();
        assertThat(found.size()).isEqualTo(1);
        return found.get(0);
    }
}
