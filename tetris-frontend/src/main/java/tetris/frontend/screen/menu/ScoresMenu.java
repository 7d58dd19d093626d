package tetris.frontend.screen.menu;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import tetris.frontend.screen.Context;
import tetris.frontend.screen.Item;
import tetris.frontend.screen.MenuAction;
import tetris.frontend.store.GameRecord;
import tetris.frontend.store.ScoreTable;
import tetris.frontend.view.Hint;

/** The score tables, one at a time. */
final class ScoresMenu extends GameListMenu {
    private List<ScoreTable> tables = List.of();
    private int shown;

    ScoresMenu(Context context, CompletableFuture<List<GameRecord>> listing) {
        super(context, listing);
    }

    @Override
    protected void load(List<GameRecord> games) {
        tables = ScoreTable.of(games);
    }

    @Override
    protected String title() {
        return tables.isEmpty()
                ? text("menu.scores")
                : text("scores.title", tables.get(shown).title(context.texts()), shown + 1, tables.size());
    }

    @Override
    protected List<String> columns() {
        return tables.isEmpty() ? List.of() : tables.get(shown).columns(context.texts());
    }

    @Override
    protected List<Item> items() {
        if (tables.isEmpty()) {
            return List.of();
        }
        ScoreTable table = tables.get(shown);
        return lazily(
                table.games().size(),
                place -> item(table.row(place, context.texts()), table.games().get(place)));
    }

    @Override
    protected List<Hint> otherHints() {
        Hint back = hint("hint.back", MenuAction.BACK);
        return tables.size() > 1 ? List.of(hint("hint.table", MenuAction.RIGHT, MenuAction.LEFT), back) : List.of(back);
    }

    @Override
    protected void act(MenuAction action) {
        if ((action == MenuAction.LEFT || action == MenuAction.RIGHT) && !tables.isEmpty()) {
            shown = Math.floorMod(shown + (action == MenuAction.LEFT ? -1 : 1), tables.size());
            select(0);
        } else {
            super.act(action);
        }
    }
}
