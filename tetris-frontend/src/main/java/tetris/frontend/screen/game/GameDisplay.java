package tetris.frontend.screen.game;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import tetris.frontend.Mode;
import tetris.frontend.look.GridLayout;
import tetris.frontend.present.Effects;
import tetris.frontend.present.GameGrid;
import tetris.frontend.present.GameViewBuilder;
import tetris.frontend.replay.PersonalBest;
import tetris.frontend.screen.Context;
import tetris.frontend.settings.Setting;
import tetris.frontend.view.GameView;
import tetris.frontend.view.Hint;
import tetris.frontend.view.MenuView;
import tetris.frontend.view.View;
import tetris.frontend.view.Well;

/** How a {@link GameScreen}'s round appears: in play, standing still, or under a menu. */
final class GameDisplay {
    private final GameScreen game;
    private final Context context;
    private final Lineup lineup;
    private final Effects effects;
    private final CompletableFuture<Optional<PersonalBest>> best;

    GameDisplay(GameScreen game, Lineup lineup, Effects effects) {
        this.game = game;
        this.lineup = lineup;
        this.effects = effects;
        context = game.context;
        best = Bests.find(context, game.look(), game.plan.mode(), game.plan.setup());
    }

    /** Returns the game with its effects, and perhaps with some words across it or with its board hidden. */
    View view(Optional<String> banner, boolean hidden) {
        GameViewBuilder builder = builder().withEffects(effects, context.now).hidden(hidden);
        banner.ifPresent(builder::withBanner);
        return new GameView(title(), builder.wells(), Optional.empty(), legend(), Optional.empty(), Optional.empty());
    }

    /** Returns the game standing still, with its board in view and some words across it. */
    View stillView(String banner) {
        return new GameView(title(), builder().withBanner(banner).wells(), Optional.empty(), Optional.empty());
    }

    /** Returns the paused game under a menu. */
    View viewUnder(MenuView dialog) {
        List<Well> wells = builder().hidden(hidesBoardInPause()).wells();
        return new GameView(title(), wells, Optional.of(dialog), legend(), Optional.empty(), Optional.empty());
    }

    /** Returns a view of this game on its look's own grid, if the look has one that can hold it. */
    Optional<GameGrid> grid(View view) {
        return view instanceof GameView shown
                ? GameGrid.of(
                        context.viewOptions(game.look()),
                        shown,
                        game.session.round().state(),
                        game.plan.mode(),
                        game.controls().commands()::shownKeys)
                : Optional.empty();
    }

    /**
     * Returns whether the game is drawn on its look's own grid. Such a game also pauses and ends as the look's original
     * does.
     */
    boolean hasGrid() {
        return grid(game.view()).isPresent();
    }

    /**
     * The board is hidden so that a pause gives no time to plan, except in practice, a watched game or a classic look.
     */
    boolean hidesBoardInPause() {
        return game.plan.mode() != Mode.PRACTICE && !game.plan.watched() && !game.session.isRunning() && !hasGrid();
    }

    /** Returns the keys to show. Once play has begun they stay only for somebody who watches, and in a classic look. */
    List<Hint> hints(boolean begun) {
        boolean stays = game.plan.watched()
                || game.look().screens().grid(GridLayout.Kind.PLAY).isPresent();
        return begun && !stays ? List.of() : legend();
    }

    private List<Hint> legend() {
        boolean listed = game.look().layout().showsKeys() || game.plan.watched();
        return listed && context.settings().get(Setting.LEGEND)
                ? game.controls().hints()
                : List.of();
    }

    private GameViewBuilder builder() {
        return new GameViewBuilder(context.viewOptions(game.look()), game.session.round(), game.session.tags())
                .withPace(lineup.pace())
                .withRoundTrip(game.roundTrip())
                .withLegend(game.controls().legend())
                .against(best.getNow(Optional.empty()))
                .withAdvice(game.coach.advice(context.texts()));
    }

    private String title() {
        return game.text("title");
    }
}
