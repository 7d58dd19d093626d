package tetris.core.board;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ColourlessBoardTest {
    private static final Board BOARD = Board.parse("""
            S...
            LL.J
            """);

    private static Board played(Board board) {
        return board.with(Shape.parse("##/#."), 2, 1, new Block('J', 3))
                .cleared()
                .withGarbage(1);
    }

    @Test
    void playsAsTheColouredBoardDoes() {
        assertThat(played(BOARD.colourless()))
                .isEqualTo(played(BOARD).colourless())
                .hasToString("""
                X.XX
                X.XX
                """);
    }

    @Test
    void equalsOnlyColourlessBoards() {
        assertThat(BOARD.colourless()).isEqualTo(Board.parse("T...\nTT.T").colourless());
        assertThat(Board.empty(4).colourless()).isNotEqualTo(Board.empty(4));
    }
}
