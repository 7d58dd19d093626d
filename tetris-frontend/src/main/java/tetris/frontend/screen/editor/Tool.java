package tetris.frontend.screen.editor;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tetris.frontend.input.Key;
import tetris.frontend.input.PadButton;

/** What a key does in the editor. The menu lists the tools in this order. */
enum Tool {
    SAVE("S"),
    LOAD("L"),
    PASTE("V"),
    COPY("C"),
    HOLD("H"),
    QUEUE("N"),
    COLOUR("Tab", PadButton.Y),
    PAINT("Space", PadButton.A),
    PEN("Enter"),
    ERASE("Delete", PadButton.X),
    FILL_ROW("F"),
    INSERT_ROW("I"),
    DELETE_ROW("D"),
    MIRROR("M"),
    CLEAR("X"),
    UNDO("U", PadButton.LT),
    REDO("Y", PadButton.RT),
    PREVIOUS_PAGE("[", PadButton.LB),
    NEXT_PAGE("]", PadButton.RB),
    ADD_PAGE("P"),
    DELETE_PAGE("K"),
    COMMENT("T");

    /** The tools that set no value, as the toolbox groups them. */
    static final List<List<Tool>> GROUPS = List.of(
            List.of(PAINT, PEN, FILL_ROW, MIRROR, INSERT_ROW, DELETE_ROW, UNDO, REDO, ERASE, CLEAR),
            List.of(PASTE, COPY, SAVE, LOAD),
            List.of(PREVIOUS_PAGE, NEXT_PAGE, ADD_PAGE, DELETE_PAGE, COMMENT));

    private final String keyName;

    @SuppressWarnings("ImmutableEnumChecker") // An Optional of a constant is immutable.
    private final Optional<PadButton> button;

    /** A gamepad reaches a tool that has no button through the editor's menu. */
    Tool(String keyName) {
        this.keyName = keyName;
        button = Optional.empty();
    }

    Tool(String keyName, PadButton button) {
        this.keyName = keyName;
        this.button = Optional.of(button);
    }

    static Optional<Tool> of(Key key) {
        return key.equals(Key.BACKSPACE)
                ? Optional.of(ERASE)
                : Stream.of(values()).filter(tool -> tool.has(key)).findFirst();
    }

    Key key() {
        return new Key(keyName);
    }

    Optional<PadButton> button() {
        return button;
    }

    /** Returns whether a key is its own, or its button. */
    boolean has(Key key) {
        return key().equals(key) || button.map(PadButton::key).equals(Optional.of(key));
    }

    /** Returns whether it acts again while its key is held. */
    boolean repeats() {
        return this == UNDO || this == REDO || this == PREVIOUS_PAGE || this == NEXT_PAGE;
    }
}
