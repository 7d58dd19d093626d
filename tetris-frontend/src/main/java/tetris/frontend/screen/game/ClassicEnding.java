package tetris.frontend.screen.game;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import tetris.frontend.input.InputDevice;
import tetris.frontend.input.Key;
import tetris.frontend.look.GridLayout;
import tetris.frontend.present.MenuGrid;
import tetris.frontend.present.Outcome;
import tetris.frontend.screen.Item;
import tetris.frontend.screen.MenuAction;
import tetris.frontend.settings.Action;
import tetris.frontend.view.CharGrid;
import tetris.frontend.view.Hint;
import tetris.frontend.view.View;

/** A classic game's own ending: its last board, or a numbered menu. Any key that has no other use opens the results. */
final class ClassicEnding extends GameMenu {
    /** For this long the player may not have noticed that the game is over. */
    private static final long MIN_SHOWN = TimeUnit.MILLISECONDS.toNanos(1000);

    /** A move's key that comes this soon after another is still being mashed, or held down. */
    private static final long MASHING_GAP = TimeUnit.MILLISECONDS.toNanos(700);

    private final long opened;
    private long lastMove;

    ClassicEnding(GameScreen game) {
        super(game);
        opened = context.now;
        lastMove = opened;
    }

    @Override
    protected String title() {
        return new Outcome(game.session.round(), game.session.tags(), context.texts(look()))
                .headline()
                .text();
    }

    @Override
    protected boolean isNumbered() {
        return menuLayout().isPresent();
    }

    @Override
    protected List<Item> items() {
        return isNumbered()
                ? List.of(
                        Item.action(text("result.again"), () -> game.restart(1)),
                        Item.action(text("menu.quit"), this::leaveGame))
                : List.of();
    }

    @Override
    protected View view() {
        return isNumbered() ? menuView() : game.display.stillView(title());
    }

    @Override
    protected Optional<CharGrid> grid(View view) {
        return menuLayout()
                .map(layout -> MenuGrid.choices(layout, context.texts(look()), -1, true))
                .or(() -> game.display.grid(view).map(grid -> grid.withEnding().build(true)));
    }

    @Override
    protected List<Hint> hints() {
        return List.of(hint("grid.results", MenuAction.CHOOSE));
    }

    @Override
    protected void tap(Key key, InputDevice device) {
        if (game.controls().isMove(key)) {
            boolean mashed = context.now - lastMove < MASHING_GAP;
            lastMove = context.now;
            if (mashed) {
                return;
            }
        }
        if (undoesEnding(key)) {
            return;
        }
        if (does(key, Action.RESTART) || does(key, Action.QUIT) || isChoice(key)) {
            super.tap(key, device);
        } else if (context.now - opened >= MIN_SHOWN && !key.isModifier()) {
            context.replace(1, new ResultsMenu(game));
        }
    }

    @Override
    protected void repeat(Key key) {}

    private boolean isChoice(Key key) {
        return isNumbered() && key.text().matches("[12]");
    }

    private Optional<GridLayout> menuLayout() {
        return look().screens().grid(GridLayout.Kind.END);
    }
}
