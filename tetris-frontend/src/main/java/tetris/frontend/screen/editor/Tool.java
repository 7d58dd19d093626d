package tetris.frontend.screen.editor;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tetris.frontend.input.Key;

/** What a key does in the editor. The menu lists the tools in this order. */
enum Tool {
    SAVE("S"),
    LOAD("L"),
    PASTE("V"),
    COPY("C"),
    HOLD("H"),
    QUEUE("N"),
    COLOUR("Tab"),
    PAINT("Space"),
    PEN("Enter"),
    ERASE("Delete"),
    FILL_ROW("F"),
    INSERT_ROW("I"),
    DELETE_ROW("D"),
    MIRROR("M"),
    CLEAR("X"),
    UNDO("U"),
    REDO("Y"),
    PREVIOUS_PAGE("["),
    NEXT_PAGE("]"),
    ADD_PAGE("P"),
    DELETE_PAGE("K"),
    COMMENT("T");

    /** The tools that set no value, as the toolbox groups them. */
    static final List<List<Tool>> GROUPS = List.of(
            List.of(PAINT, PEN, FILL_ROW, MIRROR, INSERT_ROW, DELETE_ROW, UNDO, REDO, ERASE, CLEAR),
            List.of(PASTE, COPY, SAVE, LOAD),
            List.of(PREVIOUS_PAGE, NEXT_PAGE, ADD_PAGE, DELETE_PAGE, COMMENT));

    private final String keyName;

    Tool(String keyName) {
        this.keyName = keyName;
    }

    static Optional<Tool> of(Key key) {
        return key.equals(Key.BACKSPACE)
                ? Optional.of(ERASE)
                : Stream.of(values()).filter(tool -> tool.key().equals(key)).findFirst();
    }

    Key key() {
        return new Key(keyName);
    }

    /** Returns whether it acts again while its key is held. */
    boolean repeats() {
        return this == UNDO || this == REDO || this == PREVIOUS_PAGE || this == NEXT_PAGE;
    }
}
