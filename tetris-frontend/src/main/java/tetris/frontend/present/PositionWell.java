package tetris.frontend.present;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import tetris.core.GameState;
import tetris.core.Input;
import tetris.core.Setup;
import tetris.core.Snapshot;
import tetris.core.Tetris;
import tetris.core.board.Block;
import tetris.core.board.Cell;
import tetris.core.rules.Button;
import tetris.core.rules.Field;
import tetris.core.rules.Rules;
import tetris.frontend.view.Panel;
import tetris.frontend.view.Picture;
import tetris.frontend.view.Tile;
import tetris.frontend.view.Well;

/** Makes the well of a position that is not being played: its stack, its hold and its queue. */
public final class PositionWell {
    private static final int QUEUE_SLOTS = 6;

    private final ViewOptions options;
    private final Rules rules;

    /** Only its rules and its level matter, which decide the colours. */
    private final GameState state;

    public PositionWell(ViewOptions options, Setup setup) {
        this.options = options;
        rules = setup.rules();
        state = Tetris.start(Setup.of(rules, 0).withLevel(setup.level()));
    }

    public Tile tile(Cell cell, Tile.Kind kind, char letter) {
        return new Tile(cell.x(), cell.y(), kind, letter, Tiles.colour(options.look(), state, new Block(letter, 0)));
    }

    /**
     * Returns the well.
     *
     * @param queue shown in the place of the position's own, under a label
     * @param marks drawn over the stack
     */
    public Well of(Snapshot position, String queueLabel, String queue, List<Tile> marks) {
        Field field = rules.field();
        int peek = Math.min(options.look().frame().peek(), field.hidden());
        List<Tile> tiles = new ArrayList<>(Tiles.stack(options.look(), state, position.board(), List.of()));
        tiles.addAll(marks);
        tiles.removeIf(tile -> tile.y() >= field.height() + peek);
        Tile.Kind held = position.holdUsed() ? Tile.Kind.SPENT : Tile.Kind.LOCKED;
        return new Well(
                new Well.Owner("", true, ""),
                field.width(),
                field.height(),
                peek,
                List.copyOf(tiles),
                true,
                position.garbage().stream().mapToInt(Input.Garbage::rows).sum(),
                rules.controls().has(Button.HOLD)
                        ? List.of(pieces(options.texts().get("panel.hold"), position.hold(), 1, held))
                        : List.of(),
                List.of(pieces(queueLabel, queue, QUEUE_SLOTS, Tile.Kind.LOCKED)),
                "",
                Optional.empty(),
                List.of(),
                0);
    }

    private Panel pieces(String label, String letters, int slots, Tile.Kind kind) {
        List<Picture> pictures = letters.chars()
                .limit(slots)
                .mapToObj(letter -> rules.piece((char) letter))
                .map(piece -> Tiles.picture(options.look(), state, piece.shape(0), new Block(piece.letter(), 0), kind))
                .toList();
        return Panels.slots(rules, label, pictures, slots, OptionalInt.empty());
    }
}
