package tetris.frontend.tetrio;

import java.util.Optional;
import tetris.core.rules.Button;
import tetris.core.rules.Piece;
import tetris.core.search.Placement;
import tetris.core.search.Position;

/** The piece in play as TETR.IO keeps it: with a height in fractions of a row, and its lock delay. */
final class FallingPiece {
    private static final int LOCK_DELAY_FRAMES = 30;
    private static final int MAX_LOCK_RESETS = 15;

    // How far above the bottom of its row the piece is after it spawns, and after a kick.
    private static final double HEIGHT_AT_SPAWN = 0.04;
    private static final double HEIGHT_AFTER_KICK = 0.9;

    /** Heights are rounded to millionths of a row. */
    private static final double PRECISION = 1e6;

    private final Position position;
    private Placement placement;

    /** Its y, with the part of a row that it has yet to fall. */
    private double height;

    private int lowestRow;
    private int lockResets;
    private double lockFrames;

    /** Spawns a piece, which may overlap the stack. */
    FallingPiece(Position position, Piece kind) {
        this.position = position;
        placement = position.entry(kind);
        height = placement.y() + HEIGHT_AT_SPAWN;
        lowestRow = placement.y();
    }

    Placement placement() {
        return placement;
    }

    boolean isGrounded() {
        return !position.canMove(placement, 0, -1);
    }

    /** Moves it one column, and returns whether there was room. */
    boolean shift(int direction) {
        boolean hasRoom = position.canMove(placement, direction, 0);
        if (hasRoom) {
            moveTo(placement.moved(direction, 0));
        }
        return hasRoom;
    }

    /** Rotates it, and returns whether there was room. */
    boolean rotate(Button button) {
        Optional<Placement> rotated = position.turned(placement, button);
        rotated.ifPresent(after -> {
            if (after.x() != placement.x() || after.y() != placement.y()) {
                height = after.y() + HEIGHT_AFTER_KICK;
            }
            moveTo(after);
        });
        return rotated.isPresent();
    }

    /** Lets it fall, at most a row at a time, and returns whether it fell all the way. */
    boolean fall(double rows) {
        double left = rows;
        while (left > 0 && stepDown(Math.min(1, left))) {
            left -= Math.min(1, left);
        }
        return left <= 0;
    }

    /** Counts some time in which it could not fall, and returns whether it must lock now. */
    boolean runLockDelay(double frames) {
        lockFrames += frames;
        return lockFrames > LOCK_DELAY_FRAMES || lockResets >= MAX_LOCK_RESETS;
    }

    private void moveTo(Placement moved) {
        placement = moved;
        if (++lockResets < MAX_LOCK_RESETS) {
            lockFrames = 0;
        }
    }

    private boolean stepDown(double rows) {
        double lower = Math.round(PRECISION * (height - rows)) / PRECISION;
        // A height is never whole, so that it is clear which row it is in.
        lower -= lower % 1 == 0 ? 1 / PRECISION : 0;
        int row = (int) Math.floor(lower);
        if (isGrounded() || !position.canMove(placement, 0, row - placement.y())) {
            return false;
        }
        height = lower;
        placement = placement.moved(0, row - placement.y());
        if (row < lowestRow) {
            lowestRow = row;
            lockResets = 0;
        }
        return true;
    }
}
