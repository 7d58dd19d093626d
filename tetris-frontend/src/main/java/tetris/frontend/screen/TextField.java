package tetris.frontend.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import tetris.core.text.SafeText;
import tetris.frontend.input.Gesture;
import tetris.frontend.input.Key;
import tetris.frontend.store.TextFiles;
import tetris.frontend.view.Hint;

/** Asks for text, typed or pasted. */
public final class TextField extends Menu {
    private static final int SHOWN = 200;

    private final String title;
    private final String help;
    private final Consumer<String> onAccept;
    private String typed;
    private String mistake = "";

    /**
     * Makes a field that starts with some text.
     *
     * @param label the key of its title; its help is the text {@code help.LABEL}
     * @param onAccept is given the text at Enter, and refuses it by throwing {@link IllegalArgumentException}
     */
    public TextField(Context context, String label, String initial, Consumer<String> onAccept) {
        this(context, context.texts().get(label), context.texts().get("help." + label), initial, onAccept);
    }

    /** Makes a field whose title and help are given as text, and not as keys. */
    public TextField(Context context, String title, String help, String initial, Consumer<String> onAccept) {
        super(context);
        this.title = title;
        this.help = help;
        this.onAccept = onAccept;
        typed = initial;
    }

    @Override
    protected String title() {
        return title;
    }

    @Override
    protected List<String> paragraphs() {
        String end = typed.substring(Math.max(0, typed.length() - SHOWN)).replaceAll("\\R", " ");
        List<String> lines = new ArrayList<>(List.of(help, "> " + SafeText.printable(end) + "_"));
        if (!mistake.isEmpty()) {
            lines.add(mistake);
        }
        return lines;
    }

    @Override
    protected List<Item> items() {
        return List.of();
    }

    @Override
    protected List<Hint> otherHints() {
        return List.of(
                hint("hint.accept", MenuAction.CHOOSE),
                new Hint(Key.DELETE, text("hint.clear")),
                hint("hint.back", MenuAction.BACK));
    }

    @Override
    protected void act(MenuAction action) {
        switch (action) {
            case BACK -> back();
            case CHOOSE -> accept();
            case DELETE -> typed = "";
            case BACKSPACE ->
                typed = typed.isEmpty() ? "" : typed.substring(0, typed.offsetByCodePoints(typed.length(), -1));
            default -> {}
        }
    }

    @Override
    protected boolean type(String text) {
        append(text);
        return true;
    }

    @Override
    protected void handle(Gesture gesture) {
        if (gesture instanceof Gesture.Paste paste) {
            append(paste.text());
        }
    }

    private void append(String more) {
        boolean fits = typed.length() + more.length() <= TextFiles.MAX_CONFIG_BYTES;
        mistake = fits ? "" : text("field.long", TextFiles.MAX_CONFIG_BYTES);
        typed += fits ? more : "";
    }

    private void accept() {
        try {
            onAccept.accept(typed);
            back();
        } catch (IllegalArgumentException refused) {
            mistake = SafeText.printable(TextFiles.cause(refused));
        }
    }
}
