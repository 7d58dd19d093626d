package tetris.core.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import tetris.core.GameState;
import tetris.core.Goal;
import tetris.core.Setup;
import tetris.core.Tetris;
import tetris.core.rules.Ending;
import tetris.core.rules.Rules;
import tetris.core.search.Placement;
import tetris.core.testing.Any;
import tetris.core.testing.Games;

class NetworkPlayerTest {
    private static final SearchPlayer FEATURES = SearchPlayer.withNodes(3000);
    private static final SearchPlayer NETWORKS = FEATURES.withNetworks();
    private static final Rules GUIDELINE = Games.rules("guideline");
    private static final Setup MODERN = Setup.of(GUIDELINE, 7);

    @Test
    void attacksHarderThanTheFeatures() {
        GameState end = Autoplay.play(MODERN, NETWORKS, 1000);
        assertThat(end.isOver()).isFalse();
        assertThat(end.position().tally().attack())
                .isGreaterThan(100
                        + Autoplay.play(MODERN, FEATURES, 1000)
                                .position()
                                .tally()
                                .attack());
    }

    @Test
    void digsInFewPieces() {
        assertThat(Autoplay.play(MODERN.withGoal(new Goal.Dig(100)), NETWORKS, 240)
                        .ending())
                .contains(Ending.WON);
    }

    @Test
    void looksPastThePreviewsInADigWithoutSeeingThePiece() {
        Player wide = SearchPlayer.withNodes(15_000).withNetworks();
        Player visibleOnly = SearchPlayer.withNodes(10_000).withNetworks();
        GameState state = Tetris.start(MODERN.withGoal(new Goal.Dig(18)));
        int changed = 0;
        while (!state.isOver() && state.pieces() < 60) {
            Placement choice = wide.choose(Situation.of(state));
            assertThat(wide.choose(Situation.of(state.reseeded(99)))).isEqualTo(choice);
            changed += choice.equals(visibleOnly.choose(Situation.of(state))) ? 0 : 1;
            state = Autoplay.place(state, seen -> choice);
        }
        assertThat(state.ending()).contains(Ending.WON);
        assertThat(changed).isPositive();
    }

    @Test
    void keepsToTheFeaturesInGamesThatNoNetworkHasLearnt() {
        for (Setup setup : List.of(
                Setup.of(Games.rules("tetrio"), 7),
                Setup.of(Games.rules("nes"), 7).withGoal(new Goal.Dig(10)),
                Setup.of(GUIDELINE.with("field.width", "12"), 7),
                Setup.of(GUIDELINE.with("deal.previews", "2"), 7),
                Setup.of(GUIDELINE.with("attack.combo", "0"), 7))) {
            assertThat(Autoplay.play(setup, NETWORKS, 20)).isEqualTo(Autoplay.play(setup, FEATURES, 20));
        }
        assertThat(Autoplay.play(MODERN, NETWORKS, 20)).isNotEqualTo(Autoplay.play(MODERN, FEATURES, 20));
    }

    @Test
    void keepsToTheFeaturesWithTooNarrowASearch() {
        for (SearchPlayer narrow : List.of(SearchPlayer.withNodes(999), FEATURES.withPreviews(2))) {
            assertThat(Autoplay.play(MODERN, narrow.withNetworks(), 20)).isEqualTo(Autoplay.play(MODERN, narrow, 20));
        }
    }

    @Test
    void givenWeightsAreUsed() {
        Player climber = NETWORKS.withWeights(Map.of(Feature.LANDING, 100_000));
        assertThat(Autoplay.play(MODERN, climber, 8).board().height()).isGreaterThan(12);
    }

    @Test
    void aReviewJudgesByTheFeatures() {
        for (GameState state = Tetris.start(MODERN);
                state.pieces() < 10;
                state = Autoplay.place(state, OnePiecePlayer.BCTS)) {
            Placement played = OnePiecePlayer.BCTS.choose(Situation.of(state));
            assertThat(new Review(NETWORKS).judge(state, played)).isEqualTo(new Review(FEATURES).judge(state, played));
        }
    }

    @Property(seed = "1", tries = 40)
    void choosesOnlyWhatTheEngineAcceptsFromAnyStart(@ForAll long seed) {
        Choices.check(
                Any.setup(GUIDELINE, new Random(seed)),
                SearchPlayer.withNodes(1000).withNetworks(),
                25);
    }

    @Test
    void seesNothingBeyondThePreviewsAndTheBag() {
        for (GameState state = Tetris.start(MODERN); state.pieces() < 20; state = Autoplay.place(state, NETWORKS)) {
            assertThat(NETWORKS.choose(Situation.of(state.reseeded(99))))
                    .isEqualTo(NETWORKS.choose(Situation.of(state)));
        }
    }
}
