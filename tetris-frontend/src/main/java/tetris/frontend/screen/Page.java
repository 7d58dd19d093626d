package tetris.frontend.screen;

import java.util.List;
import java.util.Optional;
import tetris.core.board.Board;
import tetris.core.format.Fumen;
import tetris.frontend.input.Key;
import tetris.frontend.look.Look;

/** Something to read. */
final class Page extends Menu {
    private final Look look;
    private final String title;
    private final List<String> paragraphs;
    private final List<Item> items;

    Page(Screen opener, String title, List<String> paragraphs, List<Item> items) {
        super(opener.context);
        look = opener.look();
        this.title = title;
        this.paragraphs = paragraphs;
        this.items = items;
    }

    /** Lists a game's keys, which some looks show nowhere else. */
    static void openKeys(Screen opener, Controller controller) {
        List<Item> keys = controller.hints().stream()
                .map(hint -> Item.text(hint.action(), hint.label()))
                .toList();
        opener.context.open(new Page(opener, opener.text("poster.keys"), List.of(), keys));
    }

    /** Shows a board as a fumen, and copies that. */
    static void openFumen(Screen opener, Board board) {
        String data = Fumen.of(board).encode();
        opener.context.clipboard = Optional.of(data);
        opener.context.open(
                new Page(opener, opener.text("fumen.title"), List.of(opener.text("fumen.help"), data), List.of()));
    }

    @Override
    Look look() {
        return look;
    }

    @Override
    String title() {
        return title;
    }

    @Override
    List<String> paragraphs() {
        return paragraphs;
    }

    @Override
    List<Item> items() {
        return items;
    }

    @Override
    void tap(Key key) {
        super.tap(key.equals(Key.ENTER) || key.equals(Key.SPACE) ? Key.ESCAPE : key);
    }
}
