package tetris.cli;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import tetris.cli.draw.TextWidth;
import tetris.frontend.Home;
import tetris.frontend.scores.ScoreTable;
import tetris.frontend.store.ReplayIndex;
import tetris.frontend.text.Texts;

@Command(name = "scores", description = "Print the score tables.")
final class ScoresCommand extends Subcommand {
    private static final int PLACES = 10;

    @Option(names = "--json", description = "Print every ranked game as JSON, and not only each table's first ten.")
    private boolean json;

    @Override
    public Integer call() {
        Home home = Home.of(System.getenv());
        List<ScoreTable> tables = ScoreTable.of(ReplayIndex.games(home, this::warn));
        if (json) {
            out().println(PrintableJson.of(ScoresJson.of(tables, home)));
            return 0;
        }
        Texts texts = texts();
        out().println(
                        tables.isEmpty()
                                ? texts.get("list.empty")
                                : String.join(
                                        "\n\n",
                                        tables.stream()
                                                .map(table -> text(table, texts))
                                                .toList()));
        return 0;
    }

    private static String text(ScoreTable table, Texts texts) {
        List<List<String>> rows = new ArrayList<>(List.of(table.columns(texts)));
        for (int place = 0; place < Math.min(PLACES, table.games().size()); place++) {
            rows.add(table.row(place, texts));
        }
        return table.title(texts) + "\n" + String.join("\n", TextWidth.table(rows, 0));
    }
}
