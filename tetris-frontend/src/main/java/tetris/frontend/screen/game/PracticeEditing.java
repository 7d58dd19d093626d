package tetris.frontend.screen.game;

import java.util.Optional;
import tetris.frontend.Plan;
import tetris.frontend.editor.Draft;
import tetris.frontend.editor.Editor;
import tetris.frontend.input.Key;
import tetris.frontend.screen.Context;
import tetris.frontend.screen.Screen;
import tetris.frontend.screen.editor.EditorScreen;
import tetris.frontend.screen.editor.LastEdited;
import tetris.frontend.settings.Action;

/** Switches between a practice game and the editor. The editor opens over the game, which goes on if nothing changes. */
final class PracticeEditing implements EditorScreen.Exits {
    /** A shorter try is thrown away for the next, however long the player thought. */
    private static final int PIECES_WORTH_KEEPING = 100;

    private final GameScreen game;
    private final Context context;
    private Optional<Editor> editor = Optional.empty();

    /** Whether the game is a try that the editor started. */
    private boolean isTry;

    /** The game's position when the editor last opened, or when this try began. The editor follows any change. */
    private Optional<Draft> lastPosition = Optional.empty();

    /** The page that the editor opened on. If that is still the page when it closes, the same game goes on. */
    private Optional<Draft> openedOn = Optional.empty();

    PracticeEditing(GameScreen game) {
        this.game = game;
        context = game.context;
    }

    /** Returns the editor with no game under it. Unless the plan has a start of its own, it shows the last edited. */
    static Screen opening(Context context, Plan plan) {
        Editor editor = new Editor(plan);
        if (!plan.setup().startsFromPosition()) {
            LastEdited.find(context, editor).ifPresent(editor.pages()::replace);
        }
        KeyBindings keys = KeyBindings.solo(context, context.look(plan.setup().rules()), plan);
        return new EditorScreen(context, editor, playKey(keys), new EditorScreen.Exits() {
            @Override
            public void play() {
                context.replace(1, newTry(context, editor));
            }

            @Override
            public void quit() {
                context.back();
            }
        });
    }

    /** Opens the editor on the game as it stands. A game that has not moved shows its pattern, and not one deal of it. */
    EditorScreen open() {
        Editor opened = editor.orElseGet(() -> new Editor(game.plan));
        Draft reached = reached();
        boolean atPatternsStart = editor.isEmpty()
                && game.plan.pattern().isPresent()
                && game.session.round().state().pieces() == 0;
        if (!lastPosition.equals(Optional.of(reached)) && !atPatternsStart) {
            opened.takeFromPlay(reached);
        }
        editor = Optional.of(opened);
        lastPosition = Optional.of(reached);
        openedOn = Optional.of(opened.draft());
        EditorScreen screen =
                new EditorScreen(context, opened, playKey(game.controls().commands()), this);
        context.open(screen);
        return screen;
    }

    @Override
    public void play() {
        if (openedOn.equals(editor.map(Editor::draft)) && !game.session.round().isOver()) {
            context.back();
        } else {
            game.restart(1);
        }
    }

    @Override
    public void quit() {
        context.drop(1);
        context.back();
    }

    /** Returns a new try from the edited position, if the editor has been open. */
    Optional<GameScreen> nextTry() {
        return editor.map(opened -> newTry(context, opened));
    }

    /** Returns whether the game is a try that is not worth a place among the unfinished games. */
    boolean isShortTry() {
        return isTry && game.session.round().state().pieces() < PIECES_WORTH_KEEPING;
    }

    private static GameScreen newTry(Context context, Editor editor) {
        GameScreen game = GameLauncher.starting(context, editor.plan());
        game.skipPrompt();
        PracticeEditing editing = game.editing;
        editing.editor = Optional.of(editor);
        editing.isTry = true;
        editing.lastPosition = Optional.of(editing.reached());
        return game;
    }

    private Draft reached() {
        return Draft.of(game.session.round().state());
    }

    /** Returns the key that opened the editor; or if a move has taken that, the usual one. */
    private static Key playKey(KeyBindings keys) {
        return keys.keymap().keys(Action.EDIT).stream().findFirst().orElse(Key.of('E'));
    }
}
