package tetris.frontend.screen.menu;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import tetris.frontend.screen.Context;
import tetris.frontend.screen.Item;
import tetris.frontend.store.GameRecord;
import tetris.frontend.store.GameTitle;
import tetris.frontend.text.Numbers;
import tetris.frontend.view.Row;

/** Every finished game, ranked or not, newest first. */
final class ReplaysMenu extends GameListMenu {
    private List<GameRecord> games = List.of();

    ReplaysMenu(Context context, CompletableFuture<List<GameRecord>> listing) {
        super(context, listing);
    }

    @Override
    protected void load(List<GameRecord> listed) {
        games = listed;
    }

    @Override
    protected String title() {
        return text("menu.replays");
    }

    @Override
    protected List<String> columns() {
        return games.isEmpty()
                ? List.of()
                : List.of(
                        text("play.rules"),
                        text("panel.score"),
                        text("panel.lines"),
                        text("panel.time"),
                        text("column.date"));
    }

    @Override
    protected List<Item> items() {
        List<GameRecord> listed = games;
        return lazily(listed.size(), index -> {
            GameRecord game = listed.get(index);
            List<String> cells = List.of(
                    GameTitle.of(context.texts(), game),
                    game.isDamaged() ? text("replays.damaged") : Long.toString(game.score()),
                    Long.toString(game.lines()),
                    Numbers.millis(game.time()),
                    Numbers.date(game.date()));
            Item item = item(cells, game);
            return game.isDamaged()
                    ? item.as(Row.Kind.WARNING).withHelp(text("replays.damage", game.file(), game.damage()))
                    : item.withHelp(text(game.ranked() ? "replays.ranked" : "replays.unranked", game.file()));
        });
    }
}
