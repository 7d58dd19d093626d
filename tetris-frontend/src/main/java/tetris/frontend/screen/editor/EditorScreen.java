package tetris.frontend.screen.editor;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import tetris.core.Tetris;
import tetris.core.board.Cell;
import tetris.core.rules.Button;
import tetris.core.text.Messages;
import tetris.core.text.SafeText;
import tetris.frontend.editor.Draft;
import tetris.frontend.editor.Editor;
import tetris.frontend.files.TextFiles;
import tetris.frontend.input.Gesture;
import tetris.frontend.input.InputDevice;
import tetris.frontend.input.Key;
import tetris.frontend.input.PadButton;
import tetris.frontend.look.Look;
import tetris.frontend.screen.Context;
import tetris.frontend.screen.MenuAction;
import tetris.frontend.screen.Screen;
import tetris.frontend.screen.TextField;
import tetris.frontend.text.Texts;
import tetris.frontend.view.Hint;
import tetris.frontend.view.View;

/** The board editor: it turns keys and the mouse into changes of an {@link Editor}. */
public final class EditorScreen extends Screen {
    /** Where the player goes from the editor. Each way takes the editor's screen off the stack. */
    public interface Exits {
        /** Plays from the page that is shown. */
        void play();

        void quit();
    }

    private static final int MAX_COMMENT = 300;
    private static final int PAGE_LEAP = 10;
    private static final PadButton PLAY_BUTTON = PadButton.START;

    final Editor editor;
    final Key playKey;
    private final Exits exits;
    private final CopyPaste copyPaste;
    private final Draft opened;

    /** Whether the cursor paints as it moves: the pen is down, or the key that paints is held. */
    private boolean penDown;

    /** Takes the key that goes back to playing. It wins over a tool's key. */
    public EditorScreen(Context context, Editor editor, Key playKey, Exits exits) {
        super(context);
        this.editor = editor;
        this.playKey = playKey;
        this.exits = exits;
        copyPaste = new CopyPaste(this);
        opened = editor.draft();
    }

    @Override
    protected Look look() {
        return context.look(editor.rules());
    }

    @Override
    protected View view() {
        return new EditorView(editor, context.viewOptions(look()), context.pads.inHand())
                .view(tool -> has(tool) && !tool.key().equals(playKey), penDown);
    }

    @Override
    protected List<Hint> hints() {
        return List.of(
                new Hint(context.pads.inHand().map(PLAY_BUTTON::key).orElse(playKey), text("editor.play")),
                hint("editor.menu", MenuAction.BACK),
                hint("hint.move", MenuAction.LEFT, MenuAction.RIGHT, MenuAction.UP, MenuAction.DOWN),
                hint("menu.quit", MenuAction.QUIT));
    }

    @Override
    protected void leave() {
        liftPen();
        if (!editor.draft().equals(opened)) {
            LastEdited.remember(context, editor);
        }
    }

    @Override
    protected boolean knows(Key key) {
        return key.equals(playKey) || super.knows(key);
    }

    @Override
    protected void tap(Key key, InputDevice device) {
        Optional<Tool> tool = Tool.of(key).filter(this::has);
        if (!penDown) {
            editor.endStroke();
        }
        if (key.equals(playKey) || key.equals(PLAY_BUTTON.key())) {
            play();
        } else if (tool.isPresent()) {
            use(tool.get());
        } else {
            IntStream.range(0, editor.brushes().size())
                    .filter(index -> EditorView.brushKey(editor, index).equals(Optional.of(key)))
                    .forEach(this::chooseBrush);
            super.tap(key, device);
        }
    }

    @Override
    protected void press(Key key, InputDevice device) {
        if (Tool.PAINT.has(key) && !key.equals(playKey)) {
            lowerPen();
        } else {
            tap(key, device);
        }
    }

    @Override
    protected void release(Key key, InputDevice device) {
        if (Tool.PAINT.has(key)) {
            liftPen();
        }
    }

    @Override
    protected void repeat(Key key) {
        Tool.of(key).filter(Tool::repeats).ifPresentOrElse(this::use, () -> super.repeat(key));
    }

