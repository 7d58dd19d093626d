package tetris.core;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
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
        assertEquals(0, match.state(LEFT).incomingGarbage());
        assertEquals(4, match.state(RIGHT).incomingGarbage());
        assertEquals(List.of(HARD), match.inputs(LEFT));
        assertEquals(List.of(Input.garbage(4)), match.inputs(RIGHT));
    }

    @Test
    void aCounterAttackCancelsAndIsNotSent() {
        Match match =
                tetrisReady().step(LEFT, HARD).step(RIGHT, Input.tap(Button.CW)).step(RIGHT, HARD);
        assertEquals(0, match.state(LEFT).incomingGarbage());
        assertEquals(0, match.state(RIGHT).incomingGarbage());
    }

    @Test
    void anAttackInTheMiddleOfAWaitArrivesAtItsOwnTick() {
        Match match = tetrisReady().step(RIGHT, Input.tap(Button.HOLD)).after(3000 * 25);
        long sent = only(Event.Attacked.class, match.events(LEFT)).tick();
        assertEquals(new Event.GarbageQueued(sent, 4), only(Event.GarbageQueued.class, match.events(RIGHT)));
        assertEquals(List.of(Input.ticks(sent), Input.garbage(4), Input.ticks(3000 * 25 - sent)), match.inputs(RIGHT));
    }

    @Test
    void attacksOfOneTickCrossWithoutCancelling() {
        Match match = tetrisReady().step(RIGHT, Input.tap(Button.CW)).after(3000 * 25);
        assertEquals(4, match.state(LEFT).incomingGarbage());
        assertEquals(match.state(LEFT), match.state(RIGHT));
    }

    @Test
    void theSurvivorWinsAndBothClocksStop() {
        Match match = Match.start(Setup.of(Games.rules("guideline"), 3)).after(100);
        assertEquals(OptionalLong.of(3000), match.nextDeadline());
        while (!match.isOver()) {
            assertEquals(Optional.empty(), match.winner());
            match = match.step(RIGHT, HARD);
        }
        assertEquals(Optional.of(LEFT), match.winner());
        assertEquals(OptionalLong.empty(), match.nextDeadline());
        assertEquals(match, match.after(9000).step(LEFT, HARD));
    }

    @Test
    void reachingTheGoalWins() {
        Match match = Match.start(Games.setup("guideline", "I", TETRIS_READY).withGoal(new Goal.Lines(4)));
        assertEquals(
                Optional.of(RIGHT),
                match.step(RIGHT, Input.tap(Button.CW)).step(RIGHT, HARD).winner());
    }

    @Test
    void toppingOutTogetherIsADraw() {
        Match match = Match.start(Setup.of(Games.rules("nes"), 3)).after(Long.MAX_VALUE);
        assertTrue(match.isOver());
        assertEquals(Optional.empty(), match.winner());
    }

    @Test
    void refusesGamesWithOtherPieces() {
        Rules rules = Games.rules("guideline");
        assertThrows(IllegalArgumentException.class, () -> Match.of(Tetris.start(rules, 1), Tetris.start(rules, 2)));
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
            assertEquals(match.after(a + b), match.after(a).after(b));
            match = match.step(random.nextBoolean() ? LEFT : RIGHT, input);
            left.addAll(match.inputs(LEFT));
            right.addAll(match.inputs(RIGHT));
            assertEquals(match.state(LEFT).tick(), match.state(RIGHT).tick());
        }
        assertFalse(left.isEmpty() && right.isEmpty());
        for (Side side : Side.values()) {
            assertEquals(match.state(side), Tetris.play(Tetris.start(setup), side == LEFT ? left : right));
        }
    }

    @Test
    void aMatchIsItsTwoGamesInOrder() {
        Match match = tetrisReady();
        Match swapped = Match.of(match.state(RIGHT), match.state(LEFT));
        assertEquals(tetrisReady().hashCode(), match.hashCode());
        assertNotEquals(swapped, match);
        assertNotEquals(swapped.hashCode(), match.hashCode());
        assertEquals(match.state(LEFT) + "\n\n" + match.state(RIGHT), match.toString());
    }

    @Test
    void timeStopsForAMatchAsForAGame() {
        Match still = Match.start(Setup.of(Games.rules("guideline"), 3).withGravity(false));
        assertEquals(GameState.LAST_TICK, still.after(5).after(Long.MAX_VALUE).tick());
    }

    private static <E extends Event> E only(Class<E> kind, List<Event> events) {
        List<E> found = events.stream().filter(kind::isInstance).map(kind::cast).toList();
        assertEquals(1, found.size());
        return found.get(0);
    }
}
