package tetris.frontend.screen.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tetris.frontend.drill.DrillFile;
import tetris.frontend.editor.Draft;
import tetris.frontend.editor.Editor;
import tetris.frontend.look.Look;
import tetris.frontend.scores.GameTitle;
import tetris.frontend.screen.Item;
import tetris.frontend.screen.Menu;

/** The saved setups, of which the player takes one into the editor. */
final class LoadMenu extends Menu {
    private final EditorScreen screen;
    private final Editor editor;
    private final Optional<Draft> lastEdited;
    private final List<DrillFile> files;

    LoadMenu(EditorScreen screen) {
        super(screen.context);
        this.screen = screen;
        editor = screen.editor;
        lastEdited = LastEdited.find(context, editor);
        files = context.store.drills().files();
    }

    @Override
    protected Look look() {
        return screen.look();
    }

    @Override
    protected String title() {
        return text("editor.load.title");
    }

    @Override
    protected List<String> paragraphs() {
        return files.isEmpty() ? List.of(text("editor.load.none")) : List.of();
    }

    @Override
    protected List<Item> items() {
        List<Item> items = new ArrayList<>();
        for (DrillFile file : files) {
            String game =
                    GameTitle.ofRules(context.texts(), file.start().rules().name());
            items.add(Item.action(List.of(file.name(), game), () -> load(file, game))
                    .withHelp(file.about()));
        }
        lastEdited.ifPresent(draft -> items.add(Item.action(text("editor.load.last"), () -> {
            editor.pages().replaceAll(List.of(draft));
            back();
        })));
        return items;
    }

    private void load(DrillFile file, String game) {
        try {
            editor.load(file);
            back();
        } catch (IllegalArgumentException unsuited) {
            context.notices.addNews(text("editor.load.unsuited", game));
        }
    }
}
