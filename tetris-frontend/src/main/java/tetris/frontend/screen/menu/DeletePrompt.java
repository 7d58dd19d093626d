package tetris.frontend.screen.menu;

import java.util.List;
import tetris.frontend.screen.Context;
import tetris.frontend.screen.Item;
import tetris.frontend.screen.Menu;
import tetris.frontend.screen.MenuAction;
import tetris.frontend.view.Hint;
import tetris.frontend.view.Row;

/** Asks before a stored game is deleted. The cursor starts on the answer that keeps it. */
final class DeletePrompt extends Menu {
    private final List<String> description;
    private final Runnable delete;

    DeletePrompt(Context context, List<String> description, Runnable delete) {
        super(context);
        this.description = description;
        this.delete = delete;
    }

    @Override
    protected String title() {
        return text("delete.title");
    }

    @Override
    protected List<String> paragraphs() {
        return description;
    }

    @Override
    protected List<Item> items() {
        return List.of(
                Item.action(text("delete.keep"), this::back),
                Item.action(text("delete.confirm"), this::confirm).as(Row.Kind.WARNING));
    }

    @Override
    protected List<Hint> otherHints() {
        return List.of(hint("hint.delete", MenuAction.DELETE), hint("hint.back", MenuAction.BACK));
    }

    @Override
    protected void act(MenuAction action) {
        if (action == MenuAction.DELETE) {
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
