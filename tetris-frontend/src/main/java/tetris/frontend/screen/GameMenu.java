package tetris.frontend.screen;

import java.util.List;
import tetris.frontend.input.Key;
import tetris.frontend.look.Look;
import tetris.frontend.settings.Action;

/** A menu that lies over a game, and answers to its keys for restarting and leaving. */
abstract class GameMenu extends Menu {
    /** The menu's own, whatever the game binds them to. */
    private static final List<Key> MENU_KEYS = List.of(Key.UP, Key.DOWN, Key.ENTER);

    final GameScreen game;

    GameMenu(GameScreen game) {
        super(game.context);
        this.game = game;
    }

    @Override
    final Look look() {
        return game.look();
    }

    @Override
    final boolean knows(Key key) {
        return game.knows(key);
    }

    @Override
    void tap(Key key) {
        if (does(key, Action.RESTART)) {
            game.restart(1);
        } else if (does(key, Action.QUIT)) {
            leaveGame();
        } else if (!key.equals(QUIT)) {
            super.tap(key);
        }
    }

    final boolean does(Key key, Action action) {
        return game.controller().does(key, action) && !MENU_KEYS.contains(key);
    }

    /** Goes back to whatever the game was started from. */
    final void leaveGame() {
        context.drop(1);
        context.back();
    }
}
