package tetris.frontend.screen.game;

import java.util.List;
import java.util.Optional;
import tetris.frontend.input.InputDevice;
import tetris.frontend.input.Key;
import tetris.frontend.look.GridLayout;
import tetris.frontend.present.MenuGrid;
import tetris.frontend.screen.Page;
import tetris.frontend.screen.Screen;
import tetris.frontend.view.CharGrid;
import tetris.frontend.view.View;

/** A page behind a look's own title screen. Any key closes it. */
final class ClassicPage extends Page {
    ClassicPage(Screen opener, String title, List<String> lines) {
        super(opener, title, lines, List.of());
    }

    @Override
    protected Optional<CharGrid> grid(View view) {
        return look().screens()
                .grid(GridLayout.Kind.PAGE)
                .flatMap(layout -> MenuGrid.page(layout, context.texts(look()), title(), paragraphs()));
    }

    @Override
    protected void tap(Key key, InputDevice device) {
        if (!key.isModifier()) {
            back();
        }
    }
}
