package tetris.frontend.screen.menu;

import java.util.ArrayList;
import java.util.List;
import tetris.frontend.screen.Context;
import tetris.frontend.screen.Item;
import tetris.frontend.screen.Menu;
import tetris.frontend.screen.MenuAction;
import tetris.frontend.screen.game.GameLauncher;
import tetris.frontend.store.GameRecord;
import tetris.frontend.store.GameTitle;
import tetris.frontend.text.Numbers;
import tetris.frontend.view.Hint;

/** The games that were left unfinished. */
final class SavedGamesMenu extends Menu {
    private List<GameRecord> games = List.of();

    /** The row that one more Delete discards. */
    private int pendingDelete = -1;

    SavedGamesMenu(Context context) {
        super(context);
    }

    static String progress(Context context, GameRecord game) {
        return context.texts().get("saved.progress", game.score(), game.lines(), Numbers.seconds(game.time()));
    }

    static void resume(Context context, GameRecord game) {
        context.store
                .take(game)
                .ifPresentOrElse(
                        replay -> context.open(GameLauncher.resuming(context, game.file(), replay)),
                        () -> context.refresh());
    }

    @Override
    protected void show() {
        games = context.store.saved();
    }

    @Override
    protected String title() {
        return text("menu.saved");
    }

    @Override
    protected List<Item> items() {
        List<Item> items = new ArrayList<>();
        for (GameRecord game : games) {
            items.add(Item.action(
                            List.of(GameTitle.of(context.texts(), game), Numbers.date(game.date())),
                            () -> resume(context, game))
                    .withHelp(items.size() == pendingDelete ? text("saved.confirm") : progress(context, game)));
        }
        return items;
    }

    @Override
    protected void act(MenuAction action) {
        boolean deletes = action == MenuAction.DELETE && selected() >= 0;
        if (deletes && pendingDelete == selected()) {
            if (!context.store.delete(games.get(pendingDelete))) {
                context.notices.addNews(text("notice.played-elsewhere"));
            }
            pendingDelete = -1;
            show();
        } else {
            pendingDelete = deletes ? selected() : -1;
            super.act(action);
        }
    }

    @Override
    protected List<Hint> otherHints() {
        return List.of(hint("hint.discard", MenuAction.DELETE), hint("hint.back", MenuAction.BACK));
    }
}
