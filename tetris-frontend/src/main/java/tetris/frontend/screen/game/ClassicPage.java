package tetris.frontend.screen.game;

import java.util.List;
import java.util.Optional;
import tetris.frontend.input.InputDevice;
import tetris.frontend.input.Key;
import tetris.frontend.look.GridLayout;
import tetris.frontend.look.Look;
import tetris.frontend.present.MenuGrid;
import tetris.frontend.screen.Context;
import tetris.frontend.screen.Item;
import tetris.frontend.screen.Menu;
import tetris.frontend.view.CharGrid;
import tetris.frontend.view.View;

/** A page behind a look's own title screen. Any key closes it. */
final class ClassicPage extends Menu {
    private final Look look;
    private final String title;
    private final List<String> lines;

    ClassicPage(Context context, Look look, String title, List<String> lines) {
        super(context);
        this.look = look;
        this.title = title;
        this.lines = lines;
    }

    @Override
    protected Look look() {
        return look;
    }

    @Override
    protected String title() {
        return title;
    }

    @Override
    protected List<String> paragraphs() {
        return lines;
    }

    @Override
    protected List<Item> items() {
        return List.of();
    }

    @Override
    protected Optional<CharGrid> grid(View view) {
        return look.screens()
                .grid(GridLayout.Kind.PAGE)
                .flatMap(layout -> MenuGrid.page(layout, context.texts(look), title, lines));
    }

    @Override
    protected void tap(Key key, InputDevice device) {
        if (!key.isModifier()) {
            back();
        }
    }
}
