package tetris.cli.solve;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tetris.cli.Subcommand;
import tetris.core.solver.Coverage;

@Command(name = "percent", description = "Count the queues that have a perfect clear, and list those that do not.")
final class PercentCommand extends Subcommand {
    @Mixin
    private SearchOptions search = new SearchOptions();

    @Mixin
    private BoardOptions board = new BoardOptions();

    @Option(
            names = {"-td", "--tree-depth"},
            paramLabel = "N",
            description = "Also give the rate by this many first pieces (default: 0).")
    private int treeDepth;

    @Option(
            names = {"-fc", "--failed-count"},
            paramLabel = "N",
            description = "List this many failing queues, or all for -1 (default: 100).")
    private int failedCount = 100;

    @Option(
            names = {"-o", "--output-base"},
            paramLabel = "FILE",
            description = "Also write each queue's result as CSV, over an old export but no other file.")
    private Optional<String> output = Optional.empty();

    @Override
    public Integer call() throws IOException {
        BoardOptions.Question question = board.question(search);
        Optional<CsvFile> csv = CsvFile.of(output, "percent.csv", search.json());
        Coverage coverage;
        double seconds;
        try (Searching searching = Searching.start(search.threads(), 1, err())) {
            coverage = question.solver()
                    .withJob(searching.job())
                    .percent(question.board(), question.height(), question.pattern());
            seconds = searching.seconds();
        }
        if (csv.isPresent()) {
            csv.get().write(out(), rows -> CoverageCsv.write(rows, CoverageCsv.PERCENT_HEADER, List.of(coverage)));
        }
        if (search.json()) {
            printJson(coverage, seconds);
        } else if (csv.filter(CsvFile::isPrinted).isEmpty()) {
            print(coverage);
        }
        return 0;
    }

    private Stream<String> failures(Coverage coverage) {
        return coverage.failures().limit(failedCount < 0 ? Long.MAX_VALUE : failedCount);
    }

    private void printJson(Coverage coverage, double seconds) throws IOException {
        JsonWriter json = new JsonWriter(out()).beginObject();
        json.name("successes").value(coverage.successes());
        json.name("total").value(coverage.total());
        json.name("seconds").value(seconds);
        json.name("failures").beginArray();
        for (Iterator<String> queues = failures(coverage).iterator(); queues.hasNext(); ) {
            json.value(queues.next());
        }
        json.endArray().endObject();
        out().println();
    }

    private void print(Coverage coverage) {
        out().println(Rates.successLine(coverage));
        int depth = Math.min(treeDepth, coverage.queues().get(0).length());
        if (depth > 0) {
            out().println();
            out().println("Success pattern tree [Head " + depth + " pieces]:");
            printTree(coverage, 0, coverage.total(), 1, depth);
        }
        if (failedCount != 0) {
            out().println();
            out().println(failedCount < 0 ? "Fail pattern (all)" : "Fail pattern (max. " + failedCount + ")");
            failures(coverage).forEach(queue -> out().println(Arrays.toString(queue.toCharArray())));
            if (coverage.successes() == coverage.total()) {
                out().println("nothing");
            }
        }
    }

    /** Prints the rate of each beginning of some length in a range of queues. Those that begin alike are neighbours. */
    private void printTree(Coverage coverage, int from, int to, int length, int maxLength) {
        List<String> queues = coverage.queues();
        int end = from;
        while (end < to && length <= maxLength) {
            int start = end;
            String beginning = queues.get(start).substring(0, length);
            int successes = 0;
            while (end < to && queues.get(end).startsWith(beginning)) {
                successes += coverage.succeeds(end++) ? 1 : 0;
            }
            String rate = Rates.percent(successes, end - start);
            out().println("  ".repeat(length - 1) + "∟ " + beginning + " -> " + rate + " %");
            printTree(coverage, start, end, length + 1, maxLength);
        }
    }
}
