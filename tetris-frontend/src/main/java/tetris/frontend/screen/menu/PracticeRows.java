package tetris.frontend.screen.menu;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import tetris.core.Setup;
import tetris.core.Snapshot;
import tetris.frontend.Mode;
import tetris.frontend.Plan;
import tetris.frontend.screen.Item;
import tetris.frontend.screen.TextField;
import tetris.frontend.store.Boards;
import tetris.frontend.store.GameChoices;
import tetris.frontend.store.QueueText;
import tetris.frontend.view.Row;

/** The rows of the {@link PlayMenu} that only practice has. */
record PracticeRows(PlayMenu menu, GameChooser chooser) {
    List<Item> items() {
        Setup setup = chooser.plan(Mode.PRACTICE).setup();
        List<Item> items = new ArrayList<>();
        if (!setup.rules().needsGravity()) {
            items.add(menu.options(
                    "play.gravity",
                    List.of(false, true),
                    chooser.choices().gravity(),
                    on -> new Row.Option(menu.text(on ? "value.on" : "value.off")),
                    "",
                    on -> chooser.change(chooser.choices().withGravity(on))));
        }
        String pieces = QueueText.of(chooser.plan(Mode.PRACTICE));
        String queue =
                pieces.isEmpty() ? unused("play.random", chooser.choices().queue()) : pieces;
        String board = setup.board().isEmpty()
                ? unused("play.empty", chooser.choices().board())
                : menu.text("play.rows", setup.board().height());
        items.add(field("play.queue", queue, chooser.choices().queue(), typed -> withPieces(setup, typed)));
        items.add(field("play.board", board, "", pasted -> withStart(setup, Boards.parse(pasted, setup.rules()))));
        items.add(Item.action(menu.text("play.editor"), menu::edit).withHelp(menu.text("help.play.editor")));
        return items;
    }

    private GameChoices withPieces(Setup setup, String text) {
        return chooser.choices()
                .withQueue(QueueText.of(QueueText.applyTo(
                        new Plan(chooser.choices().source(), Mode.PRACTICE, setup.withHold(""), false), text)));
    }

    /** A quiz brings its own pieces. A plain board leaves the queue as it is. */
    private GameChoices withStart(Setup setup, Snapshot start) {
        String pieces = QueueText.of(start);
        return (pieces.isEmpty() ? chooser.choices() : withPieces(setup, pieces))
                .withBoard(setup.withBoard(start.board()).board());
    }

    /** Returns the words for a queue or a board that is not used: there is none, or it does not suit these rules. */
    private String unused(String none, String stored) {
        return stored.isEmpty() ? menu.text(none) : menu.text("play.unsuited", menu.text(none));
    }

    private Item field(String label, String value, String initial, Function<String, GameChoices> reader) {
        return Item.action(
                List.of(menu.text(label), value),
                () -> menu.context.open(
                        new TextField(menu.context, label, initial, typed -> chooser.change(reader.apply(typed)))));
    }
}
