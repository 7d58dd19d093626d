package tetris.core.search;

import tetris.core.board.Cell;
import tetris.core.board.Shape;

/** Finds the few places where a turn would be a spin, so that only those need be judged one by one. */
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

    /** Returns the places, in the band that starts at a row, with three or four blocked corners. */
    long three(Windows stack, int firstRow) {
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
