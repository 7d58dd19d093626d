package tetris.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.StringJoiner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tetris.core.board.Shape;
import tetris.core.format.InputWords;
import tetris.core.search.Move;
import tetris.core.search.PathFinder;
import tetris.core.search.Placement;
import tetris.core.testing.Games;

class FinesseTest {
    private static Finesse play(GameState start, String words) {
        GameState state = start;
        Finesse finesse = Finesse.of(start);
        for (Input input : InputWords.parse(words, start.rules().timing().rate())) {
            state = Tetris.step(state, input);
            finesse = finesse.after(input, state);
        }
        return finesse;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            O   | 0 | 1 2 2 1 0 1 2 2 1
            I   | 0 | 1 2 1 0 1 2 1
            I   | 1 | 2 2 2 2 1 1 2 2 2 2
            SZ  | 0 | 1 2 1 0 1 2 2 1
            SZ  | 1 | 2 2 2 1 1 2 3 2 2
            JLT | 0 | 1 2 1 0 1 2 2 1
            JLT | 1 | 2 2 3 2 1 2 3 3 2
            JLT | 2 | 3 4 3 2 3 4 4 3
            JLT | 3 | 2 3 2 1 2 3 3 2 2
            """)
    void theFewestPressesAreThoseOfTheUsualTable(String pieces, int turn, String byColumn) {
        for (String letter : pieces.split("", pieces.length())) {
            GameState state = Games.start("guideline", letter);
            Placement entry = Games.piece(state);
            Shape shape = entry.piece().shape(turn);
            StringJoiner presses = new StringJoiner(" ");
            for (int left = 0; left + shape.width() <= 10; left++) {
                Placement target = new Placement(entry.piece(), turn, left - shape.left(), 5);
                presses.add(""
                        + PathFinder.finesse(state.position(), entry, target)
                                .orElseThrow()
                                .size());
            }
            assertThat(presses).hasToString(byColumn);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            no keys                      | guideline | 0 | hard
            there and back               | guideline | 2 | left right hard
            three turns for one          | guideline | 2 | cw cw cw hard
            a half turn costs two        | srs-plus  | 2 | 180 ccw hard
            a button that the game lacks | guideline | 0 | 180 hard
            a hold to the wall           | guideline | 0 | press:left wait:400ms release:left hard
            a key that repeats its press | guideline | 0 | press:left press:left wait:400ms hard
            presses to the wall          | guideline | 2 | press:left release:left press:left release:left press:left hard
            a run of taps to the wall    | guideline | 0 | left left left left left hard
            and one tap back             | guideline | 0 | right right right right left hard
            a run across a free key      | guideline | 0 | hold left left hold left hard
            a run that stops short       | guideline | 1 | right right right hard
            a charge kept from before    | guideline | 0 | press:left wait:400ms hard wait:400ms hard
            hold starts again            | guideline | 0 | left right hold hard
            soft drop is judged too      | guideline | 4 | left right left right soft hard
            faults add up                | guideline | 4 | left right hard cw ccw hard
            a lock by gravity            | guideline | 2 | left right wait:60s
            an initial turn is a press   | tgm       | 0 | wait:1250f cw wait:1500f
            a random entry column        | tiny      | 2 | right left hard
            taps read once a frame       | nes       | 0 | left left left left wait:1100f
            """)
    void countsFaults(String what, String rules, int faults, String words) {
        assertThat(play(Games.start(rules, "TT"), words).faults()).as(what).isEqualTo(faults);
    }

    @Test
    void theVerdictHasTheShortestKeys() {
        Finesse finesse = play(Games.start("guideline", "TT"), "right right right hard");
        Finesse.Verdict verdict = finesse.last().orElseThrow();
        assertThat(verdict.presses()).isEqualTo(3);
        assertThat(verdict.shortest()).containsExactly(Move.RIGHT_TO_WALL, Move.LEFT);
        assertThat(verdict.placement().left()).isEqualTo(6);
    }

    @Test
    void aTuckIsNotJudged() {
        GameState state = Games.start("tiny", "O", "XX........\n..........\n..........");
        Finesse finesse = play(state, "right right wait:5580ms left hard");
        assertThat(finesse.last()).isEmpty();
        assertThat(play(state, "right right wait:5580ms right hard").last()).isPresent();
    }
}
