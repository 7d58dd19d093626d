package tetris.frontend.screen;

import java.util.ArrayList;
import java.util.List;
import tetris.core.board.Board;
import tetris.core.format.Fumen;
import tetris.frontend.input.Key;
import tetris.frontend.settings.Action;
import tetris.frontend.view.Hint;
import tetris.frontend.view.View;

/** The menu over a paused game. */
final class PauseMenu extends GameMenu {
    PauseMenu(GameScreen game) {
        super(game);
    }

    @Override
    String title() {
        return text("pause.title");
    }

    @Override
    View view() {
        return game.viewUnder(menuView());
    }

    @Override
    List<Item> items() {
        Board board = game.session.state().board();
        List<Item> items = new ArrayList<>();
        items.add(Item.action(text("pause.resume"), this::back));
        items.add(Item.action(text("action.restart"), () -> game.restart(1)));
        items.add(Item.action(text("poster.keys"), () -> Page.openKeys(this, game.controller())));
        items.add(Item.action(text("menu.settings"), () -> context.open(new SettingsMenu(context))));
        if (!game.hidesBoardInPause() && Fumen.canHold(board)) {
            items.add(Item.action(text("fumen.title"), () -> Page.openFumen(this, board)));
        }
        items.add(Item.action(text("menu.title"), context::toTitle));
        items.add(Item.action(text("menu.quit"), context::quit));
        return items;
    }

    @Override
    List<Hint> otherHints() {
        Controller controller = game.controller();
        List<Hint> hints = new ArrayList<>(controller.hint(Action.PAUSE, text("pause.resume")));
        hints.addAll(controller.hint(Action.RESTART, text("action.restart")));
        hints.addAll(controller.hint(Action.QUIT, text("action.quit")));
        return hints;
    }

    @Override
    void tap(Key key) {
        if (does(key, Action.PAUSE)) {
            back();
        } else {
            super.tap(key);
        }
    }
}
