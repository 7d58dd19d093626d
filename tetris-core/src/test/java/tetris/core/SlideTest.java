package tetris.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static tetris.core.testing.Games.play;
import static tetris.core.testing.Games.setup;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tetris.core.format.InputWords;
import tetris.core.rules.Button;
import tetris.core.rules.Rules;

class SlideTest {
    private static final Handling INSTANT =
            Handling.DEFAULT.withDas(0).withArr(0).withSdf(Handling.INSTANT);

    @ParameterizedTest
    @ValueSource(strings = {"left", "soft", "soft right", "soft left right"})
    void aSlideDoesWhatInstantHandlingDoes(String buttons) {
        Setup setup = setup("guideline", "TO", "#.........");
        GameState slid = play(setup, buttons.replaceAll("\\w+", "slide:$0"));
        GameState held = play(setup.withHandling(INSTANT), buttons.replaceAll("\\w+", "press:$0 release:$0"));
        assertThat(slid.active())
                .isEqualTo(held.active())
                .isNotEqualTo(Tetris.start(setup).active());
        assertThat(slid.position()).isEqualTo(held.position());
        assertThat(slid.nextDeadline()).isEqualTo(held.nextDeadline());
    }

    @Test
    void eachColumnOfASlideUsesALockReset() {
        GameState state = play(setup("guideline", "T", ""), "slide:soft slide:left slide:right slide:left");
        assertThat(state.board().textRows()).containsExactly("...T......", "..TTT.....");
    }

    @ParameterizedTest
    @ValueSource(strings = {"nes", "tgm"})
    void rulesThatIgnoreHandlingHaveNoSlides(String game) {
        Setup setup = setup(game, "T", "");
        assertThat(play(setup, "slide:left slide:soft wait:2f")).isEqualTo(play(setup, "wait:2f"));
    }

    @Test
    void whereButtonsAreReadOnceAFrameASlideKeepsItsPlaceAmongTheTaps() {
        Rules framed = Rules.parse("framed", "base = nes\nshift = player");
        GameState state = play(Setup.of(framed, 1).withQueue("I"), "cw slide:left wait:2f");
        assertThat(state.active().orElseThrow().left()).isZero();
    }

    @Test
    void aSlideToTheWallCostsOnePressAndASonicDropNone() {
        GameState state = Tetris.start(setup("guideline", "O", ""));
        Finesse finesse = Finesse.of(state);
        for (Input input : InputWords.parse(
                "slide:right slide:left slide:soft hard", state.rules().timing().rate())) {
            state = Tetris.step(state, input);
            finesse = finesse.after(input, state);
        }
        assertThat(finesse.last().orElseThrow().presses()).isEqualTo(2);
        assertThat(finesse.faults()).isEqualTo(1);
    }

    @Test
    void onlyADirectionSlides() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Input.slide(Button.CW))
                .withMessageContaining("left, right or soft");
    }
}
