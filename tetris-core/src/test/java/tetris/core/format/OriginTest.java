package tetris.core.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import tetris.core.GameState;
import tetris.core.Input;
import tetris.core.Origin;
import tetris.core.Setup;
import tetris.core.Tetris;
import tetris.core.rules.Button;
import tetris.core.testing.Games;

/** Games that were played online or in another program. */
class OriginTest {
    private static final Setup LOCAL = Games.setup("tetrio", "OOO", "");
    private static final Setup IMPORTED = LOCAL.withOrigin(Origin.IMPORTED);
    private static final Input HARD_DROP = Input.tap(Button.HARD_DROP);

    /** The left side gets an attack that the right has not sent, and plays on for longer. */
    private static Replay lopsided(Setup left, Setup right) {
        return Recording.start(left)
                .play(List.of(Input.garbage(2), Input.ticks(99)))
                .replay()
                .against(Recording.start(right).replay());
    }

    @Test
    void onlyALocalMatchIsHeldToOneClockAndToWhatWasSent() {
        Setup online = LOCAL.withOrigin(Origin.ONLINE);
        assertThat(Replay.parse(lopsided(online, online).text()).verify().incomingGarbage())
                .isEqualTo(2);
        assertThatThrownBy(() -> lopsided(LOCAL, LOCAL).verify()).isInstanceOf(Replay.Mismatch.class);
        assertThatIllegalArgumentException().isThrownBy(() -> lopsided(LOCAL, online));
    }

    @Test
    void anImportedPieceMovesOnlyAsItsScriptSaysUntilItIsTakenOver() {
        GameState waited = Games.play(IMPORTED, "wait:600s");
        assertThat(waited.active()).isEqualTo(Tetris.start(LOCAL).active());

        GameState drifted = Tetris.play(
                waited, List.of(new Input.Drift(-9, 3, false), new Input.Drift(1, 99, true), Input.ticks(9000)));
        assertThat(Games.picture(drifted)).isEqualTo(".oo.......\n.oo.......\n");
        assertThat(drifted.score()).as("only the soft rows").isEqualTo(18);
        assertThat(Games.play(Tetris.step(drifted, Input.takeOver()), "wait:500ms")
                        .pieces())
                .isOne();
    }

    @Test
    void lateGarbageWaitsForItsLagToo() {
        GameState hit = Tetris.step(Tetris.start(IMPORTED), new Input.LateGarbage(new Input.Garbage(2), 500));
        assertThat(Tetris.play(hit, List.of(Input.ticks(1499), HARD_DROP)).incomingGarbage())
                .isEqualTo(2);
        assertThat(Tetris.play(hit, List.of(Input.ticks(1500), HARD_DROP)).incomingGarbage())
                .isZero();
    }

    @Test
    void aScriptReadsBackAndIsRefusedInAnyOtherGame() {
        List<Input> script = List.of(
                new Input.Drift(-2, 0, false),
                new Input.Drift(0, 4, true),
                new Input.LateGarbage(new Input.Garbage(2, List.of(3, 3)), 450),
                Input.takeOver());
        Replay replay = Recording.start(IMPORTED).play(script).replay();
        assertThat(replay.text()).contains("~-2,0 ~0,4S #2@3+450 &");
        assertThat(Replay.parse(replay.text())).isEqualTo(replay);

        assertThatThrownBy(() -> Replay.parse(replay.text().replace("origin = imported", ""))
                        .verify())
                .isInstanceOf(Replay.Mismatch.class)
                .hasMessageContaining("only an imported game");
        assertThatIllegalArgumentException().isThrownBy(() -> Tetris.step(replay.verify(), script.get(0)));
    }
}
