package tetris.core.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tetris.core.Setup;
import tetris.core.rules.Piece;
import tetris.core.testing.Any;

class BoardTest {
    private static final Shape T = Shape.parse(".#./###");

    @Test
    void fullRowsVanishAndTheRowsAboveDropWithTheirLetters() {
        Board board = Board.parse("""
                J...
                IIII
                .SS.
                LLOO
                """);
        assertThat(board.fullRows()).containsExactly(0, 2);
        assertThat(board.cleared()).hasToString("""
                J...
                .SS.
                """);
    }

    @Test
    void garbageComesFromBelow() {
        assertThat(Board.parse("T...").withGarbage(2)).hasToString("""
                T...
                XX.X
                """);
    }

    @Test
    void theWidestBoardHasWallsAndClears() {
        Board board = Board.ofRows(64, -1L >>> 3);
        assertThat(board.fits(T, 61, 1)).isTrue();
        assertThat(board.fits(T, 62, 1)).isFalse();
        assertThat(board.with(T, 61, 1, new Block('T', 0)).cleared()).hasToString(".".repeat(62) + "T.\n");
    }

    @Test
    void textReadsTheSameHoweverItWasTyped() {
        assertThat(Board.parse("\uFEFF____\r\n  t_#_ \r\n\r\nxx.x\r\n")).isEqualTo(Board.parse("T.X.\nXX.X"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            ..../...   | line 2: the row has 3 cells; expected 4
            ..../.?..  | line 2: '?' is not a cell
            ...        | width: expected 4 to 64 columns, not 3
            /          | a board needs at least one row
            """)
    void badTextNamesItsCause(String rows, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Board.parse(rows.replace('/', '\n')))
                .withMessageStartingWith(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "...", "##/#", "#x", "oo", "#########"})
    void badShapesAreRefused(String drawing) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Shape.parse(drawing))
                .withMessageStartingWith("a shape has");
    }

    @Test
    void aShapeOutsideTheBoardNeitherFallsNorLocks() {
        Board board = Board.parse("#...");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> board.dropDistance(T, 2, 5))
                .withMessage("a shape at 2,5 is outside the board");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> board.with(T, 0, 0, Block.GARBAGE))
                .withMessage("a shape at 0,0 is outside the board");
        assertThat(board.row(-1)).isZero();
    }

    @Test
    void nothingMakesABoardHigherThanTheLimit() {
        Board highest = Board.empty(4).with(T, 0, Board.MAX_HEIGHT - 1, Block.GARBAGE);
        assertThat(highest.height()).isEqualTo(Board.MAX_HEIGHT);
        long[] rows = new long[Board.MAX_HEIGHT + 1];
        rows[Board.MAX_HEIGHT] = 1;
        List<Runnable> higher = List.of(
                () -> highest.withGarbage(0),
                () -> highest.with(T, 0, Board.MAX_HEIGHT, Block.GARBAGE),
                () -> highest.with(T, 0, Integer.MAX_VALUE, Block.GARBAGE),
                () -> Board.ofRows(4, rows));
        higher.forEach(making -> assertThatIllegalArgumentException()
                .isThrownBy(making::run)
                .withMessageStartingWith("height: expected at most 1000 rows"));
    }

    @Provide
    Arbitrary<Setup> setups() {
        return Any.setups();
    }

    @Property(seed = "1", tries = 60)
    void theBitsAgreeWithAPlainGrid(@ForAll("setups") Setup setup) {
        Random random = new Random(setup.seed());
        Board board = setup.board();
        int width = board.width();
        Grid grid = new Grid(width, board.toString());
        List<Piece> pieces = setup.rules().rotation().pieces();
        for (int i = 0; i < 80; i++) {
            Piece piece = pieces.get(random.nextInt(pieces.size()));
            Shape shape = piece.shape(random.nextInt(piece.shapes().size()));
            int x = random.nextBoolean() ? random.nextInt(-3, width + 3) : width / 2 - random.nextInt(3);
            int y = random.nextInt(-2, board.height() + 6);
            assertThat(board.fits(shape, x, y)).isEqualTo(grid.fits(shape, x, y));
            if (grid.fits(shape, x, y)) {
                int rest = y;
                while (grid.fits(shape, x, rest - 1)) {
                    rest--;
                }
                assertThat(board.dropDistance(shape, x, y)).isEqualTo(y - rest);
                board = board.with(shape, x, rest, new Block(piece.letter(), 0));
                grid.stamp(shape, x, rest, piece.letter());
                assertThat(board.fullRowCount()).isEqualTo(grid.clear());
                board = board.cleared();
            } else if (i % 8 == 0) {
                board = board.withGarbage(width / 2);
                grid.raise(width / 2);
            }
            assertThat(board.textRows()).isEqualTo(grid.toString().lines().toList());
        }
    }

    @Test
    void theWallsAndTheFloorAreTakenButHoldNoBlocks() {
        Board board = Board.parse("T..L");
        for (Cell outside : List.of(new Cell(-1, 0), new Cell(4, 0), new Cell(0, -1))) {
            assertThat(board.isBlocked(outside.x(), outside.y())).isTrue();
            assertThat(board.block(outside.x(), outside.y())).isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 4})
    void aHoleIsBetweenTheWalls(int hole) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Board.empty(4).withGarbage(hole))
                .withMessage("hole: expected a column from 0 to 3, not " + hole);
    }

    @Test
    void aBlockHasACapitalLetterAndOneOfEightColours() {
        Block last = new Block('Z', 7);
        assertThat(Board.empty(4).with(T, 0, 1, last).block(0, 0)).contains(last);
        assertThatIllegalArgumentException().isThrownBy(() -> new Block('t', 0)).withMessage("letter: expected A to Z");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Block('A', 8))
                .withMessage("colour: expected 0 to 7, not 8");
    }

    @Test
    void boardsAndShapesServeAsKeys() {
        assertThat(Board.parse("T..."))
                .hasSameHashCodeAs(Board.parse("....\nT..."))
                .doesNotHaveSameHashCodeAs(Board.parse(".T.."));
        assertThat(T).isEqualTo(Shape.parse(".#./###")).hasSameHashCodeAs(Shape.parse(".#./###"));
        assertThat(T).isNotEqualTo(Shape.parse(".#./#o#")).doesNotHaveSameHashCodeAs(Shape.parse("###/.#."));
    }

    @Test
    void onlyTheMiddleOfATIsAJunction() {
        assertThat(T.junctions()).containsExactly(new Cell(1, -1));
        assertThat(Shape.parse(".#./###/.#.").junctions()).isEmpty();
    }

    /** The obvious board: a character for each cell, floor first. */
    private static final class Grid {
        private final int width;
        private final List<StringBuilder> rows = new ArrayList<>();

        Grid(int width, String text) {
            this.width = width;
            text.lines().forEach(row -> rows.add(0, new StringBuilder(row)));
        }

        boolean fits(Shape shape, int x, int y) {
            return shape.cells().stream().allMatch(cell -> isFree(x + cell.x(), y + cell.y()));
        }

        private boolean isFree(int x, int y) {
            return x >= 0
                    && x < width
                    && y >= 0
                    && (y >= rows.size() || rows.get(y).charAt(x) == '.');
        }

        void stamp(Shape shape, int x, int y, char letter) {
            for (Cell cell : shape.cells()) {
                while (rows.size() <= y + cell.y()) {
                    rows.add(new StringBuilder(".".repeat(width)));
                }
                rows.get(y + cell.y()).setCharAt(x + cell.x(), letter);
            }
        }

        int clear() {
            int before = rows.size();
            rows.removeIf(row -> row.indexOf(".") < 0);
            return before - rows.size();
        }

        void raise(int hole) {
            rows.add(0, new StringBuilder("X".repeat(width)).replace(hole, hole + 1, "."));
        }

        @Override
        public String toString() {
            StringBuilder text = new StringBuilder();
            rows.forEach(row -> text.insert(0, row + "\n"));
            return text.toString().replaceFirst("^(\\.+\n)+", "");
        }
    }
}
