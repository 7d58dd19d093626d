package tetris.frontend.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import tetris.core.Match.Side;
import tetris.core.format.Replay;
import tetris.frontend.input.Key;
import tetris.frontend.play.Playback;
import tetris.frontend.play.Results;
import tetris.frontend.play.Session;
import tetris.frontend.play.Tiles;
import tetris.frontend.settings.Action;
import tetris.frontend.store.ScoreTable;
import tetris.frontend.view.Hint;
import tetris.frontend.view.Picture;
import tetris.frontend.view.ResultsView;
import tetris.frontend.view.View;
import tetris.frontend.view.Well;

/** How a game came out, and what to do next. */
final class ResultsMenu extends GameMenu {
    private static final Key REVIEW = Key.of('v');

    private final Session session;
    private final ResultsView.Graph pace;
    /** Asked for once the game is on the disk. */
    private Optional<CompletableFuture<Optional<ScoreTable.Standing>>> standing = Optional.empty();

    ResultsMenu(GameScreen game) {
        super(game);
        session = game.session;
        pace = results().pace();
    }

    @Override
    void advance() {
        String file = game.keeper.name();
        if (context.store.isDelayed(file)) {
            standing = Optional.empty();
        } else if (standing.isEmpty() && isRanked()) {
            standing = Optional.of(context.store.standing(file));
        }
    }

    @Override
    void show() {
        advance();
    }

    @Override
    String title() {
        return verdict().text();
    }

    @Override
    View view() {
        Optional<ScoreTable.Standing> known = standing.flatMap(asked -> asked.getNow(Optional.empty()));
        boolean counts = game.plan.mode().ranksByTime()
                ? session.round().isWonBy(Side.LEFT)
                : session.state().score() > 0;
        boolean isRecord = counts && known.filter(found -> found.place() == 1).isPresent();
        return new ResultsView(
                verdict().tone(),
                ScoreTable.title(context.texts(), game.plan),
                isRecord ? text("result.record") : known.map(this::place).orElseGet(this::whyNoPlace),
                isRecord,
                results().totals(),
                results().clears(),
                pace,
                menuView());
    }

    private String place(ScoreTable.Standing found) {
        return session.round().rival().isPresent()
                ? text("result.tally", found.wins(), found.games())
                : text("result.place", found.place(), found.games());
    }

    private String whyNoPlace() {
        if (context.store.isDelayed(game.keeper.name())) {
            return text("result.unsaved");
        } else if (session.tags().wasBotSlowed(session.state().time())) {
            return text("result.bot-slowed");
        }
        return isRanked() ? "" : text("result.unranked");
    }

    @Override
    Optional<Picture> poster() {
        return isNumbered() ? Optional.of(Tiles.poster(look().screens().ending(), look())) : Optional.empty();
    }

    @Override
    boolean isNumbered() {
        return !look().screens().ending().isEmpty();
    }

    @Override
    List<Item> items() {
        List<Item> items = new ArrayList<>();
        items.add(Item.action(text("result.again"), () -> game.restart(1)));
        if (!isNumbered()) {
            items.add(Item.action(text("result.watch"), () -> context.open(new ReplayScreen(context, replay()))));
            items.add(Item.action(text("result.review"), this::review));
            items.add(Item.action(text("menu.title"), context::toTitle));
        }
        items.add(Item.action(text("menu.quit"), isNumbered() ? this::leaveGame : context::quit));
        return items;
    }

    @Override
    List<Hint> otherHints() {
        List<Hint> hints = new ArrayList<>(game.controller().hint(Action.RESTART, text("hint.again")));
        if (isReviewKey(REVIEW)) {
            hints.add(new Hint(REVIEW, text("review.open")));
        }
        hints.addAll(game.controller().hint(Action.UNDO, text("action.undo")));
        hints.addAll(game.controller().hint(Action.QUIT, text("action.quit")));
        return hints;
    }

    @Override
    void tap(Key key) {
        if (does(key, Action.UNDO) && session.canUndo()) {
            game.undo();
            context.back();
        } else if (isReviewKey(key)) {
            review();
        } else {
            super.tap(key);
        }
    }

    @Override
    void back() {
        context.toTitle();
    }

    /** A player who has bound the key may still be striking it as the game ends. */
    private boolean isReviewKey(Key key) {
        return key.equals(REVIEW) && game.controller().keymap().action(key).isEmpty();
    }

    private void review() {
        context.open(new ReviewScreen(context, new Playback(replay())));
    }

    private Replay replay() {
        return session.round().replay(session.tags().asMap());
    }

    private boolean isRanked() {
        return session.tags().isRanked(session.state().setup(), session.state().time());
    }

    private Well.Banner verdict() {
        return game.wells().verdict(Side.LEFT);
    }

    private Results results() {
        return new Results(session.round(), game.plan.mode(), context.texts());
    }
}
