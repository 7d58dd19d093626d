package tetris.frontend.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tetris.core.Input;
import tetris.core.Match.Side;
import tetris.core.Setup;
import tetris.core.format.Replay;
import tetris.core.rules.Button;
import tetris.core.rules.Ending;
import tetris.core.rules.Rules;

class RoundTest {
    @Test
    void aGameEndsWhileItsReplayCanStillBeRead() {
        Rules endless = Rules.parse(
                "endless", "field.width = 4\nfield.height = 4\npieces = I\nshapes.I = ####\nbuttons = hard");
        Round round = Round.start(List.of(Setup.of(endless, 1)));
        for (int piece = 0; piece <= Replay.MAX_PIECES && !round.isOver(); piece++) {
            round = round.step(Side.LEFT, Input.tap(Button.HARD_DROP));
        }
        assertThat(round.state().ending()).contains(Ending.ABANDONED);
        assertThat(round.state().pieces()).isEqualTo(245_000);
        assertThat(Replay.parse(round.replay(Map.of()).text()).verify()).isEqualTo(round.state());
    }
}
