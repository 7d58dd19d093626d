package tetris.core.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tetris.core.Input;
import tetris.core.Match;
import tetris.core.Match.Side;
import tetris.core.Setup;
import tetris.core.Tetris;
import tetris.core.board.Board;
import tetris.core.rules.Button;
import tetris.core.rules.Ending;
import tetris.core.testing.Games;

class MatchReplayTest {
    private static final Setup SETUP = Setup.of(Games.rules("guideline"), 1).withQueue("I");

    /** The left side sends a tetris, and the right side drops pieces until it is buried. */
    private static Replay match() {
        Setup ready = SETUP.withBoard(Board.parse("X.........\n" + "XXXXX.XXXX\n".repeat(4)));
        Match match = Match.of(Tetris.start(ready), Tetris.start(SETUP));
        Recording left = Recording.start(ready);
        Recording right = Recording.start(SETUP);
        List<Input> attack =
                List.of(Input.ticks(30), Input.tap(Button.CW), Input.tap(Button.HARD_DROP), Input.ticks(1500));
        for (int i = 0; !match.isOver(); i++) {
            match = i < attack.size()
                    ? match.step(Side.LEFT, attack.get(i))
                    : match.step(Side.RIGHT, Input.tap(Button.HARD_DROP));
            left = left.play(match.inputs(Side.LEFT));
            right = right.play(match.inputs(Side.RIGHT));
        }
        return left.replay(Map.of("mode", "versus")).against(right.replay(Map.of()));
    }

    @Test
    void bothSidesReadBackAndVerify() {
        Replay replay = Replay.parse(match().text().replace("\n", " \r\n\n").replace("[opponent]", "[Opponent]"));
        assertThat(replay).isEqualTo(match());
        assertThat(replay.verify().lines()).isEqualTo(4);
        assertThat(replay.summary().result().ending()).contains(Ending.WON);
        assertThat(replay.opponent().orElseThrow().inputs()).contains(Input.garbage(4));
        assertThat(new SummaryReader().read(replay.text())).isEqualTo(replay.summary());
    }

    @ParameterizedTest
    @CsvSource({
        "30 #4 1500, 29 #4 1501, opponent: incoming attack 1 is not",
        "30 C D 1500, 30 C D #1 1500, incoming attack 1 is not",
        "result.lines = 0, result.lines = 1, opponent: lines is recorded as 1",
        "result.ending = won, result.ending = none, ending is recorded as none"
    })
    void aChangeToEitherSideIsFoundAndTheMatchStaysViewable(String was, String now, String message) {
        Replay changed = Replay.parse(match().text().replace(was, now));
        assertThatThrownBy(changed::verify).isInstanceOf(Replay.Mismatch.class).hasMessageStartingWith(message);
        assertThat(changed.viewable().opponent().orElseThrow().landings())
                .isEqualTo(match().opponent().orElseThrow().landings());
    }

    @Test
    void anOpponentMustBeWholeAndHaveTheSamePieces() {
        String text = match().text();
        assertThatThrownBy(() -> Replay.parse(text.replace("[opponent]\nseed = 1", "[opponent]\nseed = 2")))
                .hasMessageContaining("same rules, seed and queue");
        assertThatThrownBy(() -> Replay.parse(text.substring(0, text.lastIndexOf("[landings]"))))
                .hasMessageContaining("cut short");
    }
}
