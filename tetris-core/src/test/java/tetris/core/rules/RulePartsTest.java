package tetris.core.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;
import static tetris.core.testing.Games.rules;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tetris.core.board.Cell;

/** What a program can ask of rules without playing them. */
class RulePartsTest {
    @ParameterizedTest
    @CsvSource({"guideline, 1500, 500ms", "guideline, 50, 16.7ms", "tgm, 30, 30f"})
    void aTimeIsWrittenAsPlayersKnowItAndReadsBack(String game, long ticks, String text) {
        TickRate rate = rules(game).timing().rate();
        assertThat(rate.text(ticks)).isEqualTo(text);
        assertThat(rate.ticks(text)).isEqualTo(ticks);
        assertThat(rate.ticks(rate.duration(ticks))).isEqualTo(ticks);
    }

    @Test
    void theFirstGrandMasterCheckpointIsAtFourMinutesFifteen() {
        Rules tgm = rules("tgm");
        long ticks = tgm.scoring().grades().orElseThrow().checkpoints().get(0).ticks();
        assertThat(tgm.timing().rate().duration(ticks))
                .isEqualTo(Duration.ofMinutes(4).plusSeconds(15));
    }

    @ParameterizedTest
    @CsvSource({"guideline, false", "nes, false", "tiny, false", "curses, true", "coursework, true"})
    void aGameNeedsGravityIfNoButtonLocksAPiece(String game, boolean needs) {
        assertThat(rules(game).needsGravity()).isEqualTo(needs);
    }

    @Test
    void piecesAreEqualOnlyIfTheyTurnAlike() {
        Rules guideline = rules("guideline");
        Piece t = guideline.piece('t');
        assertThat(Rules.named("Guideline").piece('T')).isEqualTo(t).hasSameHashCodeAs(t);
        assertThat(t)
                .isNotEqualTo(guideline.piece('L'))
                .isNotEqualTo(rules("srs-plus").piece('T'))
                .isNotEqualTo(guideline.with("turn.spins", "none").piece('T'))
                .isNotEqualTo(guideline.with("turn.centre-column", "T").piece('T'));
    }

    @Test
    void aPieceThatTheGameLacksIsRefusedWithThoseItHas() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> rules("guideline").piece('Q'))
                .withMessage("piece: 'Q' is not accepted; expected one of IOTLJSZ");
    }

    @Test
    void kicksAreLookedUpByTheShapesOfATurn() {
        Kicks kicks = rules("guideline").piece('T').kicks();
        assertThat(kicks.of(0, 1)).containsExactly(new Cell(-1, 0), new Cell(-1, 1), new Cell(0, -2), new Cell(-1, -2));
        assertThatIndexOutOfBoundsException().isThrownBy(() -> kicks.of(0, 4));
    }

    @Test
    void speedsAreKeptInLowestTerms() {
        assertThat(new Speed(4, 256)).isEqualTo(new Speed(1, 64));
        assertThat(new Speed(0, 256)).isEqualTo(new Speed(0, 1));
        assertThat(new Speed(1_000_000_000, 1).rows()).isEqualTo(new Speed(1, 1_000_000_000).ticks());
        assertThatIllegalArgumentException().isThrownBy(() -> new Speed(1_000_000_001, 1));
        assertThatIllegalArgumentException().isThrownBy(() -> new Speed(0, 0));
    }

    @Test
    void rulesPrintAsTheirName() {
        assertThat(rules("nes")).hasToString("nes");
    }

    @Test
    void aSpeedIsWrittenAsTheTimeForARowWhereThatIsExact() {
        assertThat(rules("nes").text()).contains("gravity = 0:48f 1:43f ");
        assertThat(rules("tgm").with("gravity", "0:4/256G 30:6/256G").text()).contains("gravity = 0:64f 30:3/128G\n");
        assertThat(rules("vt100").with("gravity", "12.5ms").text()).contains("gravity = 12.5ms\n");
    }

    @Test
    void rulesDifferAnonymouslyOnlyIfTheyPlayDifferently() {
        Rules nes = Rules.named("nes");
        assertThat(nes.with("look", "modern").anonymous()).isEqualTo(nes.anonymous());
        assertThat(nes.with("ghost", "yes").anonymous()).isNotEqualTo(nes.anonymous());
    }

    @Test
    void onlyAClearEarnsTheAttackOfACombo() {
        Attack attack = rules("guideline").with("attack.combo", "1").attack();
        assertThat(attack.of(new Clear(0, Spin.NONE, false, 0, 0, false))).isZero();
        assertThat(attack.of(new Clear(1, Spin.NONE, false, 0, 1, false))).isEqualTo(1);
    }

    @Test
    void aVariantMayDropThePiecesThatItsBaseSpinsOrKicksSpecially() {
        assertThat(Rules.parse("mine", "base = guideline\npieces = IO")
                        .rotation()
                        .letters())
                .isEqualTo("IO");
    }
}
