package tetris.frontend.screen.editor;

import java.util.ArrayList;
import java.util.List;
import tetris.frontend.input.Key;
import tetris.frontend.look.Look;
import tetris.frontend.screen.Item;
import tetris.frontend.screen.Menu;
import tetris.frontend.screen.MenuAction;

/** Every tool of the editor as a list, with its key and a sentence about it. */
final class EditorMenu extends Menu {
    private final EditorScreen screen;

    EditorMenu(EditorScreen screen) {
        super(screen.context);
        this.screen = screen;
    }

    @Override
    protected Look look() {
        return screen.look();
    }

    @Override
    protected String title() {
        return text("editor.title");
    }

    @Override
    protected List<Item> items() {
        List<Item> items = new ArrayList<>();
        items.add(item(text("editor.play"), shortcut(screen.playKey), screen::play)
                .withHelp(text("help.editor.play")));
        items.add(item(text("menu.quit"), shortcut(MenuAction.QUIT.key()), screen::quit));
        for (Tool tool : Tool.values()) {
            Key key = tool.key();
            if (screen.has(tool)) {
                items.add(item(
                                context.texts().get("editor.tool", tool),
                                key.equals(screen.playKey) ? "" : shortcut(key),
                                () -> screen.use(tool))
                        .withHelp(context.texts().get("help.editor", tool)));
            }
        }
        return items;
    }

    @Override
    protected void act(MenuAction action) {
        super.act(action);
        if (action == MenuAction.QUIT) {
            screen.quit();
        }
    }

    private Item item(String label, String key, Runnable action) {
        return Item.action(List.of(label, key), () -> {
            back();
            action.run();
        });
    }
}
