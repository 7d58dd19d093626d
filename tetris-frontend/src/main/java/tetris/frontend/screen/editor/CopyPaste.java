package tetris.frontend.screen.editor;

import java.util.List;
import java.util.Optional;
import tetris.core.format.PositionText;
import tetris.core.text.Messages;
import tetris.frontend.editor.DraftText;
import tetris.frontend.editor.Editor;
import tetris.frontend.files.TextFiles;
import tetris.frontend.screen.Page;

/** Pastes into the editor, and copies out of it. */
record CopyPaste(EditorScreen screen) {
    /** A longer text would not fit on the screen, and goes only to the clipboard. */
    private static final int MAX_SHOWN = 700;

    /** Takes a text in the place of the pages, or throws {@link IllegalArgumentException} naming its mistake. */
    void paste(String text) {
        Messages.checkLimit("a paste", text.length(), TextFiles.MAX_CONFIG_BYTES, "characters");
        Editor editor = screen.editor;
        if (!text.isBlank()) {
            editor.pages().replaceAll(new DraftText(editor.rules()).read(text, editor.draft()));
        }
    }

    /** Copies the pages as a fumen, or where none can hold them, this page as a position line. */
    void copy() {
        Editor editor = screen.editor;
        Optional<String> fumen =
                new DraftText(editor.rules()).fumen(editor.pages().all());
        String data = fumen.orElseGet(() -> PositionText.write(editor.draft().position()));
        screen.context.clipboard = Optional.of(data);
        screen.context.open(new Page(
                screen,
                screen.text("editor.tool.copy"),
                List.of(
                        screen.text(fumen.isPresent() ? "editor.copied.fumen" : "editor.copied.position"),
                        data.length() > MAX_SHOWN ? screen.text("editor.copied.long", data.length()) : data),
                List.of()));
    }
}
