package tetris.frontend.screen.game;

import java.util.List;
import tetris.frontend.input.InputDevice;
import tetris.frontend.input.Key;
import tetris.frontend.look.Look;
import tetris.frontend.screen.Item;
import tetris.frontend.screen.Menu;
import tetris.frontend.screen.MenuAction;
import tetris.frontend.settings.Action;

/** A menu that lies over a game, and answers to that game's keys for restarting, editing and leaving. */
abstract class GameMenu extends Menu {
    final GameScreen game;

    GameMenu(GameScreen game) {
        super(game.context);
        this.game = game;
    }

    @Override
    protected final Look look() {
        return game.look();
    }

    @Override
    protected final boolean knows(Key key) {
        return game.isBound(key) || super.knows(key);
    }

    @Override
    protected void tap(Key key, InputDevice device) {
        if (does(key, Action.RESTART)) {
            game.restart(1);
        } else if (does(key, Action.EDIT)) {
            game.edit(1);
        } else if (does(key, Action.QUIT)) {
            leaveGame();
        } else {
            super.tap(key, device);
        }
    }

    /** Only the player's own key for quitting leaves the game. */
    @Override
    protected void act(MenuAction action) {
        if (action != MenuAction.QUIT) {
            super.act(action);
        }
    }

    final KeyBindings commands() {
        return game.controls().commands();
    }

    final boolean does(Key key, Action action) {
        return commands().doesInMenu(key, action);
    }

    /** Takes back the piece that ended the game and returns true, if the key is the one for that. */
    final boolean undoesEnding(Key key) {
        boolean undoes = does(key, Action.UNDO) && game.session.canUndo();
        if (undoes) {
            game.undo();
            context.back();
        }
        return undoes;
    }

    /** Returns the rows that leave the game: Quit, and Title too unless quitting leads there. */
    final List<Item> waysOut() {
        Item quit = Item.action(text("menu.quit"), this::leaveGame);
        return context.isTitleUnder(2)
                ? List.of(quit)
                : List.of(Item.action(text("menu.title"), context::toTitle), quit);
    }

    /** Goes back to whatever the game was started from. */
    final void leaveGame() {
        context.drop(1);
        game.quit();
    }
}
