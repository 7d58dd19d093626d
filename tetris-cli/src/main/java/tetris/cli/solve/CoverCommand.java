package tetris.cli.solve;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tetris.cli.Subcommand;
import tetris.core.format.Fumen;
import tetris.core.rules.Rules;
import tetris.core.solver.Coverage;
import tetris.core.solver.QueuePattern;
import tetris.core.solver.Solver;
import tetris.core.text.Messages;
import tetris.frontend.files.TextFiles;

@Command(name = "cover", description = "Count the queues that can build given setups.")
final class CoverCommand extends Subcommand {
    /** The result has a bit for each setup and queue. */
    private static final long MAX_SETUPS_TIMES_QUEUES = 1_000_000_000;

    @Option(
            names = {"-t", "--tetfu"},
            paramLabel = "FUMEN",
            arity = "1..*",
            description = "The setups. Each has a page for each piece, or is one page with the pieces in colour on a"
                    + " grey stack. FUMEN#2:5 picks pages.")
    private List<String> fumens = new ArrayList<>();

    @Option(
            names = {"-fp", "--field-path"},
            paramLabel = "FILE",
            description = "A file of such fumens, one to a line.")
    private Optional<Path> fumenFile = Optional.empty();

    @Mixin
    private SearchOptions search = new SearchOptions();

    @Option(
            names = {"-P", "--priority"},
            paramLabel = "yes|no",
            description = "Whether a queue counts only for the first setup that it can build (default: no).")
    private String priority = "no";

    @Option(
            names = {"-o", "--output-base"},
            paramLabel = "FILE",
            description = "Also write each queue's results as CSV, over an old export but no other file.")
    private Optional<String> output = Optional.empty();

    @Override
    public Integer call() throws IOException {
        Rules rules = search.rules();
        boolean firstOnly = SearchOptions.isYes("priority", priority, "yes or no");
        List<SetupFumen> setups = setups(rules);
        QueuePattern pattern = search.pattern(rules, CommentOptions.NONE);
        if ((long) setups.size() * pattern.queues().size() > MAX_SETUPS_TIMES_QUEUES) {
            throw new IllegalArgumentException("setups times queues can be at most " + MAX_SETUPS_TIMES_QUEUES);
        }
        Optional<CsvFile> csv = CsvFile.of(output, "cover.csv", search.json());
        List<Coverage> each = cover(search.solver(rules, CommentOptions.NONE), setups, pattern, firstOnly);
        if (csv.isPresent()) {
            String header = setups.stream().map(SetupFumen::name).collect(Collectors.joining(",", "sequence,", ""));
            csv.get().write(out(), rows -> CoverageCsv.write(rows, header, each));
        }
        Coverage any = each.stream().reduce(Coverage::or).orElseThrow();
        Coverage all = each.stream().reduce(Coverage::and).orElseThrow();
        if (search.json()) {
            printJson(setups, each, any, all);
        } else if (csv.filter(CsvFile::isPrinted).isEmpty()) {
            out().println("success:");
            for (int i = 0; i < setups.size(); i++) {
                out().println(Rates.ofCover(each.get(i)) + ": http://fumen.zui.jp/?"
                        + setups.get(i).name());
            }
            out().println(">>>");
            out().println("OR  = " + Rates.ofCover(any));
            out().println("AND = " + Rates.ofCover(all));
        }
        return 0;
    }

    private List<SetupFumen> setups(Rules rules) {
        List<SetupFumen> setups = new ArrayList<>();
        for (int i = 0; i < fumens.size(); i++) {
            // -t takes every word up to the next known option, and so an unknown one too.
            if (fumens.get(i).startsWith("-")) {
                throw new IllegalArgumentException(
                        "Unknown option: " + Messages.quoted(fumens.get(i)) + "; see 'tetris solve cover --help'");
            }
            try {
                setups.addAll(SetupFumen.readAll(fumens.get(i), rules));
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException("setup " + (i + 1) + ": " + e.getMessage(), e);
            }
        }
        fumenFile.ifPresent(file ->
                setups.addAll(TextFiles.parse(file, Fumen.MAX_LENGTH, text -> SetupFumen.readFile(text, rules))));
        if (setups.isEmpty()) {
            throw new IllegalArgumentException("there is no setup; give fumens with -t, or a file of them with -fp");
        }
        return setups;
    }

    private List<Coverage> cover(Solver solver, List<SetupFumen> setups, QueuePattern pattern, boolean firstOnly) {
        List<Coverage> each = new ArrayList<>();
        try (Searching searching = Searching.start(search.threads(), setups.size(), err())) {
            Coverage earlier = solver.cover(List.of(), pattern);
            for (SetupFumen setup : setups) {
                searching.startPart(each.size());
                Coverage builders = solver.withJob(searching.job()).cover(setup.arrangements(), pattern);
                each.add(firstOnly ? builders.andNot(earlier) : builders);
                earlier = earlier.or(builders);
            }
        }
        return each;
    }

    private void printJson(List<SetupFumen> setups, List<Coverage> each, Coverage any, Coverage all)
            throws IOException {
        JsonWriter json = new JsonWriter(out()).beginObject();
        json.name("covered").value(any.successes());
        json.name("total").value(any.total());
        json.name("coveredByAll").value(all.successes());
        json.name("setups").beginArray();
        for (int i = 0; i < setups.size(); i++) {
            json.beginObject().name("fumen").value(setups.get(i).name());
            json.name("covered").value(each.get(i).successes()).endObject();
        }
        json.endArray().endObject();
        out().println();
    }
}
