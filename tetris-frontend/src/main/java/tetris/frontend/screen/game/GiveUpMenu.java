package tetris.frontend.screen.game;

import java.util.List;
import tetris.frontend.look.Look;
import tetris.frontend.screen.Item;
import tetris.frontend.screen.Menu;
import tetris.frontend.view.View;

/** Takes the place of the pause menu in a round over a network, which goes on beneath it. */
final class GiveUpMenu extends Menu {
    private final NetworkGameScreen game;

    GiveUpMenu(NetworkGameScreen game) {
        super(game.context);
        this.game = game;
    }

    @Override
    protected Look look() {
        return game.look();
    }

    @Override
    protected void advance() {
        if (game.session.round().isOver()) {
            back();
        }
    }

    @Override
    protected String title() {
        return text("network.no-pause");
    }

    @Override
    protected View view() {
        return game.display.viewUnder(menuView());
    }

    @Override
    protected List<Item> items() {
        return List.of(
                Item.action(text("network.play-on"), this::back),
                Item.action(text("network.give-up"), () -> {
                    game.giveUp();
                    back();
                }),
                Item.action(text("network.leave"), () -> {
                    context.drop(1);
                    game.quit();
                }));
    }
}
