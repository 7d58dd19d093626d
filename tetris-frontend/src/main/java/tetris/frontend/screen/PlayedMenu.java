package tetris.frontend.screen;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import tetris.frontend.store.GameRecord;

/** A list of finished games, each of which opens its replay. It fills once the disk has listed them. */
abstract class PlayedMenu extends Menu {
    private final CompletableFuture<List<GameRecord>> listing;
    private boolean loaded;

    PlayedMenu(Context context, CompletableFuture<List<GameRecord>> listing) {
        super(context);
        this.listing = listing;
    }

    /** Takes the games, newest first. */
    abstract void load(List<GameRecord> games);

    @Override
    final void advance() {
        if (!loaded && listing.isDone()) {
            loaded = true;
            load(listing.join());
        }
    }

    @Override
    final List<String> paragraphs() {
        return items().isEmpty() ? List.of(text(loaded ? "list.empty" : "list.loading")) : List.of();
    }

    @Override
    final Optional<String> chooseHint() {
        return Optional.of(text("hint.watch"));
    }

    final Item item(List<String> cells, GameRecord game) {
        return Item.action(
                cells,
                () -> context.store.replay(game).ifPresent(replay -> context.open(new ReplayScreen(context, replay))));
    }
}
