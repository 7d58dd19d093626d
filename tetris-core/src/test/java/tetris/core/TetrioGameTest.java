package tetris.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tetris.core.Match.Side;
import tetris.core.format.MatchRecording;
import tetris.core.format.Replay;
import tetris.core.rules.Button;
import tetris.core.rules.Ending;
import tetris.core.search.MoveGenerator;
import tetris.core.testing.Games;

/** The garbage and the timing of {@code tetrio}. Its spins and attacks are in {@code TetrioScoringTest}. */
class TetrioGameTest {
    private static final String WELL = "L.........\n" + "LLLLLLLLL.\n".repeat(8);
    private static final String TETRIS = "cw right right right right hard ";

    private static List<String> attacks(Setup setup, String words) {
        return Games.events(Event.Attacked.class, Tetris.start(setup), words).stream()
                .map(attack -> attack.cancelled() + " cancelled, " + attack.sent() + " sent")
                .toList();
    }

    @Test
    void anOpenerCancelsDoubleButSendsNoMore() {
        Setup setup = Games.setup("tetrio", "II", WELL);
        assertThat(attacks(setup, "garbage:10 " + TETRIS)).containsExactly("8 cancelled, 0 sent");
        assertThat(attacks(setup, "garbage:6 " + TETRIS)).containsExactly("6 cancelled, 0 sent");
        assertThat(attacks(setup, "garbage:1 " + TETRIS)).containsExactly("1 cancelled, 3 sent");
    }

    @Test
    void itDoesNotOnceThePlayerHasSentMoreThanIsWaitingOrTheOpenerIsOver() {
        Setup setup = Games.setup("tetrio", "II", WELL).withBackToBack(1).withCombo(4);
        String words = TETRIS + "garbage:%d " + TETRIS;
        assertThat(attacks(setup, words.formatted(30))).containsExactly("0 cancelled, 10 sent", "22 cancelled, 0 sent");
        Setup ended = setup.withRules(setup.rules().with("garbage.opener", "1"));
        assertThat(attacks(ended, words.formatted(30))).endsWith("11 cancelled, 0 sent");

        Setup weaker = Games.setup("tetrio", "II", "L.........\n" + "LLLLLLLLL.\n".repeat(6));
        assertThat(attacks(weaker, words.formatted(4))).endsWith("2 cancelled, 0 sent");
        assertThat(attacks(weaker, words.formatted(3))).endsWith("1 cancelled, 0 sent");
    }

    @Test
    void aSurgeArrivesAsSeveralAttacksAndTheMatchVerifies() {
        Setup setup = Games.setup("tetrio", "I", "LLLLLLLLL.\n".repeat(2)).withBackToBack(9);
        MatchRecording match = MatchRecording.start(setup, setup);
        for (Input input : List.of(Input.tap(Button.CW), Input.slide(Button.RIGHT), Input.tap(Button.HARD_DROP))) {
            match = match.step(Side.LEFT, input);
        }
        assertThat(match.match().inputs(Side.RIGHT))
                .containsExactly(Input.garbage(3), Input.garbage(3), Input.garbage(2), Input.garbage(1));
        assertThat(Replay.parse(match.replay(Map.of()).text()).verify().lines()).isEqualTo(2);
    }

    @Test
    void risenRowsCountAsGarbageForTheBonus() {
        Setup setup = Games.setup("tetrio", "OI", "");
        GameState risen = Games.play(setup, "garbage:4@9 wait:1s hard");
        assertThat(Games.lock(risen, TETRIS).attack()).isEqualTo(5);
    }

    @Test
    void afterAClearABlockedPieceSpawnsHigher() {
        String tower = "...L......\n".repeat(22) + "LLLLLLLLL.\n";
        Setup blocked = Games.setup("tetrio", "T", tower);
        assertThat(Tetris.start(blocked).ending()).contains(Ending.BLOCK_OUT);
        GameState clutch = Tetris.start(blocked.withCombo(1));
        assertThat(Games.piece(clutch).bottom()).isEqualTo(23);
        assertThat(clutch.position().entry(clutch.rules().piece('T'))).isEqualTo(Games.piece(clutch));
        assertThat(clutch.searchNode().children(MoveGenerator.of(clutch.rules())))
                .isNotEmpty();
        assertThat(Games.piece(Games.play(clutch, "hold")).y()).isGreaterThanOrEqualTo(22);
        assertThat(Tetris.start(blocked.withCombo(1).withRules(blocked.rules().with("entry.clutch", "no")))
                        .isOver())
                .isTrue();
    }

    @Test
    void gravityGrowsAfterTwoMinutes() {
        GameState waiting = Tetris.start(Games.setup("tetrio", "OO", "").withAutoLock(false));
        // A row takes 50 frames at 0.02G, and 280 seconds of growth make that 1G.
        for (int seconds : List.of(120, 400)) {
            GameState spawned = Games.play(waiting, "wait:" + seconds + "s hard");
            assertThat(spawned.nextDeadline().orElseThrow() - spawned.tick()).isEqualTo(seconds == 120 ? 50 * 50 : 50);
        }
    }
}
