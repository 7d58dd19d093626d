package tetris.cli.solve;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tetris.cli.Subcommand;
import tetris.core.format.Fumen;
import tetris.core.solver.Arrangement;
import tetris.core.solver.Solution;
import tetris.core.solver.Solutions;
import tetris.core.text.Messages;
import tetris.core.text.SafeText;

@Command(name = "path", description = "Find every perfect clear, and draw those that are worth learning.")
final class PathCommand extends Subcommand {
    private record Result(Solutions all, List<Solution> minimal, Optional<List<Solution>> smallest, double seconds) {}

    @Mixin
    private SearchOptions search = new SearchOptions();

    @Mixin
    private BoardOptions board = new BoardOptions();

    @Option(
            names = "--show",
            paramLabel = "SET",
            description = "Which solutions to draw: minimal (default), unique for all, or smallest for as few as"
                    + " cover every solvable queue.")
    private String show = "minimal";

    @Option(names = "--count", paramLabel = "N", description = "Draw this many at most, or all for -1 (default: 100).")
    private int count = 100;

    @Option(
            names = {"-f", "--format"},
            paramLabel = "csv",
            description = "Write each queue's solutions as CSV, in place of drawing them.")
    private Optional<String> format = Optional.empty();

    @Option(
            names = {"-k", "--key"},
            paramLabel = "pattern",
            description = "What a row of the CSV is. It is always a queue.")
    private String key = "pattern";

    @Option(
            names = {"-o", "--output-base"},
            paramLabel = "FILE",
            description = "Where the CSV goes, over an old export but no other file (default: output/path.csv)."
                    + " A - prints it.")
    private Optional<String> output = Optional.empty();

    @Override
    public Integer call() throws IOException {
        checkOneOf("show", show, "minimal", "unique", "smallest");
        checkOneOf("format", format.orElse("csv"), "csv");
        checkOneOf("key", key.equalsIgnoreCase("p") ? "pattern" : key, "pattern");
        BoardOptions.Question question = board.question(search);
        Optional<CsvFile> csv = CsvFile.of(output.or(() -> format.map(any -> "output/")), "path.csv", search.json());
        Result result = solve(question);
        if (csv.isPresent()) {
            csv.get().write(out(), rows -> PathCsv.write(rows, result.all));
        }
        if (search.json()) {
            printJson(result);
        } else if (csv.isEmpty()) {
            draw(result.smallest.orElse(show.equalsIgnoreCase("unique") ? result.all.unique() : result.minimal));
            printCounts(result);
        } else if (!csv.get().isPrinted()) {
            out().println("Found path = " + result.all.unique().size());
            printCounts(result);
            out().println("Wrote " + SafeText.printable(csv.get().toString()));
        }
        return 0;
    }

    private static void checkOneOf(String option, String word, String... accepted) {
        if (!List.of(accepted).contains(word.toLowerCase(Locale.ROOT))) {
            throw new IllegalArgumentException(Messages.refusal(option, word, String.join(" or ", accepted)));
        }
    }

    private Result solve(BoardOptions.Question question) {
        try (Searching searching = Searching.start(search.threads(), 1, err())) {
            Solutions all = question.solver()
                    .withJob(searching.job())
                    .path(question.board(), question.height(), question.pattern());
            List<Solution> minimal = all.minimal();
            Optional<List<Solution>> smallest = show.equalsIgnoreCase("smallest")
                    ? Optional.of(all.smallestCover((atLeast, atMost) ->
                            searching.note("smallest: " + atLeast + " to " + atMost + " solutions")))
                    : Optional.empty();
            return new Result(all, minimal, smallest, searching.seconds());
        }
    }

    private void draw(List<Solution> solutions) {
        SolutionPainter painter = new SolutionPainter(out());
        int drawn = count < 0 ? solutions.size() : Math.min(count, solutions.size());
        solutions.subList(0, drawn).forEach(painter::paint);
        if (drawn > 0 && drawn < solutions.size()) {
            out().println("There are " + (solutions.size() - drawn) + " more; --count -1 draws them all.");
        }
    }

    private void printCounts(Result result) {
        out().println("Found path [unique] = " + result.all.unique().size());
        out().println("Found path [minimal] = " + result.minimal.size());
        result.smallest.ifPresent(smallest -> out().println("Found path [smallest] = " + smallest.size()));
        out().println(Rates.successLine(result.all.coverage()));
    }

    private void printJson(Result result) throws IOException {
        JsonWriter json = new JsonWriter(out()).beginObject();
        json.name("unique").value(result.all.unique().size());
        json.name("minimal").value(result.minimal.size());
        if (result.smallest.isPresent()) {
            json.name("smallest").value(result.smallest.get().size());
        }
        json.name("successes").value(result.all.coverage().successes());
        json.name("total").value(result.all.coverage().total());
        json.name("seconds").value(result.seconds);
        Set<Solution> minimal = setOf(result.minimal);
        Set<Solution> smallest = setOf(result.smallest.orElse(List.of()));
        json.name("solutions").beginArray();
        for (Solution solution : result.all.unique()) {
            writeArrangement(json.beginObject(), solution.arrangement());
            json.name("queues").value(solution.coverage().successes());
            json.name("minimal").value(minimal.contains(solution));
            if (result.smallest.isPresent()) {
                json.name("smallest").value(smallest.contains(solution));
            }
            json.endObject();
        }
        json.endArray().endObject();
        out().println();
    }

    private static void writeArrangement(JsonWriter json, Arrangement arrangement) throws IOException {
        json.name("pieces").value(arrangement.letters());
        json.name("board").beginArray();
        for (String row : arrangement.picture().textRows()) {
            json.value(row);
        }
        json.endArray();
        Optional<Fumen> fumen = arrangement.fumen();
        if (fumen.isPresent()) {
            json.name("fumen").value(fumen.get().encode());
        }
    }

    /** Solutions are costly to hash, and these are the very objects of the full list. */
    private static Set<Solution> setOf(List<Solution> solutions) {
        Set<Solution> set = Collections.newSetFromMap(new IdentityHashMap<>());
        set.addAll(solutions);
        return set;
    }
}
