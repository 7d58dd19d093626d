package tetris.frontend.progress;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import tetris.core.text.SafeText;
import tetris.frontend.drill.DrillCatalog;
import tetris.frontend.drill.DrillResults;
import tetris.frontend.mistakes.Retry;
import tetris.frontend.scores.GameRecord;
import tetris.frontend.scores.ScoreTable;
import tetris.frontend.text.Numbers;
import tetris.frontend.text.Texts;

/**
 * What a player's stored games and drills add up to.
 *
 * <p>The totals count every game that a person finished at this machine, whether or not it was ranked. They count a
 * copied replay once, and leave out damaged replays, bots' games, and imported games, which may be anybody's. The
 * histories are of ranked games alone, since only those can be compared.
 *
 * @param histories the one played last first
 */
public record Progress(
        int games, long pieces, long lines, Duration time, List<History> histories, DrillResults drills) {
    /** Works it out from the finished games, the score tables that they make, and the results of drills. */
    public static Progress of(List<GameRecord> stored, List<ScoreTable> tables, DrillResults drills) {
        Set<List<Object>> seen = new HashSet<>();
        List<GameRecord> own = stored.stream()
                .filter(game -> game.own() && !game.isDamaged() && seen.add(game.identity()))
                .toList();
        return new Progress(
                own.size(),
                own.stream().mapToLong(GameRecord::pieces).sum(),
                own.stream().mapToLong(GameRecord::lines).sum(),
                own.stream().map(GameRecord::time).reduce(Duration.ZERO, Duration::plus),
                tables.stream().map(History::of).toList(),
                drills);
    }

    /** Returns the totals as one line. */
    public String totals(Texts texts) {
        return texts.get("progress.totals", games, pieces, lines, Numbers.seconds(time));
    }

    /** Returns a table for each history, and then one for the drills if any has been tried. */
    public List<Report> reports(Texts texts) {
        List<Report> reports = new ArrayList<>();
        histories.forEach(history -> reports.add(Report.of(history, texts)));
        if (!drills.drills().isEmpty()) {
            reports.add(Report.of(drills, titles(texts), texts));
        }
        return reports;
    }

    /** A player's own drill has its name for a title, even once its file is gone. */
    private static UnaryOperator<String> titles(Texts texts) {
        DrillCatalog builtIn = new DrillCatalog(List.of(), texts);
        return name -> builtIn.find(name)
                .map(drill -> drill.title(texts))
                .orElse(name.equals(Retry.NAME) ? texts.get("review.retry") : SafeText.printable(name));
    }
}
