package tetris.bench;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import tetris.core.GameState;
import tetris.core.Tetris;
import tetris.core.rules.Rules;

/** A recorded game of {@code guideline} with no delays. One operation is one piece. */
@OperationsPerInvocation(GameBench.PIECES)
public class GameBench extends Bench {
    static final int PIECES = 1000;

    private final RecordedGame game =
            new RecordedGame(Rules.named("guideline"), 1, "0", played -> played.placements.size() == PIECES);

    public GameBench() {
        if (game.placements.size() != PIECES) {
            throw new IllegalStateException("the bot lost after " + game.placements.size() + " pieces");
        }
    }

    @Benchmark
    public GameState keyByKey() {
        return Tetris.play(game.start, game.keys);
    }

    @Benchmark
    public GameState pieceByPiece() {
        return Tetris.play(game.start, game.placements);
    }
}
