package tetris.core.bot;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tetris.core.GameState;
import tetris.core.Goal;
import tetris.core.Input;
import tetris.core.Setup;
import tetris.core.Tetris;
import tetris.core.rules.Ending;
import tetris.core.rules.Rules;
import tetris.core.testing.Any;
import tetris.core.testing.AnyRules;
import tetris.core.testing.Games;

class SearchPlayerTest {
    private static final SearchPlayer QUICK = SearchPlayer.withNodes(2000);
    private static final Setup MODERN = Setup.of(Games.rules("guideline"), 7);

    static List<String> names() {
        return Rules.names();
    }

    @Test
    void keepsASlotOpenForTheT() {
        GameState state = Games.start("guideline", "OT", """
                XXXX......
                XXX...XXXX
                XXXX.XXXXX
                """);
        Player player = QUICK.withPreviews(1);
        GameState end = Autoplay.play(state.setup(), player, 3);
        assertEquals(2, end.lines());
        assertEquals(4, end.position().tally().attack());
    }

    @ParameterizedTest
    @ValueSource(ints = {3000, 20_000, 100_000})
    void takesTheTSpinDoubleOfTheTkiOpener(int nodes) {
        GameState state = Games.start("guideline", "TILJTO", """
                ...JJJ....
                L..ZZJS...
                L...ZZSSOO
                LL.IIIISOO
                """);
        assertEquals(2, Autoplay.place(state, SearchPlayer.withNodes(nodes)).lines());
    }

    @Test
    void findsAPerfectClearThreePiecesAhead() {
        Setup setup = Games.setup("guideline", "JJOSZS", """
                XXXX......
                XXXX......
                """);
        assertTrue(
                Autoplay.play(setup, SearchPlayer.withNodes(20_000), 3).board().isEmpty());
    }

    @Test
    void attacksHardEvenWithLittleEffort() {
        GameState end = Autoplay.play(MODERN, QUICK, 500);
        assertFalse(end.isOver());
        assertTrue(end.position().tally().attack() > 0.65 * 500, end::toString);
    }

    @Test
    void digsInFewPieces() {
        GameState end = Autoplay.play(MODERN.withGoal(new Goal.Dig(100)), QUICK, 260);
        assertEquals(Optional.of(Ending.WON), end.ending());
    }

    @Test
    void survivesHalfARowOfGarbageAPiece() {
        GameState state = Tetris.start(MODERN);
        while (state.pieces() < 400 && !state.isOver()) {
            if (state.pieces() % 8 == 0) {
                state = Tetris.play(state, List.of(Input.garbage(4), Input.ticks(1000)));
            }
            state = Autoplay.place(state, QUICK);
        }
        assertFalse(state.isOver(), state::toString);
    }

    @Test
    void clearsRatherThanLetFatalGarbageRise() {
        GameState calm = Games.start("guideline", "IOOOOO", "XXXXXX....\n" + "XXXXXXXX..\n".repeat(12));
        GameState threatened = Tetris.step(calm, Input.garbage(8));
        assertTrue(Autoplay.place(threatened, QUICK).lines() > 0);
    }

    @ParameterizedTest
    @MethodSource("names")
    void playsEveryBuiltInGame(String name) {
        Rules rules = Games.rules(name);
        GameState end = Autoplay.play(Setup.of(rules, 11), SearchPlayer.withNodes(500), 300);
        assertEquals(300, end.pieces());
        assertTrue(end.board().height() <= rules.field().height() * 3 / 5, end::toString);
    }

    @Property(seed = "1", tries = 40)
    void choosesOnlyWhatTheEngineAcceptsUnderAnyRules(@ForAll long seed) {
        Setup setup = Any.setup(AnyRules.of(seed), new Random(seed));
        GameState end = Autoplay.play(setup, SearchPlayer.withNodes(300), 25);
        assertTrue(end.isOver() || end.pieces() == 25);
    }

    @Test
    void playsOnAStackTallerThanAWord() {
        Rules tower = Games.rules("guideline").with("field.height", "128");
        Setup setup = Setup.of(tower, 1).withBoard(tower.board("XXXX.XXXXX\nXXXXXXX.XX\n".repeat(50)));
        assertTrue(Autoplay.play(setup, QUICK, 60).board().height() < 100);
    }

    @Test
    void seesNothingBeyondThePreviews() {
        Setup known = MODERN.withQueue("SZLJOI");
        assertEquals(
                QUICK.choose(Situation.of(Tetris.start(known))),
                QUICK.choose(Situation.of(Tetris.start(known.withSeed(8).withQueue("SZLJOITTTT")))));
    }

    /** A refactoring keeps these numbers, on every JDK. A change to how the player chooses announces new ones. */
    @Test
    void playsTheSameGamesAnywhere() {
        assertEquals(
                List.of(54_200L, 72_750L, 11_360L),
                Stream.of(MODERN, MODERN.withGoal(new Goal.Dig(100)), Setup.of(Games.rules("nes"), 7))
                        .map(setup -> Autoplay.play(setup, QUICK, 100).score())
                        .toList());
    }

    @Test
    void changedWeightsChangeThePlay() {
        Player climber = QUICK.withWeights(Map.of(Feature.LANDING, 100_000));
        assertTrue(Autoplay.play(MODERN, climber, 8).board().height() > 12);
    }

    @Test
    void refusesAnEffortOutOfRange() {
        assertThrows(IllegalArgumentException.class, () -> SearchPlayer.withNodes(0));
        assertThrows(IllegalArgumentException.class, () -> QUICK.withPreviews(-1));
    }
}
