package tetris.frontend.screen.menu;

import java.util.List;
import tetris.frontend.scores.GameRecord;
import tetris.frontend.scores.ScoreTable;
import tetris.frontend.screen.Context;
import tetris.frontend.screen.Item;
import tetris.frontend.screen.MenuAction;
import tetris.frontend.view.Hint;

/** The score tables, one at a time. */
final class ScoresMenu extends GameListMenu {
    private final TablePager<ScoreTable> tables = new TablePager<>(ScoreTable::category);

    ScoresMenu(Context context, PlayedGames played) {
        super(context, played);
    }

    @Override
    List<GameRecord> games() {
        return tables.shown().map(ScoreTable::games).orElse(List.of());
    }

    @Override
    void reload() {
        tables.replace(listing().tables());
    }

    @Override
    protected String title() {
        return tables.shown()
                .map(table -> text("scores.title", table.title(context.texts()), tables.number(), tables.count()))
                .orElse(text("menu.scores"));
    }

    @Override
    protected List<String> columns() {
        return tables.shown().map(table -> table.columns(context.texts())).orElse(List.of());
    }

    @Override
    Item item(int place) {
        GameRecord game = games().get(place);
        return watching(tables.shown().orElseThrow().row(place, context.texts()), game)
                .withHelp(listing().name(game));
    }

    @Override
    protected List<Hint> otherHints() {
        return tables.hints(context.texts(look()));
    }

    @Override
    protected void act(MenuAction action) {
        if (tables.turn(action)) {
            select(0);
        } else {
            super.act(action);
        }
    }
}
