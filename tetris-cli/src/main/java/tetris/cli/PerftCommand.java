package tetris.cli;

import com.google.gson.JsonObject;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tetris.core.Setup;
import tetris.core.search.Perft;
import tetris.frontend.options.FieldOptions;

@Command(name = "perft", description = "Count the ways to place a queue of pieces.")
final class PerftCommand extends Subcommand {
    /** Trees differ in size, so each thread takes several in turn, and all finish at about the same time. */
    private static final int PARTS_PER_THREAD = 16;

    @Mixin
    private FieldOptions field = new FieldOptions();

    @Option(names = "--threads", paramLabel = "N", description = "How many count at once (default: 1).")
    private int threads = 1;

    @Option(names = "--unbatched", description = "Count with the move generator alone, one board at a time.")
    private boolean unbatched;

    @Option(names = "--json", description = "Print the count as JSON.")
    private boolean json;

    @Parameters(
            paramLabel = "QUEUE",
            description = "The pieces in order, such as IOLJSZ. Each one more takes some 20 to 40 times as long.")
    private String letters = "";

    @Override
    public Integer call() throws InterruptedException, ExecutionException {
        checkCount("threads", threads, MAX_THREADS);
        Setup setup = field.setup(0);
        Perft tree = new Perft(setup.rules(), setup.board(), Pieces.parse(letters, setup.rules()));
        long start = System.nanoTime();
        long leaves = threads == 1 ? leaves(tree) : leavesInParallel(tree);
        double seconds = (System.nanoTime() - start) / 1e9;
        if (json) {
            JsonObject result = new JsonObject();
            result.addProperty("leaves", leaves);
            result.addProperty("seconds", seconds);
            out().println(result);
        } else {
            out().printf(
                            Locale.ROOT,
                            "%d leaves in %.3f s (%.1f million a second)%n",
                            leaves,
                            seconds,
                            leaves / seconds / 1e6);
        }
        return 0;
    }

    private long leaves(Perft tree) {
        return unbatched ? tree.leavesUnbatched() : tree.leaves();
    }

    private long leavesInParallel(Perft tree) throws InterruptedException, ExecutionException {
        // Trees are split one at a time, since a whole level of a wide field can have millions of parts.
        Deque<Perft> parts = new ArrayDeque<>(List.of(tree));
        while (!parts.isEmpty() && parts.element().queue().size() > 1 && parts.size() < threads * PARTS_PER_THREAD) {
            parts.addAll(parts.remove().split());
        }
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            List<Future<Long>> counts =
                    parts.stream().map(part -> pool.submit(() -> leaves(part))).toList();
            long leaves = 0;
            for (Future<Long> count : counts) {
                leaves += count.get();
            }
            return leaves;
        } finally {
            pool.shutdownNow();
        }
    }
}
