package tetris.frontend.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import tetris.core.text.SafeText;
import tetris.frontend.files.TextFiles;
import tetris.frontend.input.Gesture;
import tetris.frontend.input.Key;
import tetris.frontend.view.Hint;

/** Asks for text: typed, pasted, or spelt with a gamepad's directions as on an arcade machine. */
public final class TextField extends Menu {
    private static final int SHOWN = 200;

    /** What a gamepad can spell: names, numbers, addresses and codes. */
    private static final String ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ .:-0123456789";

    private final String title;
    private final String help;
    private final Consumer<String> onAccept;
    private String alphabet = ALPHABET;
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

    /** Lets a gamepad spell only digits here. */
    public TextField forNumbers() {
        alphabet = "0123456789";
        return this;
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
        List<Hint> hints = new ArrayList<>();
        if (context.pads.inHand().isPresent()) {
            hints.add(hint("pad.letter", MenuAction.UP, MenuAction.DOWN));
            hints.add(hint("pad.add-letter", MenuAction.RIGHT));
            hints.add(hint("pad.delete-letter", MenuAction.LEFT));
        }
        hints.add(hint("hint.accept", MenuAction.CHOOSE));
        hints.add(new Hint(Key.DELETE, text("hint.clear")));
        hints.add(hint("hint.back", MenuAction.BACK));
        return hints;
    }

    @Override
    protected void act(MenuAction action) {
        switch (action) {
            case BACK -> back();
            case CHOOSE -> accept();
            case DELETE -> typed = "";
            case BACKSPACE -> typed = withoutLast();
            default -> context.pads.inHand().ifPresent(pad -> spell(action));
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

    /** A new character starts as a copy of the last, so that digits follow digits. */
    private void spell(MenuAction action) {
        int last = typed.isEmpty() ? -1 : alphabet.indexOf(Character.toUpperCase(typed.charAt(typed.length() - 1)));
        switch (action) {
            case UP -> typed = withoutLast() + letter(last + 1);
            case DOWN -> typed = withoutLast() + letter(Math.max(last, 0) - 1);
            case RIGHT -> append(letter(Math.max(last, 0)));
            case LEFT -> typed = withoutLast();
            default -> {}
        }
    }

    private String letter(int index) {
        return String.valueOf(alphabet.charAt(Math.floorMod(index, alphabet.length())));
    }

    private String withoutLast() {
        return typed.isEmpty() ? "" : typed.substring(0, typed.offsetByCodePoints(typed.length(), -1));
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
