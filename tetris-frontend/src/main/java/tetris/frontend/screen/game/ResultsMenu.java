package tetris.frontend.screen.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import tetris.frontend.input.InputDevice;
import tetris.frontend.input.Key;
import tetris.frontend.scores.GameTitle;
import tetris.frontend.scores.ScoreTable;
import tetris.frontend.screen.Item;
import tetris.frontend.screen.MenuAction;
import tetris.frontend.session.Session;
import tetris.frontend.settings.Action;
import tetris.frontend.view.Hint;
import tetris.frontend.view.View;

/** How a round came out, and what to do next. */
sealed class ResultsMenu extends GameMenu permits NetworkResultsMenu {
    private final Session session;
    final ResultsPage page;

    /** Asked for once the game is on the disk. */
    private Optional<CompletableFuture<Optional<ScoreTable.Standing>>> standing = Optional.empty();

    ResultsMenu(GameScreen game) {
        super(game);
        session = game.session;
        page = new ResultsPage(
                context,
                look(),
                session.round(),
                session.tags(),
                () -> session.round().replay(session.tags().asMap()));
    }

    @Override
    protected void advance() {
        String file = game.autosave.name();
        if (context.store.saves().isDelayed(file)) {
            standing = Optional.empty();
        } else if (standing.isEmpty() && page.isRanked()) {
            standing = Optional.of(context.store.replays().standing(file));
        }
    }

    @Override
    protected void show() {
        advance();
    }

    @Override
    protected String title() {
        return page.headline();
    }

    @Override
    protected View view() {
        String title = GameTitle.of(context.texts(), game.plan);
        Optional<String> reason =
                context.store.saves().isDelayed(game.autosave.name()) ? Optional.of(text("result.unsaved")) : remark();
        return standing.flatMap(asked -> asked.getNow(Optional.empty()))
                .map(known -> page.view(title, known, text("result.record"), menuView()))
                .orElseGet(() -> page.view(title, reason, menuView()));
    }

    @Override
    protected List<Item> items() {
        List<Item> items = new ArrayList<>(List.of(game.whatNext()));
        items.addAll(page.replayItems());
        items.addAll(waysOut());
        return items;
    }

    @Override
    protected List<Hint> otherHints() {
        List<Hint> hints = new ArrayList<>(game.restartHint());
        hints.addAll(reviewHint());
        hints.addAll(commands().hint(Action.UNDO, text("action.undo")));
        hints.addAll(commands().hint(Action.EDIT, text("action.edit")));
        hints.addAll(commands().hint(Action.QUIT, text("action.quit")));
        return hints;
    }

    @Override
    protected void tap(Key key, InputDevice device) {
        if (!undoesEnding(key)) {
            super.tap(key, device);
        }
    }

    @Override
    protected void act(MenuAction action) {
        if (action == MenuAction.REVIEW && hasReviewKey()) {
            page.review();
        } else {
            super.act(action);
        }
    }

    @Override
    protected void back() {
        context.toTitle();
    }

    /** Returns a line for the results that the game itself does not show. */
    Optional<String> remark() {
        return Optional.empty();
    }

    final List<Hint> reviewHint() {
        return hasReviewKey() ? List.of(hint("review.open", MenuAction.REVIEW)) : List.of();
    }

    /** A player who has bound the review's key to a move may still be striking it as the game ends. */
    private boolean hasReviewKey() {
        return !game.controls().isBound(MenuAction.REVIEW.key());
    }
}