    @Override
    protected void act(MenuAction action) {
        int width = editor.rules().field().width();
        switch (action) {
            case LEFT -> editor.moveCursor(-1, 0);
            case RIGHT -> editor.moveCursor(1, 0);
            case UP -> editor.moveCursor(0, 1);
            case DOWN -> editor.moveCursor(0, -1);
            case FIRST -> editor.moveCursor(-width, 0);
            case LAST -> editor.moveCursor(width, 0);
            case PAGE_UP, PAGE_DOWN -> {
                liftPen();
                editor.pages().turn(action == MenuAction.PAGE_UP ? -PAGE_LEAP : PAGE_LEAP);
            }
            case BACK -> {
                liftPen();
                context.open(new EditorMenu(this));
            }
            case QUIT -> quit();
            default -> {}
        }
    }

    @Override
    protected void handle(Gesture gesture) {
        if (gesture instanceof Gesture.Paint paint) {
            paint(paint);
        } else if (gesture instanceof Gesture.Click click) {
            chooseBrush(click.row());
        } else if (gesture instanceof Gesture.Paste paste) {
            paste(paste.text());
        } else if (gesture instanceof Gesture.Away) {
            liftPen();
        }
    }

    /** Takes a fumen, board text or a position line in the place of the pages, or shows what is wrong with it. */
    public void paste(String text) {
        liftPen();
        reportRefusal(() -> copyPaste.paste(text));
    }

    /** Returns whether the rules have a use for a tool. */
    boolean has(Tool tool) {
        return tool != Tool.HOLD || editor.rules().controls().has(Button.HOLD);
    }

    void use(Tool tool) {
        boolean wasDown = penDown;
        liftPen();
        switch (tool) {
            case PAINT, ERASE -> {
                editor.beginStroke(editor.cursor(), tool == Tool.ERASE);
                editor.endStroke();
            }
            case PEN -> {
                if (!wasDown) {
                    lowerPen();
                }
            }
            case COLOUR -> editor.nextBrush();
            case FILL_ROW -> editor.fillRow();
            case INSERT_ROW -> {
                if (!editor.insertRow()) {
                    context.notices.addNews(text("editor.no-room"));
                }
            }
            case DELETE_ROW -> editor.deleteRow();
            case MIRROR -> editor.mirror();
            case CLEAR -> editor.clear();
            case UNDO -> editor.pages().undo();
            case REDO -> editor.pages().redo();
            case HOLD -> editor.nextHold();
            case QUEUE -> ask(tool, editor.typedQueue(), editor::setQueue);
            case COMMENT -> ask(tool, editor.draft().comment(), this::setComment);
            case PREVIOUS_PAGE -> editor.pages().turn(-1);
            case NEXT_PAGE -> editor.pages().turn(1);
            case ADD_PAGE -> editor.addPage();
            case DELETE_PAGE -> editor.pages().delete();
            case PASTE -> ask(tool, "", copyPaste::paste);
            case COPY -> reportRefusal(copyPaste::copy);
            case SAVE -> reportRefusal(() -> new SaveMenu(this).open());
            case LOAD -> context.open(new LoadMenu(this));
        }
    }

    /** Plays from the page that is shown, unless that game would be over before it began. */
    void play() {
        liftPen();
        reportRefusal(() -> {
            if (Tetris.start(editor.plan().setup()).isOver()) {
                context.notices.addNews(text("editor.blocked"));
            } else {
                exits.play();
            }
        });
    }

    void quit() {
        exits.quit();
    }

    /** Runs an action, and shows why if it throws {@link IllegalArgumentException}. */
    void reportRefusal(Runnable action) {
        try {
            action.run();
        } catch (IllegalArgumentException refused) {
            context.notices.addNews(SafeText.printable(TextFiles.cause(refused)));
        }
    }

    private void ask(Tool tool, String initial, Consumer<String> taker) {
        Texts texts = context.texts();
        context.open(
                new TextField(context, texts.get("editor.tool", tool), texts.get("help.editor", tool), initial, taker));
    }

    private void setComment(String typed) {
        if (!typed.equals(editor.draft().comment())) {
            Messages.checkLimit("a comment", typed.length(), MAX_COMMENT, "characters");
            editor.setComment(SafeText.oneLine(typed));
        }
    }

    /** A drag that began on the pen's own button must not take the pen along. */
    private void paint(Gesture.Paint paint) {
        Cell cell = new Cell(paint.x(), paint.y());
        if (!paint.dragged()) {
            penDown = false;
            editor.beginStroke(cell, paint.erases());
        } else if (!penDown) {
            editor.dragTo(cell);
        }
    }

    private void chooseBrush(int index) {
        liftPen();
        editor.chooseBrush(index);
    }

    private void lowerPen() {
        penDown = true;
        editor.beginStroke(editor.cursor(), false);
    }

    private void liftPen() {
        penDown = false;
        editor.endStroke();
    }
}
