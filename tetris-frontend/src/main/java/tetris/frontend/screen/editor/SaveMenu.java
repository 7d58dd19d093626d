package tetris.frontend.screen.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import tetris.core.board.Board;
import tetris.frontend.Plan;
import tetris.frontend.drill.DrillFile;
import tetris.frontend.drill.Success;
import tetris.frontend.drill.TargetPictures;
import tetris.frontend.drill.WantedClear;
import tetris.frontend.editor.Editor;
import tetris.frontend.look.Look;
import tetris.frontend.screen.Item;
import tetris.frontend.screen.Menu;
import tetris.frontend.screen.TextField;
import tetris.frontend.view.Row;

/** Saves the editor's page under a name: as a plain setup, or with what counts as success, as a drill. */
final class SaveMenu extends Menu {
    private static final int MAX_PIECES = 30;
    private static final int SAVE_ROW = 3;

    /** One choice of what counts as success, and the board that a try then starts from. */
    private record Aim(String label, String help, Board board, Success success) {}

    private final EditorScreen screen;
    private final Editor editor;
    private final Plan plan;
    private final List<Aim> aims = new ArrayList<>();
    private int aim;

    /** The most pieces that a try may take, or 0 for any number. */
    private int pieces;

    private String name;

    /** Whether another setup has the name, so that saving again replaces it. */
    private boolean nameTaken;

    /** Throws {@link IllegalArgumentException} if no game can start from the page. */
    SaveMenu(EditorScreen screen) {
        super(screen.context);
        this.screen = screen;
        editor = screen.editor;
        plan = editor.plan();
        name = editor.file().map(DrillFile::name).orElse("");
        Board board = plan.setup().board();
        aims.add(new Aim(text("editor.save.plain"), text("help.editor.save.plain"), board, Success.NONE));
        addTarget(editor.draft().position().board());
        for (WantedClear clear : WantedClear.all(editor.rules())) {
            Success success = new Success(List.of(), List.of(clear), OptionalInt.empty());
            aims.add(new Aim(clear.name(context.texts()), text("help.editor.save.clear"), board, success));
        }
        editor.file().ifPresent(file -> chooseAsIn(file, board));
    }

    /** Opens the menu, and over it the question for a name if there is none yet. */
    void open() {
        context.open(this);
        select(SAVE_ROW);
        if (name.isEmpty()) {
            askName();
        }
    }

    @Override
    protected Look look() {
        return screen.look();
    }

    @Override
    protected String title() {
        return text("editor.save.title");
    }

    @Override
    protected List<Item> items() {
        Aim chosen = aims.get(aim);
        String limit = pieces == 0 ? text("editor.save.any") : Integer.toString(pieces);
        return List.of(
                Item.action(List.of(text("editor.save.name"), name), this::askName),
                Item.value(
                                text("editor.save.success"),
                                chosen.label,
                                step -> aim = Math.floorMod(aim + step, aims.size()))
                        .withHelp(chosen.help),
                chosen.success.isReached()
                        ? Item.text(text("editor.save.pieces"), text("editor.save.any"))
                        : Item.value(
                                        text("editor.save.pieces"),
                                        limit,
                                        step -> pieces = Math.floorMod(pieces + step, MAX_PIECES + 1))
                                .withHelp(text("help.editor.save.pieces")),
                nameTaken
                        ? Item.action(text("editor.save.replace"), this::save)
                                .as(Row.Kind.WARNING)
                                .withHelp(text("help.editor.save.replace"))
                        : Item.action(text("editor.tool.save"), this::save));
    }

    /** Offers to build the coloured cells, if they are whole pieces. */
    private void addTarget(Board drawn) {
        Board grey = TargetPictures.greyCells(drawn);
        try {
            Success build = new Success(
                    List.of(TargetPictures.pieces(grey, drawn, editor.rules())), List.of(), OptionalInt.empty());
            if (!build.isReached() && grey.fullRowCount() == 0) {
                aims.add(new Aim(text("editor.save.build"), text("help.editor.save.build"), grey, build));
            }
        } catch (IllegalArgumentException noWholePieces) {
            // The other choices remain.
        }
    }

    /** Starts with what the drill that was loaded asks for, so that saving it again keeps that. */
    private void chooseAsIn(DrillFile file, Board board) {
        Success loaded = file.success();
        pieces = loaded.pieces().orElse(0);
        Success wanted = new Success(loaded.targets(), loaded.clears(), OptionalInt.empty());
        aim = aims.stream().map(Aim::success).toList().indexOf(wanted);
        if (aim < 0 && wanted.targets().size() == 1 && wanted.clears().isEmpty()) {
            // The player has redrawn the target.
            aim = aims.get(1).success.targets().isEmpty() ? 0 : 1;
        } else if (aim < 0) {
            aim = aims.size();
            // Targets fit only the board that they were drawn on.
            Board start = wanted.targets().isEmpty() ? board : file.start().board();
            aims.add(new Aim(text("editor.save.as-loaded"), text("help.editor.save.as-loaded"), start, wanted));
        }
    }

    private void askName() {
        context.open(new TextField(context, "editor.save.name", name, typed -> {
            name = new DrillFile(typed, "", plan.source(), plan.setup(), Optional.empty(), Success.NONE).name();
            nameTaken = false;
        }));
    }

    private void save() {
        if (name.isEmpty()) {
            askName();
            return;
        }
        screen.reportRefusal(() -> {
            DrillFile file = file();
            switch (context.store.drills().save(file, nameTaken)) {
                case SAVED -> {
                    editor.noteSaved(file);
                    context.notices.addNews(text("editor.save.done", name));
                    back();
                }
                case NAME_TAKEN -> nameTaken = true;
                case FAILED -> {}
            }
        });
    }

    private DrillFile file() {
        Aim chosen = aims.get(aim);
        boolean limited = pieces > 0 && !chosen.success.isReached();
        return new DrillFile(
                name,
                editor.draft().comment(),
                plan.source(),
                plan.setup().withBoard(chosen.board),
                editor.draft().queueAsPattern(editor.rules()),
                new Success(
                        chosen.success.targets(),
                        chosen.success.clears(),
                        limited ? OptionalInt.of(pieces) : OptionalInt.empty()));
    }
}
