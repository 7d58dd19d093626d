package tetris.frontend.screen.settings;

import java.util.ArrayList;
import java.util.List;
import tetris.frontend.pad.Gamepad;
import tetris.frontend.screen.Context;
import tetris.frontend.screen.Item;
import tetris.frontend.settings.Profile;
import tetris.frontend.settings.Setting;

/** The settings of gamepads, and whose pad each is. */
final class GamepadMenu extends SettingListMenu {
    GamepadMenu(Context context) {
        super(context);
    }

    @Override
    protected String title() {
        return text("pad.title");
    }

    @Override
    protected List<String> paragraphs() {
        return List.of(
                context.pads.all().isEmpty()
                        ? text("pad.none")
                        : text(
                                "pad.plugged",
                                String.join(
                                        ", ",
                                        context.pads.all().stream()
                                                .map(Gamepad::name)
                                                .toList())));
    }

    @Override
    protected List<Item> items() {
        List<Item> items = new ArrayList<>();
        items.add(buttons(Profile.SOLO, "pad.buttons"));
        add(items, Setting.DEAD_ZONE);
        add(items, Setting.DIAGONAL_GUARD);
        items.add(Item.heading(text("menu.players")));
        for (Profile player : Profile.sharing()) {
            String pad = context.pads
                    .of(player, context.settings())
                    .flatMap(context.pads::find)
                    .map(Gamepad::name)
                    .orElse(text("pad.keyboard"));
            items.add(Item.text(context.texts().get("profile", player), pad));
        }
        add(items, Setting.SWAP_PADS);
        items.add(buttons(Profile.PLAYER_2, "pad.second-buttons"));
        return items;
    }

    private Item buttons(Profile profile, String textKey) {
        return Item.action(text(textKey), () -> context.open(new ButtonsMenu(context, profile, text(textKey))))
                .withHelp(text("help." + textKey));
    }
}
