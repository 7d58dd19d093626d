package tetris.frontend.screen.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tetris.core.Snapshot;
import tetris.core.board.Block;
import tetris.core.board.Cell;
import tetris.core.text.SafeText;
import tetris.frontend.editor.Brush;
import tetris.frontend.editor.Draft;
import tetris.frontend.editor.Editor;
import tetris.frontend.editor.Pages;
import tetris.frontend.input.Key;
import tetris.frontend.input.PadButton;
import tetris.frontend.input.PadStyle;
import tetris.frontend.present.PositionWell;
import tetris.frontend.present.ViewOptions;
import tetris.frontend.text.Texts;
import tetris.frontend.view.GameView;
import tetris.frontend.view.Hint;
import tetris.frontend.view.Tile;
import tetris.frontend.view.Toolbox;
import tetris.frontend.view.Well;

/** Makes the editor's view: its well and its toolbox. */
final class EditorView {
    /** No toolbox has room for more of a queue or a comment. */
    private static final int MAX_SHOWN = 300;

    private static final int DIGITS = 10;

    private final Editor editor;
    private final Draft draft;
    private final Texts texts;
    private final PositionWell wells;
    private final Optional<PadStyle> pad;

    EditorView(Editor editor, ViewOptions options, Optional<PadStyle> pad) {
        this.pad = pad;
        this.editor = editor;
        draft = editor.draft();
        texts = options.texts();
        wells = new PositionWell(options, editor.originalPlan().setup());
    }

    /** Returns the key that chooses a brush: 0 for grey, a digit for each of the first pieces, and A for automatic. */
    static Optional<Key> brushKey(Editor editor, int index) {
        return editor.brushes().get(index).automatic()
                ? Optional.of(Key.of('A'))
                : Optional.of(Key.of('0' + index)).filter(digit -> index < DIGITS);
    }

    /** Returns the view with those tools that have a key. */
    GameView view(Predicate<Tool> offered, boolean penDown) {
        Pages pages = editor.pages();
        Toolbox toolbox = new Toolbox(
                texts.get("editor.title"),
                pages.all().size() == 1
                        ? ""
                        : texts.get(
                                "editor.page", pages.index() + 1, pages.all().size()),
                IntStream.range(0, editor.brushes().size())
                        .mapToObj(this::swatch)
                        .toList(),
                editor.brushes().indexOf(editor.brush()),
                editor.cursor(),
                Stream.of(Tool.COLOUR, Tool.HOLD, Tool.QUEUE)
                        .filter(offered)
                        .map(tool -> new Toolbox.Value(hint(tool), value(tool)))
                        .toList(),
                Tool.GROUPS.stream()
                        .map(group -> group.stream()
                                .filter(offered)
                                .filter(this::isOnDevice)
                                .map(this::hint)
                                .toList())
                        .filter(group -> !group.isEmpty())
                        .toList(),
                note(penDown));
        return new GameView(
                texts.get("title"),
                List.of(well()),
                Optional.empty(),
                List.of(),
                Optional.empty(),
                Optional.empty(),
                Optional.of(toolbox));
    }

    private Well well() {
        List<Tile> marks = new ArrayList<>();
        draft.piece()
                .ifPresent(piece ->
                        piece.cells().forEach(cell -> marks.add(wells.tile(cell, Tile.Kind.GHOST, piece.letter()))));
        Cell cursor = editor.cursor();
        marks.add(draft.position()
                .board()
                .block(cursor.x(), cursor.y())
                .map(Block::letter)
                .map(letter -> wells.tile(cursor, Tile.Kind.OVERLAP, letter))
                .orElseGet(() ->
                        wells.tile(cursor, Tile.Kind.ADVICE, editor.brush().letter())));
        String label = texts.get(draft.pattern().isPresent() ? "editor.example" : "editor.tool.queue");
        return wells.of(draft.position(), label, draft.sampleQueue(editor.rules()), marks);
    }

    private Toolbox.Swatch swatch(int index) {
        Brush brush = editor.brushes().get(index);
        return new Toolbox.Swatch(
                wells.tile(new Cell(0, 0), brush.automatic() ? Tile.Kind.GHOST : Tile.Kind.LOCKED, brush.letter()),
                brushKey(editor, index)
                        .filter(key -> pad.isEmpty())
                        .map(Key::label)
                        .orElse(""));
    }

    private boolean isOnDevice(Tool tool) {
        return pad.isEmpty() || tool.button().isPresent();
    }

    /** A tool that has no button shows the one that opens the menu. */
    private Hint hint(Tool tool) {
        Key key = pad.map(tool.button().orElse(PadButton.B)::key).orElse(tool.key());
        return new Hint(key, texts.get("editor.tool", tool));
    }

    private String value(Tool tool) {
        Brush brush = editor.brush();
        if (tool == Tool.HOLD) {
            return orElse(draft.position().hold(), "editor.none");
        } else if (tool == Tool.QUEUE) {
            return orElse(shown(draft.queue()), "play.random");
        }
        return brush.isGrey()
                ? texts.get(brush.automatic() ? "editor.automatic" : "editor.grey")
                : String.valueOf(brush.letter());
    }

    private String note(boolean penDown) {
        Snapshot position = draft.position();
        if (penDown) {
            return texts.get("editor.note.pen");
        } else if (!draft.comment().isBlank()) {
            return shown(draft.comment());
        } else if (editor.brush().automatic()) {
            return texts.get("editor.note.automatic");
        } else if (position.board().fullRowCount() > 0) {
            return texts.get("editor.note.full-rows");
        } else if (position.combo() > 0 || position.backToBack() > 0) {
            return texts.get("editor.note.chains", position.combo(), position.backToBack());
        }
        return texts.get(pad.isPresent() ? "pad.editor-note" : "editor.note.mouse");
    }

    private String orElse(String value, String textKey) {
        return value.isEmpty() ? texts.get(textKey) : value;
    }

    private static String shown(String text) {
        return SafeText.oneLine(text.substring(0, Math.min(text.length(), MAX_SHOWN)));
    }
}
