package tetris.frontend.drill;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import tetris.core.Setup;
import tetris.core.Tetris;
import tetris.core.search.Placement;
import tetris.frontend.Mode;
import tetris.frontend.text.Texts;

/** The drill that a file describes. It deals only queues that can succeed, as far as a bounded search can tell. */
public record FileDrill(DrillFile file) implements Drill {
    /** An opener of two bags may suit few queues: MKO suits one in fifty. */
    private static final int MAX_DEALS = 5000;

    @Override
    public String name() {
        return file.name();
    }

    @Override
    public String title(Texts texts) {
        return file.name();
    }

    @Override
    public String about(Texts texts) {
        return file.about();
    }

    @Override
    public Optional<Attempt> deal(long seed, DrillResults results) {
        SplittableRandom seeds = new SplittableRandom(seed);
        if (file.success().isReached()) {
            return Optional.of(new FreePlay(setup(seeds.nextLong())));
        }
        Success success = limited(file.success());
        DrillSolver solver = new DrillSolver(file.start().rules(), PuzzleAttempt.BUDGET);
        for (int deals = 1; ; deals++) {
            Setup setup = setup(seeds.nextLong());
            Optional<List<Placement>> solution = solver.find(Tetris.start(setup), success);
            if (solution.isPresent() || solver.gaveUp() || deals == MAX_DEALS) {
                return Optional.of(new PuzzleAttempt(setup, success, solution.orElse(List.of())));
            }
        }
    }

    @Override
    public boolean dealsAhead() {
        return true;
    }

    @Override
    public Optional<DrillFile> asFile() {
        return Optional.of(file);
    }

    private Setup setup(long seed) {
        Setup start = Mode.PRACTICE.applyTo(file.start()).withSeed(seed).withFixedLevel(true);
        return file.queue().map(pattern -> pattern.deal(start)).orElse(start);
    }

    /** Unless the file sets a limit, a try may place the pieces that it starts with, and no fewer than its targets have. */
    private Success limited(Success success) {
        if (success.pieces().isPresent() || file.queue().isEmpty()) {
            return success;
        }
        int given = file.queue().get().length() + file.start().start().hold().length();
        return new Success(
                success.targets(), success.clears(), OptionalInt.of(Math.max(given, success.targetPieces())));
    }
}
