package tetris.frontend.screen.menu;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tetris.frontend.progress.Progress;
import tetris.frontend.progress.Report;
import tetris.frontend.screen.Context;
import tetris.frontend.screen.Item;
import tetris.frontend.screen.MenuAction;
import tetris.frontend.view.Hint;
import tetris.frontend.view.Plot;
import tetris.frontend.view.Row;

/** The player's progress: one table of averages at a time, under the graph of the row with the cursor. */
final class ProgressMenu extends ListingMenu {
    private final TablePager<Report> reports = new TablePager<>(Report::title);
    private String totals = "";

    /** The graphs made so far, since that of thousands of games is too slow to make for every scene. */
    private final Map<Report.Entry, Plot> plots = new HashMap<>();

    ProgressMenu(Context context, PlayedGames played) {
        super(context, played);
    }

    @Override
    void listingChanged() {
        Progress progress = Progress.of(
                listing().games(), listing().tables(), context.store.drills().results());
        totals = progress.totals(context.texts());
        reports.replace(progress.reports(context.texts()));
        plots.clear();
    }

    @Override
    protected String title() {
        return text("progress.title");
    }

    @Override
    protected List<String> paragraphs() {
        if (!played.isLoaded()) {
            return List.of(played.status(context.texts()));
        }
        return reports.count() == 0 ? List.of(totals, text("progress.empty")) : List.of(totals);
    }

    @Override
    protected List<Hint> filters() {
        return reports.shown().stream()
                .map(report -> MenuAction.hint(
                        text("progress.page", report.title(), reports.number(), reports.count()),
                        MenuAction.RIGHT,
                        MenuAction.LEFT))
                .toList();
    }

    @Override
    protected List<String> columns() {
        return reports.shown().map(Report::columns).orElse(List.of());
    }

    @Override
    protected List<Item> items() {
        return reports.shown().map(Report::entries).orElse(List.of()).stream()
                .map(entry -> Item.action(entry.cells(), () -> {})
                        .with(new Row.Verdict(entry.tone()))
                        .withHelp(entry.verdict()))
                .toList();
    }

    @Override
    protected Optional<Plot> plot() {
        return reports.shown()
                .map(report ->
                        plots.computeIfAbsent(report.entries().get(selected()), entry -> entry.plot(context.texts())));
    }

    @Override
    protected Optional<String> chooseHint() {
        return Optional.empty();
    }

    @Override
    protected List<Hint> otherHints() {
        return reports.hints(context.texts(look()));
    }

    @Override
    protected void act(MenuAction action) {
        if (reports.turn(action)) {
            select(0);
        } else {
            super.act(action);
        }
    }
}
