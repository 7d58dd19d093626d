package tetris.frontend.screen;

import java.util.List;
import java.util.Optional;
import tetris.core.board.Board;
import tetris.core.format.Fumen;
import tetris.frontend.look.Look;

/** A read-only page of text, such as the list of keys. */
public class Page extends Menu {
    private final Look look;
    private final String title;
    private final List<String> paragraphs;
    private final List<Item> items;

    public Page(Screen opener, String title, List<String> paragraphs, List<Item> items) {
        super(opener.context);
        look = opener.look();
        this.title = title;
        this.paragraphs = paragraphs;
        this.items = items;
    }

    /** Shows a board as a fumen, and copies that. */
    public static void openFumen(Screen opener, Board board) {
        String data = Fumen.of(board).encode();
        opener.context.clipboard = Optional.of(data);
        opener.context.open(
                new Page(opener, opener.text("fumen.title"), List.of(opener.text("fumen.help"), data), List.of()));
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
        return paragraphs;
    }

    @Override
    protected List<Item> items() {
        return items;
    }

    @Override
    protected void act(MenuAction action) {
        super.act(action == MenuAction.CHOOSE || action == MenuAction.PLAY_OR_PAUSE ? MenuAction.BACK : action);
    }
}
