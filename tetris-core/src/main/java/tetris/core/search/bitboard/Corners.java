package tetris.core.search.bitboard;

import tetris.core.board.Cell;
import tetris.core.board.Shape;
import tetris.core.search.rotation.Rotating;

/**
 * The three-corner rule of T-spins, for a whole band at once. It is a filter: {@link Rotating#spin} then judges the few
 * placements that pass.
 */
final class Corners {
    private final int column;
    private final int row;
    private final long atLeftWall;
    private final long atRightWall;

    Corners(Bands bands, Shape shape) {
        Cell middle = shape.junctions().get(0);
        column = middle.x() - shape.left();
        row = middle.y() - shape.bottom();
        atLeftWall = bands.columns(-column, -column);
        atRightWall = bands.columns(bands.width - 1 - column, bands.width - 1 - column);
    }

    /** Returns the placements with three or four blocked corners, in the band that starts at a row. */
    long three(PackedBoard stack, int firstRow) {
        long below = stack.at(firstRow + row - 1).blocks;
        long above = stack.at(firstRow + row + 1).blocks;
        long belowLeft = leftOf(below);
        long aboveLeft = leftOf(above);
        long belowRight = rightOf(below);
        long aboveRight = rightOf(above);
        return (belowLeft & aboveLeft & (belowRight | aboveRight))
                | (belowRight & aboveRight & (belowLeft | aboveLeft));
    }

    private long leftOf(long blocks) {
        return (column == 0 ? blocks << 1 : blocks >>> (column - 1)) | atLeftWall;
    }

    private long rightOf(long blocks) {
        return blocks >>> (column + 1) | atRightWall;
    }
}
