package tetris.frontend.screen.menu;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import tetris.frontend.Plan;
import tetris.frontend.present.Tiles;
import tetris.frontend.screen.Context;
import tetris.frontend.screen.Item;
import tetris.frontend.screen.Menu;
import tetris.frontend.screen.MenuAction;
import tetris.frontend.screen.game.GameLauncher;
import tetris.frontend.screen.settings.KeysMenu;
import tetris.frontend.screen.settings.SettingsMenu;
import tetris.frontend.settings.Profile;
import tetris.frontend.store.GameRecord;
import tetris.frontend.store.GameTitle;
import tetris.frontend.view.Hint;
import tetris.frontend.view.Picture;

/** The first screen. Its first row goes on with, or starts again, the last game played. */
public final class TitleMenu extends Menu {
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

    public TitleMenu(Context context) {
        super(context);
        last = context.store.lastGame();
    }

    @Override
    protected void show() {
        saved = context.store.saved();
        if (played.isPresent()) {
            last = context.store.lastGame();
        }
        played = Optional.of(context.store.played());
    }

    @Override
    protected String title() {
        return text("title");
    }

    @Override
    protected Optional<Picture> poster() {
        return Optional.of(Tiles.poster(LOGO, look()));
    }

    @Override
    protected List<Item> items() {
        List<Item> items = new ArrayList<>();
        if (!saved.isEmpty()) {
            items.add(Item.action(
                            List.of(text("menu.continue"), GameTitle.of(context.texts(), saved.get(0))),
                            () -> SavedGamesMenu.resume(context, saved.get(0)))
                    .withHelp(SavedGamesMenu.progress(context, saved.get(0))));
        }
        items.add(Item.action(List.of(text("menu.play"), GameTitle.of(context.texts(), last)), () -> {
            select(0);
            context.open(GameLauncher.opening(context, last));
        }));
        items.add(Item.action(text("menu.choose"), () -> context.open(new PlayMenu(context, last))));
        if (saved.size() > 1) {
            items.add(Item.action(text("menu.saved"), () -> context.open(new SavedGamesMenu(context))));
        }
        items.add(Item.action(text("menu.scores"), () -> context.open(new ScoresMenu(context, played.orElseThrow()))));
        items.add(
                Item.action(text("menu.replays"), () -> context.open(new ReplaysMenu(context, played.orElseThrow()))));
        items.add(Item.action(text("menu.settings"), () -> context.open(new SettingsMenu(context))));
        items.add(Item.action(text("menu.keys"), () -> context.open(new KeysMenu(context, Profile.SOLO))));
        items.add(Item.action(text("menu.quit"), context::quit));
        return items;
    }

    @Override
    protected void act(MenuAction action) {
        // Backing out of other menus with Esc must not overshoot and leave.
        if (action == MenuAction.BACK) {
            select(items().size() - 1);
        } else {
            super.act(action);
        }
    }

    @Override
    protected List<Hint> otherHints() {
        return List.of(hint("action.quit", MenuAction.QUIT));
    }
}
