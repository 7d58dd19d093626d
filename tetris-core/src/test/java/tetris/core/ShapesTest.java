package tetris.core;

import static org.assertj.core.api.Assertions.assertThat;
import static tetris.core.testing.Games.events;
import static tetris.core.testing.Games.piece;
import static tetris.core.testing.Games.play;
import static tetris.core.testing.Games.start;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tetris.core.board.Cell;
import tetris.core.board.Shape;
import tetris.core.rules.Button;

/** Every game's shapes, turn by turn, where they enter. */
class ShapesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            guideline | I | 3 | 21 | ..../####/..../.... ..#./..#./..#./..#. ..../..../####/.... .#../.#../.#../.#..
            guideline | O | 4 | 21 | ##/##
            guideline | J | 3 | 21 | #../###/... .##/.#./.#. .../###/..# .#./.#./##.
            guideline | L | 3 | 21 | ..#/###/... .#./.#./.## .../###/#.. ##./.#./.#.
            guideline | S | 3 | 21 | .##/##./... .#./.##/..# .../.##/##. #../##./.#.
            guideline | T | 3 | 21 | .#./###/... .#./.##/.#. .../###/.#. .#./##./.#.
            guideline | Z | 3 | 21 | ##./.##/... ..#/.##/.#. .../##./.## .#./##./#..
            nes       | I | 3 | 21 | ..../..../####/.... ..#./..#./..#./..#.
            nes       | O | 4 | 19 | ##/##
            nes       | J | 4 | 20 | .../###/..# .#./.#./##. #../###/... .##/.#./.#.
            nes       | L | 4 | 20 | .../###/#.. ##./.#./.#. ..#/###/... .#./.#./.##
            nes       | S | 4 | 20 | .../.##/##. .#./.##/..#
            nes       | T | 4 | 20 | .../###/.#. .#./##./.#. .#./###/... .#./.##/.#.
            nes       | Z | 4 | 20 | .../##./.## ..#/.##/.#.
            tgm       | I | 3 | 20 | ..../####/..../.... ..#./..#./..#./..#.
            tgm       | O | 4 | 19 | ##/##
            tgm       | J | 3 | 20 | .../###/..# .#./.#./##. .../#../### .##/.#./.#.
            tgm       | L | 3 | 20 | .../###/#.. ##./.#./.#. .../..#/### .#./.#./.##
            tgm       | S | 3 | 20 | .../.##/##. #../##./.#.
            tgm       | T | 3 | 20 | .../###/.#. .#./##./.#. .../.#./### .#./.##/.#.
            tgm       | Z | 3 | 20 | .../##./.## ..#/.##/.#.
            vt100     | I | 6 | 23 | #/#/#/# ####
            vt100     | O | 6 | 23 | ##/##
            vt100     | T | 6 | 23 | .#./### #./##/#. ###/.#. .#/##/.#
            vt100     | S | 6 | 23 | .##/##. #./##/.#
            vt100     | Z | 6 | 23 | ##./.## .#/##/#.
            vt100     | L | 6 | 23 | ..#/### #./#./## ###/#.. ##/.#/.#
            vt100     | J | 6 | 23 | #../### ##/#./#. ###/..# .#/.#/##
            console   | I | 10 | 19 | #/#/#/# ####
            console   | O | 10 | 19 | ##/##
            console   | T | 10 | 19 | #./##/#. .#./### .#/##/.# ###/.#.
            console   | S | 10 | 19 | .##/##. #./##/.#
            console   | Z | 10 | 19 | ##./.## .#/##/#.
            console   | L | 10 | 19 | ..#/### ##/.#/.# ###/#.. #./#./##
            console   | J | 10 | 19 | ###/..# .#/.#/## #../### ##/#./#.
            tiny      | I | 0 | 19 | #### #/#/#/#
            tiny      | O | 0 | 19 | ##/##
            tiny      | T | 0 | 19 | .#./### #./##/#. ###/.#. .#/##/.#
            tiny      | S | 0 | 19 | .##/##. #./##/.#
            tiny      | Z | 0 | 19 | ##./.## .#/##/#.
            tiny      | L | 0 | 19 | #./#./## ###/#.. ##/.#/.# ..#/###
            tiny      | J | 0 | 19 | .#/.#/## #../### ##/#./#. ###/..#
            curses    | I | 1 | 27 | #/#/#/# ####
            curses    | O | 1 | 27 | ##/##
            curses    | T | 1 | 27 | ###/.#. .#/##/.# .#./### #./##/#.
            curses    | S | 1 | 27 | .##/##. #./##/.#
            curses    | Z | 1 | 27 | ##./.## .#/##/#.
            curses    | L | 1 | 27 | #./#./## ###/#.. ##/.#/.# ..#/###
            curses    | J | 1 | 27 | .#/.#/## #../### ##/#./#. ###/..#
            coursework | O | 8 | 20 | ##/o#
            coursework | I | 8 | 20 | #o## #/#/o/#
            coursework | T | 8 | 20 | #o#/.#. .#/#o/.# .#./#o# #./o#/#.
            coursework | Z | 8 | 20 | #o./.## .#/#o/#. ##./.o# .#/o#/#.
            coursework | L | 8 | 20 | ##/.o/.# #o#/#.. #./o./## ..#/#o#
            coursework | J | 8 | 20 | ##/o./#. #../#o# .#/.o/## #o#/..#
            """)
    void aPieceEntersAndTurnsThroughItsShapes(String game, char letter, int x, int y, String drawings) {
        List<Shape> shapes =
                Stream.of(drawings.split(" ", -1)).map(Shape::parse).toList();
        GameState state = start(game, "" + letter);
        int fallen = game.equals("guideline") ? 1 : 0;
        for (int turn = 0; turn <= 4; turn++) {
            assertThat(piece(state).cells())
                    .isEqualTo(shapes.get(turn % shapes.size()).cells().stream()
                            .map(cell -> new Cell(x + cell.x(), y - fallen + cell.y()))
                            .toList());
            state = play(state, "cw wait:1f");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "guideline, 10, 20, 5, left right cw ccw soft hard hold",
        "srs-plus, 10, 20, 5, left right cw ccw 180 soft hard hold",
        "nes, 10, 20, 1, left right cw ccw soft",
        "tgm, 10, 20, 1, left right cw ccw soft",
        "vt100, 14, 24, 1, left right cw soft hard",
        "console, 20, 20, 1, left right cw soft",
        "tiny, 10, 20, 0, left right cw hard",
        "curses, 38, 28, 1, left right cw soft",
        "coursework, 16, 19, 1, left right cw"
    })
    void eachGameHasItsFieldPreviewsAndButtons(String game, int width, int height, int previews, String buttons) {
        GameState state = play(start(game, "T"), "right wait:1f");
        assertThat(state.board().width()).isEqualTo(width);
        assertThat(state.rules().field().height()).isEqualTo(height);
        assertThat(state.next()).hasSize(previews);
        assertThat(Stream.of(Button.values())
                        .map(Button::word)
                        .filter(word -> !events(state, word + " wait:1f").isEmpty()))
                .containsExactly(buttons.split(" ", -1));
    }
}
