package tetris.bench;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import tetris.core.board.Board;
import tetris.core.board.Shape;

/** Collision and line clear on a half-built stack. */
public class BoardBench extends Bench {
    private static final int COLUMNS = 8;
    private static final int ROWS = 8;

    private final Shape shape = Shape.parse(".#./###");
    private final Board board = Board.parse("""
            ##........
            ###....#..
            ####..###.
            ##########
            ##########
            #######.##
            ##########
            ##########
            """);

    /** One test of a T, averaged over places in and above the stack. */
    @Benchmark
    @OperationsPerInvocation(COLUMNS * ROWS)
    public int collision() {
        int fitting = 0;
        for (int y = 0; y < ROWS; y++) {
            for (int x = 0; x < COLUMNS; x++) {
                fitting += board.fits(shape, x, y + ROWS / 2) ? 1 : 0;
            }
        }
        return fitting;
    }

    /** Four rows out of eight. */
    @Benchmark
    public Board lineClear() {
        return board.cleared();
    }
}
