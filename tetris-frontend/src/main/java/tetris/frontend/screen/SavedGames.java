package tetris.frontend.screen;

import java.util.ArrayList;
import java.util.List;
import tetris.core.format.Replay;
import tetris.frontend.Mode;
import tetris.frontend.input.Key;
import tetris.frontend.store.ScoreTable;
import tetris.frontend.store.Store;
import tetris.frontend.text.Numbers;
import tetris.frontend.view.Hint;

/** The games that were left unfinished. */
final class SavedGames extends Menu {
    private List<Store.Saved> games = List.of();

    /** The row that one more Delete discards. */
    private int doomed = -1;

    SavedGames(Context context) {
        super(context);
    }

    static String name(Context context, Store.Saved game) {
        Replay.Summary summary = game.summary();
        return ScoreTable.title(
                context.texts(),
                summary.setup().rules().name(),
                game.tags().mode(),
                Mode.lines(summary.setup().goal()),
                game.tags().opponent());
    }

    static String progress(Context context, Store.Saved game) {
        Replay.Result result = game.summary().result();
        return context.texts()
                .get(
                        "saved.progress",
                        result.score(),
                        result.lines(),
                        Numbers.seconds(game.summary().time()));
    }

    static void resume(Context context, Store.Saved game) {
        context.store
                .take(game)
                .ifPresentOrElse(
                        replay -> context.open(Games.resuming(context, game.name(), replay.viewable(), game.tags())),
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
        for (Store.Saved game : games) {
            items.add(Item.action(
                            List.of(
                                    name(context, game),
                                    Numbers.date(game.tags().date())),
                            () -> resume(context, game))
                    .withHelp(items.size() == doomed ? text("saved.confirm") : progress(context, game)));
        }
        return items;
    }

    @Override
    void tap(Key key) {
        boolean deletes = (key.equals(Key.DELETE) || key.equals(Key.of('d'))) && selected() >= 0;
        if (deletes && doomed == selected()) {
            context.store.discard(games.get(doomed).name());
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
