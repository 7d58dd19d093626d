package tetris.frontend.screen;

import java.util.ArrayList;
import java.util.List;
import tetris.frontend.input.Key;
import tetris.frontend.play.Tags;
import tetris.frontend.store.GameRecord;
import tetris.frontend.text.Numbers;
import tetris.frontend.view.Hint;

/** The games that were left unfinished. */
final class SavedGames extends Menu {
    private List<GameRecord> games = List.of();

    /** The row that one more Delete discards. */
    private int doomed = -1;

    SavedGames(Context context) {
        super(context);
    }

    static String progress(Context context, GameRecord game) {
        return context.texts().get("saved.progress", game.score(), game.lines(), Numbers.seconds(game.time()));
    }

    static void resume(Context context, GameRecord game) {
        context.store
                .take(game)
                .ifPresentOrElse(
                        replay -> context.open(Games.resuming(context, game.file(), replay, Tags.of(replay.summary()))),
                        () -> context.top().ifPresent(Screen::show));
    }

    @Override
    void show() {
        games = context.store.saved();
    }

    @Override
    String title() {
        return text("menu.saved");
    }

    @Override
    List<Item> items() {
        List<Item> items = new ArrayList<>();
        for (GameRecord game : games) {
            items.add(Item.action(
                            List.of(game.title(context.texts()), Numbers.date(game.date())),
                            () -> resume(context, game))
                    .withHelp(items.size() == doomed ? text("saved.confirm") : progress(context, game)));
        }
        return items;
    }

    @Override
    void tap(Key key) {
        boolean deletes = (key.equals(Key.DELETE) || key.equals(Key.of('d'))) && selected() >= 0;
        if (deletes && doomed == selected()) {
            if (!context.store.delete(games.get(doomed))) {
                context.notices.addNews(text("notice.played-elsewhere"));
            }
            doomed = -1;
            show();
        } else {
            doomed = deletes ? selected() : -1;
            super.tap(key);
        }
    }

    @Override
    List<Hint> otherHints() {
        return List.of(new Hint(Key.of('d'), text("hint.discard")), new Hint(Key.ESCAPE, text("hint.back")));
    }
}
