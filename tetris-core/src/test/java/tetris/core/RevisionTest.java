package tetris.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static tetris.core.testing.Games.play;
import static tetris.core.testing.Games.rules;
import static tetris.core.testing.Games.setup;
import static tetris.core.testing.Games.start;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tetris.core.Match.Side;
import tetris.core.board.Board;
import tetris.core.format.Recording;
import tetris.core.format.Replay;
import tetris.core.rules.Rules;
import tetris.core.search.Perft;
import tetris.core.search.Position;
import tetris.core.testing.Games;

/** What {@link Setup#revision()} 2 changed, and that games of revision 1 still play as they were stored. */
class RevisionTest {
    @ParameterizedTest
    @ValueSource(strings = {"full-rows", "many-taps", "much-garbage", "placements", "unreachable-row"})
    void aGameOfTheFirstReleaseStillVerifiesAndIsWrittenBackAsItWas(String name) {
        String text = Games.storedReplay("1-edge-cases", name);
        Replay replay = Replay.parse(text);
        assertThat(Replay.Result.of(replay.verify())).isEqualTo(replay.summary().result());
        assertThat(replay.text()).isEqualTo(text);
    }

    @Test
    void aStartBoardsFullRowsAreClearedForNothing() {
        Rules rules = rules("guideline");
        Board rest = rules.board("##........");
        Board full = rules.board("##........\n" + "##########\n".repeat(4));
        GameState state = play(Setup.of(rules, 1).withBoard(full), "hard");

        assertThat(state).isEqualTo(play(Setup.of(rules, 1).withBoard(rest), "hard"));
        assertThat(state.lines()).isZero();
        assertThat(Position.of(rules, full)).isEqualTo(Position.of(rules, rest));
        assertThat(new Perft(rules, full, List.of())).isEqualTo(new Perft(rules, rest, List.of()));
    }

    @Test
    void everyQueuedTapIsPlayed() {
        Rules slow = rules("nes").with("gravity", "1000000f");
        GameState state = play(Setup.of(slow, 1).withQueue("T"), "cw ".repeat(200_003) + "wait:200003f");
        assertThat(state.events()).hasSize(200_003);
        assertThat(Games.piece(state).turn()).isEqualTo(3);
    }

    @Test
    void aGameThatQueuedTapsKeepPlayingIsNotAbandoned() {
        Rules endless =
                Rules.parse("i", "field.width = 4\npieces = I\nshapes.I = ####\nbuttons = hard\nframe-rate = 60");
        GameState state = play(Setup.of(endless, 1), "hard ".repeat(1500) + "wait:1500f");
        assertThat(state.lines()).isEqualTo(1500);
    }

    @Test
    void everyRowOfGarbageIsQueued() {
        assertThat(play(start("guideline", ""), "garbage:999 garbage:999").incomingGarbage())
                .isEqualTo(1998);
    }

    @Test
    void garbageRisesInAMatchOfPlacementsAfterOnePieceToAnswerIt() {
        Setup setup = setup("guideline", "I", "###....###");
        Match match = Match.of(Tetris.start(setup), Tetris.start(setup.withBoard(Board.empty(10))));
        match = drop(drop(match, Side.LEFT), Side.RIGHT);
        assertThat(match.state(Side.RIGHT).incomingGarbage()).isEqualTo(10);

        match = drop(match, Side.RIGHT);
        assertThat(match.events(Side.RIGHT))
                .anyMatch(event -> event instanceof Event.GarbageRose rose && rose.tick() == 0 && rose.rows() == 8);
    }

    @Test
    void aLaterRevisionIsRefused() {
        String text = Recording.start(setup("nes", "", "")).replay().text();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Replay.parse(text.replace("revision = 2", "revision = 3")))
                .withMessageStartingWith("revision: '3' is not accepted");
    }

    private static Match drop(Match match, Side side) {
        GameState state = match.state(side);
        return match.step(side, Input.place(state.ghost().orElseThrow()));
    }
}
