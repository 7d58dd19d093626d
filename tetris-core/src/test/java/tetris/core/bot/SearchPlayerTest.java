package tetris.core.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Collections;
import java.util.List;
import java.util.Map;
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
        assertThat(end.lines()).isEqualTo(2);
        assertThat(end.position().tally().attack()).isEqualTo(4);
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
        assertThat(Autoplay.place(state, SearchPlayer.withNodes(nodes)).lines()).isEqualTo(2);
    }

    @Test
    void findsAPerfectClearThreePiecesAhead() {
        Setup setup = Games.setup("guideline", "JJOSZS", """
                XXXX......
                XXXX......
                """);
        assertThat(Autoplay.play(setup, SearchPlayer.withNodes(20_000), 3)
                        .board()
                        .isEmpty())
                .isTrue();
    }

    @Test
    void attacksHardEvenWithLittleEffort() {
        GameState end = Autoplay.play(MODERN, QUICK, 500);
        assertThat(end.isOver()).isFalse();
        assertThat(end.position().tally().attack()).as(end::toString).isGreaterThan(325);
    }

    @Test
    void digsInFewPieces() {
        GameState end = Autoplay.play(MODERN.withGoal(new Goal.Dig(100)), QUICK, 260);
        assertThat(end.ending()).contains(Ending.WON);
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
        assertThat(state.isOver()).as(state::toString).isFalse();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 47, 66, 1000})
    void clearsHoweverMuchGarbageWaits(int attacks) {
        GameState calm = Games.start("guideline", "IOOOOO", "XXXXXX....\n" + "XXXXXXXX..\n".repeat(6));
        GameState threatened = Tetris.play(calm, Collections.nCopies(attacks, Input.garbage(999)));
        assertThat(Autoplay.place(threatened, QUICK).lines()).isGreaterThan(0);
    }

    @Test
    void clearsRatherThanLetFatalGarbageRise() {
        GameState calm = Games.start("guideline", "IOOOOO", "XXXXXX....\n" + "XXXXXXXX..\n".repeat(12));
        GameState threatened = Tetris.step(calm, Input.garbage(8));
        assertThat(Autoplay.place(threatened, QUICK).lines()).isGreaterThan(0);
    }

    @ParameterizedTest
    @MethodSource("names")
    void playsEveryBuiltInGame(String name) {
        Rules rules = Games.rules(name);
        GameState end = Autoplay.play(Setup.of(rules, 11), SearchPlayer.withNodes(500), 300);
        assertThat(end.pieces()).isEqualTo(300);
        assertThat(end.board().height())
                .as(end::toString)
                .isLessThanOrEqualTo(rules.field().height() * 3 / 5);
    }

    @Property(seed = "1", tries = 40)
    void choosesOnlyWhatTheEngineAcceptsUnderAnyRules(@ForAll long seed) {
        Setup setup = Any.setup(AnyRules.of(seed), new Random(seed));
        Choices.check(setup, SearchPlayer.withNodes(300), 25);
    }

    @Test
    void playsOnAStackTallerThanAWord() {
        Rules tower = Games.rules("guideline").with("field.height", "128");
        Setup setup = Setup.of(tower, 1).withBoard(tower.board("XXXX.XXXXX\nXXXXXXX.XX\n".repeat(50)));
        assertThat(Autoplay.play(setup, QUICK, 60).board().height()).isLessThan(100);
    }

    @Test
    void seesNothingBeyondThePreviews() {
        Setup known = MODERN.withQueue("SZLJOI");
        assertThat(QUICK.choose(Situation.of(Tetris.start(known.withSeed(8).withQueue("SZLJOITTTT")))))
                .isEqualTo(QUICK.choose(Situation.of(Tetris.start(known))));
    }

    /** A refactoring keeps these numbers, on every JDK. A change to how the player chooses announces new ones. */
    @Test
    void playsTheSameGamesAnywhere() {
        assertThat(Stream.of(MODERN, MODERN.withGoal(new Goal.Dig(100)), Setup.of(Games.rules("nes"), 7))
                        .map(setup -> Autoplay.play(setup, QUICK, 100).score())
                        .toList())
                .isEqualTo(List.of(54_200L, 72_750L, 11_360L));
    }

    @Test
    void theTableOfWeightsHasEveryFeatureInEveryStyle() {
        for (Feature feature : Feature.values()) {
            assertThat(Stream.of(Style.values()).map(feature::weight))
                    .as(feature.name())
                    .anyMatch(weight -> weight != 0);
        }
    }

    @Test
    void changedWeightsChangeThePlay() {
        Player climber = QUICK.withWeights(Map.of(Feature.LANDING, 100_000));
        assertThat(Autoplay.play(MODERN, climber, 8).board().height()).isGreaterThan(12);
    }

    @Test
    void refusesAnEffortOutOfRange() {
        assertThatIllegalArgumentException().isThrownBy(() -> SearchPlayer.withNodes(0));
        assertThatIllegalArgumentException().isThrownBy(() -> QUICK.withPreviews(-1));
    }
}
