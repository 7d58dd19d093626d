package tetris.frontend.screen.menu;

import java.util.List;
import tetris.frontend.screen.Context;
import tetris.frontend.screen.Item;
import tetris.frontend.screen.Menu;
import tetris.frontend.screen.MenuAction;
import tetris.frontend.view.Row;

/**
 * Asks before something stored is deleted, with the cursor on the answer that keeps it. Two guards against accidents:
 * the key that confirms is not the Delete key, which may still be repeating; and that key has no hint to click, since
 * a double click on the hint for Delete would hit it.
 */
final class DeletePrompt extends Menu {
    private final String titleKey;
    private final List<String> description;
    private final Runnable delete;

    DeletePrompt(Context context, List<String> description, Runnable delete) {
        this(context, "delete.title", description, delete);
    }

    DeletePrompt(Context context, String titleKey, List<String> description, Runnable delete) {
        super(context);
        this.titleKey = titleKey;
        this.description = description;
        this.delete = delete;
    }

    @Override
    protected String title() {
        return text(titleKey);
    }

    @Override
    protected List<String> paragraphs() {
        return description;
    }

    @Override
    protected List<Item> items() {
        return List.of(
                Item.action(text("delete.keep"), this::back),
                Item.action(List.of(text("delete.confirm"), shortcut(MenuAction.CONFIRM.key())), this::confirm)
                        .as(Row.Kind.WARNING));
    }

    @Override
    protected void act(MenuAction action) {
        if (action == MenuAction.CONFIRM) {
            confirm();
        } else {
            super.act(action);
        }
    }

    private void confirm() {
        delete.run();
        back();
    }
}
