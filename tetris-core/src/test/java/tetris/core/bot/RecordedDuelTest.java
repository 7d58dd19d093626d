package tetris.core.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tetris.core.Match;
import tetris.core.Match.Side;
import tetris.core.Setup;
import tetris.core.format.MatchRecording;
import tetris.core.format.Replay;
import tetris.core.rules.Rules;

class RecordedDuelTest {
    private static final Setup SETUP = Setup.of(Rules.named("guideline"), 1).withHandling(Pilot.HANDLING);
    private static final Duration LIMIT = Duration.ofMinutes(5);

    @Test
    void itsReplayIsTheMatchThatAutoplayGives() {
        Duel duel = Duel.play(SETUP, Difficulty.BEGINNER, Difficulty.MEDIUM, LIMIT);
        Match match = Autoplay.duel(Match.start(SETUP), Difficulty.BEGINNER, Difficulty.MEDIUM, LIMIT);
        Match replayed =
                MatchRecording.resume(Replay.parse(duel.replay().text())).match();
        assertThat(duel.winner()).contains(Side.RIGHT);
        assertThat(replayed.tick()).isEqualTo(match.tick());
        assertThat(replayed.state(Side.LEFT).position())
                .isEqualTo(match.state(Side.LEFT).position());
    }

    @Test
    void theLimitMakesAFinishedDraw() {
        Duel duel = Duel.play(SETUP, Difficulty.EASY, Difficulty.BEGINNER, Duration.ofSeconds(3));
        assertThat(duel.winner()).isEmpty();
        assertThat(duel.replay().isOver()).isTrue();
    }

    @Test
    void aForfeitLoses() {
        Player quitter = situation -> {
            throw new Forfeit("tired");
        };
        Duel duel = Duel.play(SETUP, Difficulty.EASY, Contender.of(quitter, new Pilot(1)), LIMIT);
        assertThat(duel.forfeits()).isEqualTo(Map.of(Side.RIGHT, "tired"));
        assertThat(Replay.parse(duel.replay().text()).winner()).contains(Side.LEFT);
    }

    @Test
    @SuppressWarnings("NullAway")
    void aPlayerThatReturnsNullIsToldSo() {
        Setup setup = Setup.of(Rules.named("guideline"), 1);
        Player broken = situation -> null;
        assertThatThrownBy(() -> Autoplay.play(setup, broken)).hasMessage("placement: the player returned null");
        assertThatThrownBy(() ->
                        Duel.play(setup, Difficulty.EASY, Contender.of(broken, new Pilot(2)), Duration.ofMinutes(1)))
                .hasMessage("placement: the player returned null");
    }
}
