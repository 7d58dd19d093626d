package tetris.core.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tetris.core.board.Board;
import tetris.core.format.Fumen;
import tetris.core.rules.Rules;
import tetris.core.search.Vectors;
import tetris.core.testing.Games;

/** The answers of solution-finder 1.43. */
class SolverVectorsTest {
    private static final Rules RULES = Games.rules("guideline");

    static List<List<String>> percent() throws IOException {
        return Vectors.rows("/tetris/core/solver/percent.tsv");
    }

    static List<List<String>> path() throws IOException {
        return Vectors.rows("/tetris/core/solver/path.tsv");
    }

    static List<List<String>> cover() throws IOException {
        return Vectors.rows("/tetris/core/solver/cover.tsv");
    }

    @ParameterizedTest
    @MethodSource
    void percent(List<String> row) {
        Coverage coverage = solver(row.get(4)).percent(board(row), Integer.parseInt(row.get(2)), pattern(row.get(3)));
        assertThat(coverage).hasToString(row.get(5) + "/" + row.get(6));
    }

    @ParameterizedTest
    @MethodSource
    void path(List<String> row) {
        Solver solver = solver(row.get(4));
        int height = Integer.parseInt(row.get(2));
        Solutions solutions = solver.path(board(row), height, pattern(row.get(3)));
        assertThat(solutions.unique()).hasSize(Integer.parseInt(row.get(5)));
        assertThat(solutions.coverage()).isEqualTo(solver.percent(board(row), height, pattern(row.get(3))));
    }

    @ParameterizedTest
    @MethodSource
    void cover(List<String> row) {
        List<Arrangement> setup = Arrangement.of(Fumen.decode(row.get(0)), RULES);
        assertThat(solver(row.get(2)).cover(setup, pattern(row.get(1)))).hasToString(row.get(3) + "/" + row.get(4));
    }

    private static Solver solver(String hold) {
        return Solver.of(RULES).withHold(hold.equals("yes"));
    }

    private static Board board(List<String> row) {
        return RULES.board(row.get(1).replace("-", "").replace('/', '\n'));
    }

    private static QueuePattern pattern(String text) {
        return QueuePattern.parse(text, RULES);
    }
}
