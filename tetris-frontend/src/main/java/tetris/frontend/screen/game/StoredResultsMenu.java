package tetris.frontend.screen.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import tetris.core.format.Replay;
import tetris.frontend.look.Look;
import tetris.frontend.replay.Playback;
import tetris.frontend.scores.GameRecord;
import tetris.frontend.scores.GameTitle;
import tetris.frontend.scores.ScoreTable;
import tetris.frontend.screen.Context;
import tetris.frontend.screen.Item;
import tetris.frontend.screen.Menu;
import tetris.frontend.screen.MenuAction;
import tetris.frontend.session.GameObserver;
import tetris.frontend.view.Hint;
import tetris.frontend.view.View;

/** The results of a stored game, with its place in today's score table. */
public final class StoredResultsMenu extends Menu {
    private final GameRecord game;
    private final Look look;
    private final ResultsPage page;
    private final CompletableFuture<Optional<ScoreTable.Standing>> standing;

    private StoredResultsMenu(Context context, GameRecord game, Replay replay) {
        super(context);
        this.game = game;
        look = context.look(replay.setup().rules());
        Playback playback = new Playback(replay, GameObserver.NONE);
        playback.seekFraction(1, context.now);
        page = new ResultsPage(context, look, playback.round(), playback.tags(), () -> replay);
        standing = context.store.replays().list().thenApply(listed -> ScoreTable.standing(listed.games(), game.file()));
    }

    /** Opens the results of a finished game. If its replay cannot be read, a notice says so. */
    public static void open(Context context, GameRecord game) {
        context.store
                .replays()
                .read(game)
                .ifPresent(replay -> context.open(new StoredResultsMenu(context, game, replay)));
    }

    @Override
    protected Look look() {
        return look;
    }

    @Override
    protected String title() {
        return page.headline();
    }

    @Override
    protected View view() {
        String title = GameTitle.of(context.texts(), game);
        Optional<String> reason = game.isDamaged() ? Optional.of(text("result.damaged")) : Optional.empty();
        return standing.getNow(Optional.empty())
                .map(known -> page.view(title, known, text("result.best"), menuView()))
                .orElseGet(() -> page.view(title, reason, menuView()));
    }

    @Override
    protected List<Item> items() {
        List<Item> items = new ArrayList<>(page.replayItems());
        items.add(Item.action(text("hint.back"), this::back));
        return items;
    }

    @Override
    protected List<Hint> otherHints() {
        return List.of(hint("review.open", MenuAction.REVIEW), hint("hint.back", MenuAction.BACK));
    }

    @Override
    protected void act(MenuAction action) {
        if (action == MenuAction.REVIEW) {
            page.review();
        } else {
            super.act(action);
        }
    }
}
