package tetris.frontend.screen.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import tetris.core.GameState;
import tetris.core.Match.Side;
import tetris.core.format.Replay;
import tetris.frontend.input.InputDevice;
import tetris.frontend.input.Key;
import tetris.frontend.present.Outcome;
import tetris.frontend.present.Results;
import tetris.frontend.present.Tiles;
import tetris.frontend.replay.Playback;
import tetris.frontend.screen.Item;
import tetris.frontend.screen.MenuAction;
import tetris.frontend.session.GameObserver;
import tetris.frontend.session.Session;
import tetris.frontend.settings.Action;
import tetris.frontend.store.GameTitle;
import tetris.frontend.store.ScoreTable;
import tetris.frontend.view.Hint;
import tetris.frontend.view.Picture;
import tetris.frontend.view.ResultsView;
import tetris.frontend.view.View;

/** How a round came out, and what to do next. */
final class ResultsMenu extends GameMenu {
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
    protected void advance() {
        String file = game.autosave.name();
        if (context.store.isDelayed(file)) {
            standing = Optional.empty();
        } else if (standing.isEmpty() && isRanked()) {
            standing = Optional.of(context.store.standing(file));
        }
    }

    @Override
    protected void show() {
        advance();
    }

    @Override
    protected String title() {
        return outcome().headline().text();
    }

    @Override
    protected View view() {
        Optional<ScoreTable.Standing> known = standing.flatMap(asked -> asked.getNow(Optional.empty()));
        boolean counts = game.plan.mode().ranksByTime()
                ? session.round().winner().equals(Optional.of(Side.LEFT))
                : session.round().state().score() > 0;
        boolean isRecord = counts && known.filter(found -> found.place() == 1).isPresent();
        String place = isRecord ? text("result.record") : known.map(this::place).orElseGet(this::whyNoPlace);
        return new ResultsView(
                outcome().headline().tone(),
                GameTitle.of(context.texts(), game.plan),
                showsScore() ? (outcome().scoreLine() + "   " + place).strip() : place,
                isRecord,
                results().totals(),
                results().clears(),
                pace,
                menuView());
    }

    @Override
    protected Optional<Picture> poster() {
        return isNumbered() ? Optional.of(Tiles.poster(look().screens().ending(), look())) : Optional.empty();
    }

    @Override
    protected boolean isNumbered() {
        return !look().screens().ending().isEmpty();
    }

    @Override
    protected List<Item> items() {
        List<Item> items = new ArrayList<>();
        items.add(
                game.hasNextRound()
                        ? Item.action(text("result.next-round"), () -> game.playNextRound(1))
                        : Item.action(text("result.again"), () -> game.restart(1)));
        if (!isNumbered()) {
            items.add(Item.action(text("result.watch"), () -> context.open(new ReplayScreen(context, replay()))));
            items.add(Item.action(text("result.review"), this::review));
            items.add(Item.action(text("menu.title"), context::toTitle));
        }
        items.add(Item.action(text("menu.quit"), isNumbered() ? this::leaveGame : context::quit));
        return items;
    }

    @Override
    protected List<Hint> otherHints() {
        List<Hint> hints = new ArrayList<>(
                commands().hint(Action.RESTART, text(game.hasNextRound() ? "action.restart" : "hint.again")));
        if (hasReviewKey()) {
            hints.add(hint("review.open", MenuAction.REVIEW));
        }
        hints.addAll(commands().hint(Action.UNDO, text("action.undo")));
        hints.addAll(commands().hint(Action.QUIT, text("action.quit")));
        return hints;
    }

    @Override
    protected void tap(Key key, InputDevice device) {
        if (does(key, Action.UNDO) && session.canUndo()) {
            game.undo();
            context.back();
        } else {
            super.tap(key, device);
        }
    }

    @Override
    protected void act(MenuAction action) {
        if (action == MenuAction.REVIEW && hasReviewKey()) {
            review();
        } else {
            super.act(action);
        }
    }

    @Override
    protected void back() {
        context.toTitle();
    }

    /** The score of rounds takes the place of the table's standing, unless there is news. */
    private boolean showsScore() {
        return session.tags().score().hasRounds() || session.tags().humanSides().size() > 1;
    }

    private String place(ScoreTable.Standing found) {
        if (showsScore()) {
            return "";
        }
        return session.round().isMatch()
                ? text("result.tally", found.wins(), found.games())
                : text("result.place", found.place(), found.games());
    }

    private String whyNoPlace() {
        if (context.store.isDelayed(game.autosave.name())) {
            return text("result.unsaved");
        } else if (session.tags().wasBotSlowed(session.round().state().time())) {
            return text("result.bot-slowed");
        }
        return isRanked() || showsScore() ? "" : text("result.unranked");
    }

    /** A player who has bound the review's key to a move may still be striking it as the game ends. */
    private boolean hasReviewKey() {
        return !game.controls().isBound(MenuAction.REVIEW.key());
    }

    private void review() {
        context.open(new ReviewScreen(context, new Playback(replay(), GameObserver.NONE)));
    }

    private Replay replay() {
        return session.round().replay(session.tags().asMap());
    }

    private boolean isRanked() {
        GameState state = session.round().state();
        return session.tags().isRanked(state.setup(), state.time());
    }

    private Outcome outcome() {
        return new Outcome(session.round(), session.tags(), context.texts(look()));
    }

    private Results results() {
        return new Results(session.round(), session.tags(), context.texts());
    }
}
