package tetris.frontend.screen.menu;

import java.util.ArrayList;
import java.util.List;
import tetris.frontend.scores.GameRecord;
import tetris.frontend.scores.GameTitle;
import tetris.frontend.screen.Context;
import tetris.frontend.screen.Item;
import tetris.frontend.screen.Menu;
import tetris.frontend.screen.MenuAction;
import tetris.frontend.screen.game.GameLauncher;
import tetris.frontend.text.Numbers;
import tetris.frontend.view.Hint;

/** The games that were left unfinished. */
final class SavedGamesMenu extends Menu {
    private List<GameRecord> games = List.of();

    SavedGamesMenu(Context context) {
        super(context);
    }

    static String progress(Context context, GameRecord game) {
        return context.texts().get("saved.progress", game.score(), game.lines(), Numbers.seconds(game.time()));
    }

    /** Returns the lines that tell a stored game from others. */
    static List<String> describe(Context context, GameRecord game) {
        return List.of(
                GameTitle.of(context.texts(), game) + "   " + Numbers.date(game.date()), progress(context, game));
    }

    static void askToDelete(Context context, GameRecord game) {
        context.open(new DeletePrompt(context, describe(context, game), () -> {
            if (!context.store.saves().delete(game)) {
                context.notices.addNews(context.texts().get("notice.played-elsewhere"));
            }
        }));
    }

    static void resume(Context context, GameRecord game) {
        context.store
                .saves()
                .take(game)
                .ifPresentOrElse(
                        replay -> context.open(GameLauncher.resuming(context, game.file(), replay)),
                        () -> context.refresh());
    }

    @Override
    protected void show() {
        games = context.store.saves().list();
    }

    @Override
    protected String title() {
        return text("menu.saved");
    }

    @Override
    protected List<String> paragraphs() {
        return games.isEmpty() ? List.of(text("saved.empty")) : List.of();
    }

    @Override
    protected List<Item> items() {
        List<Item> items = new ArrayList<>();
        for (GameRecord game : games) {
            items.add(Item.action(
                            List.of(GameTitle.of(context.texts(), game), Numbers.date(game.date())),
                            () -> resume(context, game))
                    .withHelp(progress(context, game)));
        }
        return items;
    }

    @Override
    protected void act(MenuAction action) {
        if (action == MenuAction.DELETE && selected() >= 0) {
            askToDelete(context, games.get(selected()));
        } else {
            super.act(action);
        }
    }

    @Override
    protected List<Hint> rowButtons() {
        return List.of(hint("hint.delete", MenuAction.DELETE));
    }
}
