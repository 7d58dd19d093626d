package tetris.frontend.screen.settings;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import tetris.frontend.Participant;
import tetris.frontend.screen.Context;
import tetris.frontend.screen.Item;
import tetris.frontend.screen.TextField;
import tetris.frontend.settings.Profile;
import tetris.frontend.settings.Setting;
import tetris.frontend.text.Texts;

/** The name, keys and handling of each of two people at one keyboard. */
public final class PlayersMenu extends SettingListMenu {
    public PlayersMenu(Context context) {
        super(context);
    }

    @Override
    protected String title() {
        return text("menu.players");
    }

    @Override
    protected List<Item> items() {
        List<Item> items = new ArrayList<>();
        for (Profile profile : Profile.sharing()) {
            items.add(Item.heading(context.texts().get("profile", profile)));
            items.add(nameItem(context, profile));
            items.add(Item.action(text("keys.title"), () -> context.open(new KeysMenu(context, profile)))
                    .withHelp(text("help.players.keys")));
            addHandling(items, profile);
        }
        return items;
    }

    /** Returns the row that shows a player's name, and lets it be changed. */
    public static Item nameItem(Context context, Profile profile) {
        Texts texts = context.texts();
        Setting<String> setting = profile.nameSetting();
        String name = context.settings().get(setting);
        Consumer<String> rename = typed -> context.set(
                setting,
                setting.type()
                        .read(typed)
                        .orElseThrow(() ->
                                new IllegalArgumentException(texts.get("field.long", Participant.Human.MAX_NAME))));
        return Item.action(
                        List.of(texts.get("players.name"), name.isEmpty() ? texts.get("profile", profile) : name),
                        () -> context.open(new TextField(context, "players.name", name, rename)))
                .withHelp(texts.get("help.players.name"));
    }
}
