package tetris.frontend.screen.menu;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import tetris.frontend.screen.Context;
import tetris.frontend.screen.Item;
import tetris.frontend.screen.Menu;
import tetris.frontend.screen.game.ReplayScreen;
import tetris.frontend.store.GameRecord;

/** A list of finished games, each of which opens its replay. It fills once the disk has listed them. */
abstract class GameListMenu extends Menu {
    private final CompletableFuture<List<GameRecord>> listing;
    private boolean loaded;

    GameListMenu(Context context, CompletableFuture<List<GameRecord>> listing) {
        super(context);
        this.listing = listing;
    }

    /** Takes the games, newest first. */
    abstract void load(List<GameRecord> games);

    @Override
    protected final void advance() {
        if (!loaded && listing.isDone()) {
            loaded = true;
            load(listing.join());
        }
    }

    @Override
    protected final List<String> paragraphs() {
        return items().isEmpty() ? List.of(text(loaded ? "list.empty" : "list.loading")) : List.of();
    }

    @Override
    protected final Optional<String> chooseHint() {
        return Optional.of(text("hint.watch"));
    }

    final Item item(List<String> cells, GameRecord game) {
        return Item.action(
                cells,
                () -> context.store.replay(game).ifPresent(replay -> context.open(new ReplayScreen(context, replay))));
    }
}
