package tetris.frontend.screen.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tetris.frontend.input.InputDevice;
import tetris.frontend.input.Key;
import tetris.frontend.screen.Item;
import tetris.frontend.settings.Action;
import tetris.frontend.view.Hint;

/** The results of a round over a network. Nobody can rejoin a match, so no single key leaves it. */
final class NetworkResultsMenu extends ResultsMenu {
    private final NetworkMatch match;

    NetworkResultsMenu(NetworkGameScreen game, NetworkMatch match) {
        super(game);
        this.match = match;
    }

    @Override
    protected List<Item> items() {
        List<Item> items = new ArrayList<>(page.replayItems());
        if (match.isConnected()) {
            items.add(0, Item.action(text(match.isDecided() ? "network.rematch" : "result.next-round"), this::goOn));
            items.add(Item.action(text("network.leave"), this::leaveGame));
        } else {
            items.addAll(waysOut());
        }
        return items;
    }

    @Override
    protected List<Hint> otherHints() {
        return reviewHint();
    }

    @Override
    protected void tap(Key key, InputDevice device) {
        if (does(key, Action.QUIT) && match.isConnected()) {
            back();
        } else if (!does(key, Action.RESTART)) {
            super.tap(key, device);
        }
    }

    @Override
    protected void back() {
        if (match.isConnected()) {
            select(items().size() - 1);
        } else {
            super.back();
        }
    }

    @Override
    Optional<String> remark() {
        return match.status();
    }

    /** The match's own screen asks for the next round when it comes to the top. */
    private void goOn() {
        context.drop(1);
        context.back();
    }
}
