package tetris.cli;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import tetris.cli.draw.PlotPainter;
import tetris.cli.draw.TextWidth;
import tetris.frontend.Home;
import tetris.frontend.progress.Progress;
import tetris.frontend.progress.Report;
import tetris.frontend.scores.GameRecord;
import tetris.frontend.scores.ScoreTable;
import tetris.frontend.store.DrillResultsFile;
import tetris.frontend.store.ReplayIndex;
import tetris.frontend.text.Texts;

@Command(name = "stats", description = "Print your progress: totals, graphs and averages, and success in drills.")
final class StatsCommand extends Subcommand {
    private static final int GRAPH_COLUMNS = 72;
    private static final int GRAPH_ROWS = 12;

    @Option(names = "--json", description = "Print it as JSON.")
    private boolean json;

    @Override
    public Integer call() {
        Home home = Home.of(System.getenv());
        List<GameRecord> games = ReplayIndex.games(home, this::warn);
        Progress progress = Progress.of(games, ScoreTable.of(games), new DrillResultsFile(home).load(this::warn));
        out().println(json ? PrintableJson.of(StatsJson.of(progress)) : text(progress, texts()));
        return 0;
    }

    private static String text(Progress progress, Texts texts) {
        List<String> parts = new ArrayList<>(List.of(progress.totals(texts)));
        progress.reports(texts).forEach(report -> parts.add(text(report, texts)));
        if (parts.size() == 1) {
            parts.add(texts.get("progress.empty"));
        }
        return String.join("\n\n", parts);
    }

    /** Only a result has its graph printed, and only if there are two results to compare. */
    private static String text(Report report, Texts texts) {
        List<List<String>> rows = new ArrayList<>(List.of(report.columns()));
        report.entries().forEach(entry -> rows.add(entry.cells()));
        Report.Entry first = report.entries().get(0);
        String graph = first.series().bests().isEmpty() || first.series().size() < 2
                ? ""
                : new PlotPainter(first.plot(texts))
                        .paint(GRAPH_COLUMNS, GRAPH_ROWS)
                        .toString();
        return report.title() + "\n" + graph + String.join("\n", TextWidth.table(rows, 0));
    }
}
