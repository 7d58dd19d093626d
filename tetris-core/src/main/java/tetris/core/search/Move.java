package tetris.core.search;

import java.util.List;
import java.util.Optional;
import tetris.core.rules.Button;

/** One step of a path, without its timing. */
public enum Move {
    /** A tap of {@link Button#CW}. */
    CW(Button.CW),
    /** A tap of {@link Button#CCW}. */
    CCW(Button.CCW),
    /** A tap of {@link Button#HALF_TURN}. */
    HALF_TURN(Button.HALF_TURN),
    /** One column left. */
    LEFT(Button.LEFT),
    /** One column right. */
    RIGHT(Button.RIGHT),
    /** One row down: a tap of soft drop or, where the rules have none, a wait. */
    DOWN(Button.SOFT_DROP),
    /** Left, held until the piece stops. */
    LEFT_TO_WALL(Button.LEFT),
    /** Right, held until the piece stops. */
    RIGHT_TO_WALL(Button.RIGHT),
    /** Soft drop, held until the piece lands. */
    DOWN_TO_FLOOR(Button.SOFT_DROP);

    /** Rotations come first, so that a path rotates while there is most room. */
    static final List<Move> TAPS = List.of(CW, CCW, HALF_TURN, LEFT, RIGHT, DOWN);

    private final Button button;

    Move(Button button) {
        this.button = button;
    }

    /** Returns the button that makes it. */
    public Button button() {
        return button;
    }

    /** Returns where it takes a piece, or nothing if it is blocked or the rules lack its button. */
    public Optional<Placement> from(Position position, Placement piece) {
        if (this != DOWN && !position.rules().controls().has(button)) {
            return Optional.empty();
        }
        return switch (this) {
            case CW, CCW, HALF_TURN -> position.turned(piece, button);
            case LEFT -> step(position, piece, -1, 0);
            case RIGHT -> step(position, piece, 1, 0);
            case DOWN -> step(position, piece, 0, -1);
            case LEFT_TO_WALL -> slide(position, piece, -1);
            case RIGHT_TO_WALL -> slide(position, piece, 1);
            case DOWN_TO_FLOOR -> Optional.of(position.dropped(piece)).filter(landed -> landed.y() != piece.y());
        };
    }

    private static Optional<Placement> step(Position position, Placement piece, int dx, int dy) {
        return position.canMove(piece, dx, dy) ? Optional.of(piece.moved(dx, dy)) : Optional.empty();
    }

    private static Optional<Placement> slide(Position position, Placement piece, int direction) {
        int dx = 0;
        while (position.canMove(piece, dx + direction, 0)) {
            dx += direction;
        }
        return dx == 0 ? Optional.empty() : Optional.of(piece.moved(dx, 0));
    }
}
