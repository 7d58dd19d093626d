package tetris.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import tetris.core.board.Block;
import tetris.core.board.Board;
import tetris.core.rules.Rules;
import tetris.core.testing.Any;
import tetris.core.testing.Games;

/**
 * One number for how a fixed set of games plays. A refactoring keeps it. It is made only of values that the API
 * promises, so that no rename or change of wording moves it.
 */
class SignatureTest {
    private static final List<String> GAMES =
            List.of("guideline", "srs-plus", "nes", "tgm", "vt100", "console", "tiny", "curses", "coursework");

    private long signature;

    /** This number never changes, since stored replays carry these rules. */
    @Test
    void theRulesOfTheFirstReleasePlayAsTheyAlwaysHave() {
        assertThat(signatureOf(GAMES, Games::firstReleased)).isEqualTo(-7547523546646100748L);
    }

    /** A change to a built-in game gives the new number, and says why in its commit. */
    @Test
    void todaysGamesPlayAsTheyDid() {
        assertThat(signatureOf(GAMES, Games::rules)).isEqualTo(-5615540177966412361L);
    }

    @Test
    void tetrioPlaysAsItDid() {
        assertThat(signatureOf(List.of("tetrio"), Games::rules)).isEqualTo(6447317253212173433L);
    }

    private long signatureOf(List<String> games, Function<String, Rules> rulesOf) {
        for (String game : games) {
            Rules rules = rulesOf.apply(game);
            for (int seed = 0; seed < 20; seed++) {
                Any.Play play = Any.firstReleasePlay(rules, seed);
                GameState state = Tetris.start(play.setup());
                for (Input input : play.inputs()) {
                    state = Tetris.step(state, input);
                    add(state.tick(), state.score(), state.events().size());
                    state.active().ifPresent(piece -> add(piece.piece().letter(), piece.turn(), piece.x(), piece.y()));
                }
                addEnd(state);
            }
        }
        return signature;
    }

    private void addEnd(GameState state) {
        add(state.lines(), state.level(), state.pieces(), state.incomingGarbage());
        state.grade().ifPresent(grade -> add(grade.hashCode()));
        state.ending().ifPresent(ending -> add(ending.name().hashCode()));
        state.hold().ifPresent(dealt -> add(dealt.piece().letter()));
        state.next().forEach(dealt -> add(dealt.piece().letter(), dealt.turn(), dealt.x(), dealt.colour()));
        Board board = state.board();
        for (int y = 0; y < board.height(); y++) {
            for (int x = 0; x < board.width(); x++) {
                add(board.block(x, y).map(Block::letter).orElse('.'));
            }
        }
    }

    private void add(long... values) {
        for (long value : values) {
            signature = 31 * signature + value;
        }
    }
}
