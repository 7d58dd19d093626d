package tetris.frontend.screen.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tetris.core.board.Board;
import tetris.core.format.Fumen;
import tetris.frontend.Mode;
import tetris.frontend.input.InputDevice;
import tetris.frontend.input.Key;
import tetris.frontend.present.Outcome;
import tetris.frontend.screen.Item;
import tetris.frontend.screen.Page;
import tetris.frontend.screen.settings.SettingsMenu;
import tetris.frontend.session.Round;
import tetris.frontend.settings.Action;
import tetris.frontend.view.CharGrid;
import tetris.frontend.view.Hint;
import tetris.frontend.view.View;

/** The menu over a paused game. */
final class PauseMenu extends GameMenu {
    PauseMenu(GameScreen game) {
        super(game);
    }

    @Override
    protected String title() {
        return text("pause.title");
    }

    @Override
    protected View view() {
        return game.display.viewUnder(menuView());
    }

    @Override
    protected Optional<CharGrid> grid(View view) {
        return game.display.grid(view).map(grid -> grid.build(false));
    }

    @Override
    protected List<Item> items() {
        Board board = game.session.round().state().board();
        List<Item> items = new ArrayList<>();
        items.add(Item.action(text("pause.resume"), this::back));
        items.add(Item.action(text("action.restart"), () -> game.restart(1)));
        if (game.plan.mode() == Mode.PRACTICE) {
            items.add(Item.action(text("play.editor"), () -> game.edit(1)));
        }
        items.add(Item.action(text("keys.title"), this::showKeys));
        items.add(Item.action(text("menu.settings"), () -> context.open(new SettingsMenu(context))));
        if (!game.display.hidesBoardInPause() && Fumen.canHold(board)) {
            items.add(Item.action(text("fumen.title"), () -> Page.openFumen(this, board)));
        }
        items.addAll(waysOut());
        return items;
    }

    @Override
    protected List<Hint> otherHints() {
        KeyBindings bindings = commands();
        List<Hint> hints = new ArrayList<>(bindings.hint(Action.PAUSE, text("pause.resume")));
        hints.addAll(bindings.hint(Action.RESTART, text("action.restart")));
        hints.addAll(bindings.hint(Action.QUIT, text("action.quit")));
        return hints;
    }

    @Override
    protected void tap(Key key, InputDevice device) {
        if (does(key, Action.PAUSE)) {
            back();
        } else {
            super.tap(key, device);
        }
    }

    private void showKeys() {
        Round round = game.session.round();
        Outcome outcome = new Outcome(round, game.session.tags(), context.texts());
        context.open(game.controls()
                .page(this, round.sides().stream().map(outcome::name).toList()));
    }
}
