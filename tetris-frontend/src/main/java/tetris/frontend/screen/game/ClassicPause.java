package tetris.frontend.screen.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tetris.frontend.input.InputDevice;
import tetris.frontend.input.Key;
import tetris.frontend.input.PadButton;
import tetris.frontend.screen.Item;
import tetris.frontend.settings.Action;
import tetris.frontend.view.CharGrid;
import tetris.frontend.view.Hint;
import tetris.frontend.view.View;

/** A pause as the classic games have it: the game stands still in full view, and goes on without a countdown. */
final class ClassicPause extends GameMenu {
    ClassicPause(GameScreen game) {
        super(game);
    }

    @Override
    protected String title() {
        return text("pause.title");
    }

    @Override
    protected List<Item> items() {
        return List.of();
    }

    @Override
    protected View view() {
        return game.display.stillView(title());
    }

    @Override
    protected Optional<CharGrid> grid(View view) {
        return game.display.grid(view).map(grid -> grid.build(true));
    }

    @Override
    protected List<Hint> otherHints() {
        List<Hint> hints = new ArrayList<>(commands().hint(Action.PAUSE, text("pause.resume")));
        hints.add(new Hint(menuKey(), text("grid.menu")));
        hints.addAll(commands().hint(Action.RESTART, text("action.restart")));
        hints.addAll(commands().hint(Action.QUIT, text("action.quit")));
        return hints;
    }

    @Override
    protected void tap(Key key, InputDevice device) {
        if (commands().does(key, Action.PAUSE)) {
            back();
        } else if (key.equals(menuKey()) || key.equals(PadButton.A.key())) {
            context.replace(1, new PauseMenu(game));
        } else {
            super.tap(key, device);
        }
    }

    /** Returns Enter, unless the player pauses with it. */
    private Key menuKey() {
        return commands().does(Key.ENTER, Action.PAUSE) && context.pads.inHand().isEmpty() ? Key.TAB : Key.ENTER;
    }
}
