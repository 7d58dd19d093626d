package tetris.frontend.screen.menu;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tetris.frontend.progress.Progress;
import tetris.frontend.progress.Report;
import tetris.frontend.screen.Context;
import tetris.frontend.screen.Item;
import tetris.frontend.screen.Menu;
import tetris.frontend.screen.MenuAction;
import tetris.frontend.store.Listing;
import tetris.frontend.view.Hint;
import tetris.frontend.view.Plot;
import tetris.frontend.view.Row;

/** The player's progress: one table of averages at a time, under the graph of the row with the cursor. */
final class ProgressMenu extends Menu {
    private final PlayedGames played;
    private Listing listing = Listing.EMPTY;
    private String totals = "";
    private List<Report> reports = List.of();
    private int shown;

    /** The graphs made so far, since that of thousands of games is too slow to make for every scene. */
    private final Map<Report.Entry, Plot> plots = new HashMap<>();

    ProgressMenu(Context context, PlayedGames played) {
        super(context);
        this.played = played;
    }

    @Override
    protected void show() {
        played.refresh();
        advance();
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Each listing is a new object, and comparing thousands of games is slow.
    protected void advance() {
        played.poll();
        if (played.listing() != listing) {
            listing = played.listing();
            Optional<String> title = report().map(Report::title);
            Progress progress = Progress.of(
                    listing.games(), listing.tables(), context.store.drills().results());
            totals = progress.totals(context.texts());
            reports = progress.reports(context.texts());
            plots.clear();
            shown = Math.max(
                    0,
                    title.map(reports.stream().map(Report::title).toList()::indexOf)
                            .orElse(0));
        }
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
        return reports.isEmpty() ? List.of(totals, text("progress.empty")) : List.of(totals);
    }

    @Override
    protected List<Hint> filters() {
        return report().stream()
                .map(report -> MenuAction.hint(
                        text("progress.page", report.title(), shown + 1, reports.size()),
                        MenuAction.RIGHT,
                        MenuAction.LEFT))
                .toList();
    }

    @Override
    protected List<String> columns() {
        return report().map(Report::columns).orElse(List.of());
    }

    @Override
    protected List<Item> items() {
        return report().map(Report::entries).orElse(List.of()).stream()
                .map(entry -> Item.action(entry.cells(), () -> {})
                        .with(new Row.Verdict(entry.tone()))
                        .withHelp(entry.verdict()))
                .toList();
    }

    @Override
    protected Optional<Plot> plot() {
        return report().map(report ->
                plots.computeIfAbsent(report.entries().get(selected()), entry -> entry.plot(context.texts())));
    }

    @Override
    protected Optional<String> chooseHint() {
        return Optional.empty();
    }

    @Override
    protected List<Hint> otherHints() {
        Hint back = hint("hint.back", MenuAction.BACK);
        return reports.size() > 1
                ? List.of(hint("hint.table", MenuAction.RIGHT, MenuAction.LEFT), back)
                : List.of(back);
    }

    @Override
    protected void act(MenuAction action) {
        if ((action == MenuAction.LEFT || action == MenuAction.RIGHT) && !reports.isEmpty()) {
            shown = Math.floorMod(shown + (action == MenuAction.LEFT ? -1 : 1), reports.size());
            select(0);
        } else {
            super.act(action);
        }
    }

    private Optional<Report> report() {
        return reports.stream().skip(shown).findFirst();
    }
}
