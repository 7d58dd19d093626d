package tetris.frontend.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import tetris.frontend.Plan;
import tetris.frontend.input.Key;
import tetris.frontend.play.Tiles;
import tetris.frontend.store.GameRecord;
import tetris.frontend.store.ScoreTable;
import tetris.frontend.view.Hint;
import tetris.frontend.view.Picture;

/** The first screen. Its first row goes on with, or starts again, the last game played. */
final class TitleMenu extends Menu {
    private static final List<String> LOGO = List.of(
            "ZZZ.LLL.OOO.SS..I..TT",
            ".Z..L....O..S.S.I.T..",
            ".Z..LL...O..SS..I..T.",
            ".Z..L....O..S.S.I...T",
            ".Z..LLL..O..S.S.I.TT.");

    private Plan last;
    private List<GameRecord> saved = List.of();

    /** Listed in the background, which also finds any damaged replay. */
    private Optional<CompletableFuture<List<GameRecord>>> played = Optional.empty();

    TitleMenu(Context context) {
        super(context);
        last = context.store.lastGame();
    }

    @Override
    void show() {
        saved = context.store.saved();
        if (played.isPresent()) {
            last = context.store.lastGame();
        }
        played = Optional.of(context.store.played());
    }

    @Override
    String title() {
        return text("title");
    }

    @Override
    Optional<Picture> poster() {
        return Optional.of(Tiles.poster(LOGO, look()));
    }

    @Override
    List<Item> items() {
        List<Item> items = new ArrayList<>();
        if (!saved.isEmpty()) {
            items.add(Item.action(
                            List.of(text("menu.continue"), saved.get(0).title(context.texts())),
                            () -> SavedGames.resume(context, saved.get(0)))
                    .withHelp(SavedGames.progress(context, saved.get(0))));
        }
        items.add(Item.action(List.of(text("menu.play"), ScoreTable.title(context.texts(), last)), () -> {
            select(0);
            context.open(Games.opening(context, last));
        }));
        items.add(Item.action(text("menu.choose"), () -> context.open(new PlayMenu(context, last))));
        if (saved.size() > 1) {
            items.add(Item.action(text("menu.saved"), () -> context.open(new SavedGames(context))));
        }
        items.add(Item.action(text("menu.scores"), () -> context.open(new ScoresMenu(context, played.orElseThrow()))));
        items.add(
                Item.action(text("menu.replays"), () -> context.open(new ReplaysMenu(context, played.orElseThrow()))));
        items.add(Item.action(text("menu.settings"), () -> context.open(new SettingsMenu(context))));
        items.add(Item.action(text("menu.keys"), () -> context.open(new KeysMenu(context))));
        items.add(Item.action(text("menu.quit"), context::quit));
        return items;
    }

    @Override
    void tap(Key key) {
        // Backing out of other menus with Esc must not overshoot and leave.
        if (key.equals(Key.ESCAPE)) {
            select(items().size() - 1);
        } else {
            super.tap(key);
        }
    }

    @Override
    List<Hint> otherHints() {
        return List.of(new Hint(QUIT, text("action.quit")));
    }
}
