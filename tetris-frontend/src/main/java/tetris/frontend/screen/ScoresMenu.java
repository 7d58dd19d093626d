package tetris.frontend.screen;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import tetris.frontend.input.Key;
import tetris.frontend.store.GameRecord;
import tetris.frontend.store.ScoreTable;
import tetris.frontend.view.Hint;

/** The score tables, one at a time. */
final class ScoresMenu extends PlayedMenu {
    private List<ScoreTable> tables = List.of();
    private int shown;

    ScoresMenu(Context context, CompletableFuture<List<GameRecord>> listing) {
        super(context, listing);
    }

    @Override
    void load(List<GameRecord> games) {
        tables = ScoreTable.of(games);
    }

    @Override
    String title() {
        return tables.isEmpty()
                ? text("menu.scores")
                : text("scores.title", tables.get(shown).title(context.texts()), shown + 1, tables.size());
    }

    @Override
    List<String> columns() {
        return tables.isEmpty() ? List.of() : tables.get(shown).columns(context.texts());
    }

    @Override
    List<Item> items() {
        if (tables.isEmpty()) {
            return List.of();
        }
        ScoreTable table = tables.get(shown);
        return lazily(
                table.games().size(),
                place -> item(table.row(place, context.texts()), table.games().get(place)));
    }

    @Override
    List<Hint> otherHints() {
        Hint back = new Hint(Key.ESCAPE, text("hint.back"));
        return tables.size() > 1
                ? List.of(new Hint(List.of(Key.RIGHT, Key.LEFT), text("hint.table")), back)
                : List.of(back);
    }

    @Override
    void tap(Key key) {
        if ((key.equals(Key.LEFT) || key.equals(Key.RIGHT)) && !tables.isEmpty()) {
            shown = Math.floorMod(shown + (key.equals(Key.LEFT) ? -1 : 1), tables.size());
            select(0);
        } else {
            super.tap(key);
        }
    }
}
