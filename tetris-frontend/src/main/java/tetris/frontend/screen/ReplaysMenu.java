package tetris.frontend.screen;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import tetris.frontend.store.Played;
import tetris.frontend.store.ScoreTable;
import tetris.frontend.text.Numbers;

/** Every finished game, ranked or not, newest first. */
final class ReplaysMenu extends PlayedMenu {
    private List<Played> games = List.of();

    ReplaysMenu(Context context, CompletableFuture<List<Played>> listing) {
        super(context, listing);
    }

    @Override
    void load(List<Played> listed) {
        games = listed;
    }

    @Override
    String title() {
        return text("menu.replays");
    }

    @Override
    List<String> columns() {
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
    List<Item> items() {
        List<Played> listed = games;
        return lazily(listed.size(), index -> {
            Played game = listed.get(index);
            List<String> cells = List.of(
                    ScoreTable.title(
                            context.texts(),
                            game.rules(),
                            game.contest().mode(),
                            game.contest().goal(),
                            game.contest().opponent()),
                    Long.toString(game.score()),
                    Long.toString(game.lines()),
                    Numbers.millis(game.time()),
                    Numbers.date(game.date()));
            return item(cells, game).withHelp(text(game.ranked() ? "replays.ranked" : "replays.unranked", game.file()));
        });
    }
}
