package tetris.frontend.screen.editor;

import java.util.Map;
import java.util.Optional;
import tetris.core.Snapshot;
import tetris.core.format.PositionText;
import tetris.frontend.editor.Draft;
import tetris.frontend.editor.Editor;
import tetris.frontend.screen.Context;
import tetris.frontend.store.GameChoices;

/** The page that the player last edited. It is kept among the choices of a game, so that leaving does not lose it. */
public final class LastEdited {
    private LastEdited() {}

    /** Returns that page, if there is one and it suits an editor's rules. Its full rows are cleared. */
    public static Optional<Draft> find(Context context, Editor editor) {
        GameChoices choices = context.store.choices(editor.originalPlan());
        try {
            Snapshot position = PositionText.parse(choices.editedPosition(), editor.rules());
            String pattern = choices.editedPattern();
            return Optional.of(
                    pattern.isEmpty() ? Draft.of(position) : Draft.of(position).withQueue(pattern, editor.rules()));
        } catch (IllegalArgumentException noneOrForOtherRules) {
            return Optional.empty();
        }
    }

    static void remember(Context context, Editor editor) {
        Draft draft = editor.draft();
        GameChoices none = new GameChoices(Map.of());
        context.store.remember(
                none,
                none.withEdited(
                        PositionText.write(draft.position()), draft.pattern().isPresent() ? draft.queue() : ""));
    }
}
