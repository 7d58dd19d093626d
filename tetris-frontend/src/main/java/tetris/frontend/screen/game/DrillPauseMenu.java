package tetris.frontend.screen.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tetris.frontend.input.InputDevice;
import tetris.frontend.input.Key;
import tetris.frontend.look.Look;
import tetris.frontend.screen.Item;
import tetris.frontend.screen.Menu;
import tetris.frontend.screen.settings.SettingsMenu;
import tetris.frontend.settings.Action;
import tetris.frontend.view.View;

/** The menu over a paused drill. */
final class DrillPauseMenu extends Menu {
    private final DrillScreen drill;

    DrillPauseMenu(DrillScreen drill) {
        super(drill.context);
        this.drill = drill;
    }

    @Override
    protected Look look() {
        return drill.look();
    }

    @Override
    protected String title() {
        return text("pause.title");
    }

    @Override
    protected View view() {
        return drill.display.view(Optional.of(menuView()));
    }

    @Override
    protected List<Item> items() {
        List<Item> items = new ArrayList<>();
        items.add(Item.action(text("pause.resume"), this::back));
        items.add(resuming(text("action.restart"), drill::restart));
        items.add(resuming(text("drill.skip"), drill::skip));
        drill.display.outlineLabel().ifPresent(label -> items.add(resuming(label, drill.display::toggleOutline)));
        items.add(Item.action(
                text("keys.title"), () -> context.open(drill.keys().page(this, drill.allHints()))));
        items.add(Item.action(text("menu.settings"), () -> context.open(new SettingsMenu(context))));
        items.add(Item.action(text("menu.title"), context::toTitle));
        items.add(Item.action(text("menu.quit"), this::quit));
        return items;
    }

    @Override
    protected void tap(Key key, InputDevice device) {
        if (drill.keys().doesInMenu(key, Action.PAUSE)) {
            back();
        } else if (drill.keys().doesInMenu(key, Action.QUIT)) {
            quit();
        } else {
            super.tap(key, device);
        }
    }

    private void quit() {
        context.drop(1);
        context.back();
    }

    /** Returns a row that closes this menu and then acts on the drill. */
    private Item resuming(String label, Runnable action) {
        return Item.action(label, () -> {
            back();
            action.run();
        });
    }
}
