package tetris.frontend.screen.settings;

import java.util.ArrayList;
import java.util.List;
import tetris.frontend.input.Device;
import tetris.frontend.screen.Context;
import tetris.frontend.screen.Item;
import tetris.frontend.settings.Profile;
import tetris.frontend.settings.Setting;

/** The settings of a person who plays alone, with rows that open the key bindings and the two-player settings. */
public final class SettingsMenu extends SettingListMenu {
    public SettingsMenu(Context context) {
        super(context);
    }

    @Override
    protected String title() {
        return text("menu.settings");
    }

    @Override
    protected List<Item> items() {
        List<Item> items = new ArrayList<>();
        items.add(Item.heading(text("settings.handling")));
        addHandling(items, Profile.SOLO);
        addGroup(items, "settings.play", Setting.PLAY);
        addGroup(items, "settings.display", Setting.DISPLAY);
        if (context.world.device() == Device.WINDOW || !context.pads.all().isEmpty()) {
            items.add(Item.action(text("pad.title"), () -> context.open(new GamepadMenu(context))));
        }
        items.add(Item.action(text("menu.players"), () -> context.open(new PlayersMenu(context))));
        items.add(Item.action(text("menu.keys"), () -> context.open(new KeysMenu(context, Profile.SOLO))));
        return items;
    }

    private void addGroup(List<Item> items, String heading, List<Setting<?>> settings) {
        items.add(Item.heading(text(heading)));
        for (Setting<?> setting : settings) {
            if (context.world.device() == Device.WINDOW || !setting.equals(Setting.VOLUME)) {
                add(items, setting);
            }
        }
    }
}
