package tetris.frontend.screen.menu;

import java.util.List;
import java.util.Optional;
import tetris.frontend.scores.GameRecord;
import tetris.frontend.screen.Context;
import tetris.frontend.screen.Item;
import tetris.frontend.screen.MenuAction;
import tetris.frontend.screen.game.ReplayScreen;
import tetris.frontend.screen.game.StoredResultsMenu;
import tetris.frontend.view.Hint;

/** A list of finished games, each of which opens its replay or its results.  */
abstract class GameListMenu extends ListingMenu {
    GameListMenu(Context context, PlayedGames played) {
        super(context, played);
    }

    /** Returns the games of the rows. */
    abstract List<GameRecord> games();

    /** Returns a game's row. */
    abstract Item item(int index);

    /** Makes the rows again from the {@link #listing}. */
    abstract void reload();

    /** The cursor stays on its game. */
    @Override
    final void listingChanged() {
        Optional<String> file = selectedGame().map(GameRecord::file);
        reload();
        file.ifPresent(
                known -> select(games().stream().map(GameRecord::file).toList().indexOf(known)));
    }

    @Override
    protected final List<Item> items() {
        return lazily(games().size(), this::item);
    }

    @Override
    protected List<String> paragraphs() {
        if (played.isLoaded()) {
            return games().isEmpty() ? List.of(text("list.empty")) : List.of();
        }
        return List.of(played.status(context.texts()));
    }

    @Override
    protected final Optional<String> chooseHint() {
        return Optional.of(text("hint.watch"));
    }

    @Override
    protected List<Hint> rowButtons() {
        return List.of(hint("hint.results", MenuAction.RESULTS));
    }

    @Override
    protected void act(MenuAction action) {
        if (action == MenuAction.RESULTS) {
            selectedGame().ifPresent(game -> StoredResultsMenu.open(context, game));
        } else {
            super.act(action);
        }
    }

    final Optional<GameRecord> selectedGame() {
        return selected() < 0 ? Optional.empty() : Optional.of(games().get(selected()));
    }

    final Item watching(List<String> cells, GameRecord game) {
        return Item.action(
                cells,
                () -> context.store
                        .replays()
                        .read(game)
                        .ifPresentOrElse(replay -> context.open(new ReplayScreen(context, replay)), this::show));
    }
}
