package tetris.bench;

import org.openjdk.jmh.annotations.Benchmark;
import tetris.core.GameState;
import tetris.core.Input;
import tetris.core.Setup;
import tetris.core.Tetris;
import tetris.core.board.Board;
import tetris.core.rules.Button;
import tetris.core.rules.Rules;

/** One step of each kind, for a T above a low stack in {@code guideline}. */
public class StepBench extends Bench {
    private final GameState state =
            Tetris.start(Setup.of(Rules.named("guideline"), 1).withQueue("T").withBoard(Board.parse("""
                    ##........
                    ###....#..
                    ####..###.
                    #########.
                    """)));
    private final Input shift = Input.tap(Button.LEFT);
    private final Input turn = Input.tap(Button.CW);
    private final Input hold = Input.tap(Button.HOLD);
    private final Input hardDrop = Input.tap(Button.HARD_DROP);
    private final Input fall = Input.ticks(state.nextDeadline().orElseThrow());
    private final Input place = Input.place(state.ghost().orElseThrow());
    private final Input garbage = Input.garbage(4);

    @Benchmark
    public GameState shift() {
        return Tetris.step(state, shift);
    }

    @Benchmark
    public GameState turn() {
        return Tetris.step(state, turn);
    }

    @Benchmark
    public GameState hold() {
        return Tetris.step(state, hold);
    }

    @Benchmark
    public GameState hardDrop() {
        return Tetris.step(state, hardDrop);
    }

    /** A wait in which the piece falls one row. */
    @Benchmark
    public GameState fall() {
        return Tetris.step(state, fall);
    }

    @Benchmark
    public GameState place() {
        return Tetris.step(state, place);
    }

    @Benchmark
    public GameState garbage() {
        return Tetris.step(state, garbage);
    }
}
