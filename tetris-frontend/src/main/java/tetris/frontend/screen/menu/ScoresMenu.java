package tetris.frontend.screen.menu;

import java.util.List;
import java.util.Optional;
import tetris.frontend.screen.Context;
import tetris.frontend.screen.Item;
import tetris.frontend.screen.MenuAction;
import tetris.frontend.store.GameRecord;
import tetris.frontend.store.ScoreCategory;
import tetris.frontend.store.ScoreTable;
import tetris.frontend.view.Hint;

/** The score tables, one at a time. */
final class ScoresMenu extends GameListMenu {
    private List<ScoreTable> tables = List.of();
    private int shown;

    ScoresMenu(Context context, PlayedGames played) {
        super(context, played);
    }

    @Override
    List<GameRecord> games() {
        return tables.isEmpty() ? List.of() : tables.get(shown).games();
    }

    /** Stays on the same table, wherever that now comes. */
    @Override
    void reload() {
        Optional<ScoreCategory> category =
                tables.stream().skip(shown).findFirst().map(ScoreTable::category);
        tables = listing().tables();
        List<ScoreCategory> categories =
                tables.stream().map(ScoreTable::category).toList();
        shown = Math.max(0, category.map(categories::indexOf).orElse(0));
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
    Item item(int place) {
        GameRecord game = games().get(place);
        return watching(tables.get(shown).row(place, context.texts()), game)
                .withHelp(listing().name(game));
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
