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
final class TextField extends Menu {
    private static final int SHOWN = 200;

    private final String label;
    private final Consumer<String> taker;
    private String typed;
    private String mistake = "";

    /** The taker refuses a text by throwing {@link IllegalArgumentException}. */
    TextField(Context context, String label, String initial, Consumer<String> taker) {
        super(context);
        this.label = label;
        this.taker = taker;
        typed = initial;
    }

    @Override
    String title() {
        return text(label);
    }

    @Override
    List<String> paragraphs() {
        String end = typed.substring(Math.max(0, typed.length() - SHOWN)).replaceAll("\\R", " ");
        List<String> lines = new ArrayList<>(List.of(text("help." + label), "> " + SafeText.printable(end) + "_"));
        if (!mistake.isEmpty()) {
            lines.add(mistake);
        }
        return lines;
    }

    @Override
    List<Item> items() {
        return List.of();
    }

    @Override
    List<Hint> otherHints() {
        return List.of(
                new Hint(Key.ENTER, text("hint.accept")),
                new Hint(Key.DELETE, text("hint.clear")),
                new Hint(Key.ESCAPE, text("hint.back")));
    }

    @Override
    void tap(Key key) {
        switch (key.name()) {
            case "Esc" -> back();
            case "Enter" -> accept();
            case "Delete" -> typed = "";
            case "Backspace" ->
                typed = typed.isEmpty() ? "" : typed.substring(0, typed.offsetByCodePoints(typed.length(), -1));
            default -> {}
        }
    }

    @Override
    boolean type(String text) {
        append(text);
        return true;
    }

    @Override
    void handle(Gesture gesture) {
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
            taker.accept(typed);
            back();
        } catch (IllegalArgumentException refused) {
            mistake = SafeText.printable(TextFiles.cause(refused));
        }
    }
}
