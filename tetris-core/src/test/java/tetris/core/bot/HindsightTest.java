package tetris.core.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import tetris.core.Event;
import tetris.core.GameState;
import tetris.core.search.Lock;
import tetris.core.testing.Games;

class HindsightTest {
    /** The O of {@link #ROOF} hangs over a gap, and a T can then spin under it for two rows. */
    private static final String SLOT = """
            XXX...XXXX
            XXXX.XXXXX
            XXXXXXXXX.
            """;

    private static final String ROOF = "left left hard ";
    private static final String ASIDE = "slide:right hard ";
    private static final String SPIN = "cw slide:soft cw hard ";

    /** Returns whether the first piece of some inputs is still a mistake, had the bot called it one for a reason. */
    private static boolean stands(Reason reason, GameState state, String words) {
        List<Lock> locks = Games.events(Event.Locked.class, state, words).stream()
                .map(Event.Locked::lock)
                .toList();
        Verdict blamed = new Verdict(
                0, locks.get(0).placement(), Games.lock(state, "hard").placement(), 2, 1, Optional.of(reason));
        return Review.inHindsight(blamed, locks).isMistake();
    }

    /** Returns a game that is past its opener, since an I has cleared a row. */
    private static GameState midGame(String queue, String board) {
        return Games.play(Games.start("guideline", "I" + queue, "XXXXXX....\n" + board), "slide:right hard");
    }

    @Test
    void aRoofIsNoMistakeOnceItsSpinHasCome() {
        GameState state = midGame("OOT", SLOT);
        assertThat(stands(Reason.OVERHANG, state, ROOF + ASIDE + SPIN)).isFalse();
        assertThat(stands(Reason.OVERHANG, state, ROOF + ASIDE + "slide:left hard"))
                .isTrue();
    }

    @Test
    void itsCellsAreFollowedAsGarbageLiftsThem() {
        GameState state = midGame("OOT", SLOT);
        assertThat(stands(Reason.OVERHANG, state, ROOF + "garbage:3 wait:1s " + ASIDE + SPIN))
                .isFalse();
        assertThat(stands(Reason.OVERHANG, state, ROOF + "garbage:3 wait:1s " + ASIDE + ASIDE))
                .isTrue();
    }

    @Test
    void aSpinThatRepairsAMisdropExcusesItOnlyInAnOpener() {
        assertThat(stands(Reason.MISDROP, midGame("OOT", SLOT), ROOF + ASIDE + SPIN))
                .isTrue();
        assertThat(stands(Reason.MISDROP, Games.start("guideline", "OOT", SLOT), ROOF + ASIDE + SPIN))
                .isFalse();
    }

    @Test
    void aStackIsSoundIfTheNextPiecesFitIt() {
        GameState state = midGame("O".repeat(8), "");
        assertThat(stands(Reason.HIGH, state, "hard ".repeat(4) + ASIDE.repeat(4)))
                .isFalse();
        assertThat(stands(Reason.HIGH, state, "hard left hard " + ASIDE.repeat(6)))
                .isTrue();
    }

    @Test
    void aTetrisThatIsOnlyPutOffWasNotMissed() {
        GameState state = Games.start("guideline", "OII", "XXXXXXXXX.\n".repeat(4));
        assertThat(stands(Reason.MISSED_TETRIS, state, "slide:left hard cw slide:right hard"))
                .isFalse();
        assertThat(stands(Reason.MISSED_TETRIS, state, "slide:left hard hard hard"))
                .isTrue();
    }

    @Test
    void aMisdropIsShownBesideWhatWasMeant() {
        GameState state = Games.start("guideline", "OJLJLJ", "XXXX..XXX.\nXXXX..XXX.");
        Verdict verdict =
                Review.STANDARD.judge(state, Games.lock(state, "left hard").placement());
        assertThat(verdict.reason()).contains(Reason.MISDROP);
        assertThat(verdict.best()).isEqualTo(Games.lock(state, "hard").placement());
        assertThat(verdict.isMistake()).isTrue();
    }

    @Test
    void noLossEverRises() {
        Player weak = SearchPlayer.withNodes(1).withPreviews(0);
        List<Verdict> verdicts = new ArrayList<>();
        List<Lock> locks = new ArrayList<>();
        for (GameState state = Games.start("tetrio", "");
                locks.size() < 60 && !state.isOver();
                state = Autoplay.place(state, weak)) {
            locks.add(state.position().place(weak.choose(Situation.of(state))));
            verdicts.add(
                    Review.STANDARD.judge(state, locks.get(locks.size() - 1).placement()));
        }
        assertThat(verdicts)
                .map(verdict -> verdict.loss()
                        - Review.inHindsight(verdict, locks.subList((int) verdict.piece(), locks.size()))
                                .loss())
                .allMatch(relief -> relief >= 0)
                .anyMatch(relief -> relief > 0);
    }
}
