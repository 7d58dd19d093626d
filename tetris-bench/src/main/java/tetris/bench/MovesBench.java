package tetris.bench;

import java.util.List;
import java.util.Optional;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import tetris.core.board.Board;
import tetris.core.rules.Piece;
import tetris.core.rules.Rules;
import tetris.core.search.Lock;
import tetris.core.search.Move;
import tetris.core.search.MoveGenerator;
import tetris.core.search.PathFinder;
import tetris.core.search.Perft;
import tetris.core.search.Placement;
import tetris.core.search.Position;

/** Searching, by the piece or by the leaf. Boards and pieces change from call to call, as they do for a bot. */
public class MovesBench extends Bench {
    private static final int IOLJS_LEAVES = 3_497_187;

    private final Rules rules = Rules.named("guideline");
    private final Rules wideRules = rules.with("field.width", "64");
    private final MoveGenerator moves = MoveGenerator.withSpins(rules);
    private final MoveGenerator wideMoves = MoveGenerator.withSpins(wideRules);
    private final List<Board> stacks = Stacks.of(rules, 10);
    private final List<Board> caves = Stacks.of(rules, 50);
    private final List<Board> wideStacks = Stacks.of(wideRules, 10);
    private final Position[] positions = new Position[Stacks.COUNT];
    private final Placement[] targets = new Placement[Stacks.COUNT];
    private final Perft perft = new Perft(
            rules,
            Board.empty(10),
            "IOLJS".chars().mapToObj(letter -> rules.piece((char) letter)).toList());
    private int next;

    /** Picks one resting placement on each stack. */
    public MovesBench() {
        for (int i = 0; i < Stacks.COUNT; i++) {
            positions[i] = Position.of(rules, stacks.get(i));
            List<Placement> places = moves.placements(stacks.get(i), piece(rules, i));
            targets[i] = places.get(i % places.size());
        }
    }

    /** Every resting placement of one piece, spins told apart, on a stack with a few holes. */
    @Benchmark
    public int generate() {
        int i = advance();
        return moves.generate(stacks.get(i), piece(rules, i));
    }

    /** The same, where half of the cells are missing. */
    @Benchmark
    public int generateInCaves() {
        int i = advance();
        return moves.generate(caves.get(i), piece(rules, i));
    }

    /** The same, on a stack that is 64 columns wide. */
    @Benchmark
    public int generateWide() {
        int i = advance();
        return wideMoves.generate(wideStacks.get(i), piece(wideRules, i));
    }

    /** Locking, clearing and scoring one piece on a colourless board. */
    @Benchmark
    public Lock place() {
        int i = advance();
        return positions[i].place(targets[i]);
    }

    /** The fewest taps from the spawn to one placement. */
    @Benchmark
    public Optional<List<Move>> path() {
        int i = advance();
        return PathFinder.path(positions[i], positions[i].entry(targets[i].piece()), targets[i]);
    }

    /** One leaf of the tree of IOLJS. */
    @Benchmark
    @OperationsPerInvocation(IOLJS_LEAVES)
    public long perft() {
        return perft.leaves();
    }

    /** The same, counted by the generator alone. */
    @Benchmark
    @OperationsPerInvocation(IOLJS_LEAVES)
    public long perftUnbatched() {
        return perft.leavesUnbatched();
    }

    private int advance() {
        next = (next + 1) % Stacks.COUNT;
        return next;
    }

    private static Piece piece(Rules of, int index) {
        List<Piece> pieces = of.rotation().pieces();
        return pieces.get(index % pieces.size());
    }
}
