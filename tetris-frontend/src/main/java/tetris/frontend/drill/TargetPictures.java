package tetris.frontend.drill;

import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import tetris.core.board.Block;
import tetris.core.board.Board;
import tetris.core.board.Shape;
import tetris.core.format.Fumen;
import tetris.core.rules.Rules;
import tetris.core.solver.Arrangement;
import tetris.core.solver.PlacedPiece;

/** Converts between a target's pieces and its picture, in which no row has cleared. */
public final class TargetPictures {

    private TargetPictures() {}

    /** Returns a stack in grey, with pieces on it in their colours. */
    public static Board draw(Board stack, List<PlacedPiece> pieces) {
        return new Arrangement(stack, pieces).picture();
    }

    public static Board greyCells(Board picture) {
        return Board.ofRows(
                picture.width(),
                LongStream.range(0, picture.height())
                        .map(y -> greyCells(picture, (int) y))
                        .toArray());
    }

    /**
     * Returns the pieces that a picture adds to a stack. It may show the stack too, in any colours.
     *
     * @throws IllegalArgumentException unless they are whole pieces, in exactly one way
     */
    public static List<PlacedPiece> pieces(Board stack, Board picture, Rules rules) {
        Board added = draw(stack, List.of());
        for (int y = 0; y < picture.height(); y++) {
            for (int x = 0; x < picture.width(); x++) {
                Optional<Block> block = stack.isBlocked(x, y) ? Optional.empty() : picture.block(x, y);
                if (block.equals(Optional.of(Block.GARBAGE))) {
                    throw new IllegalArgumentException("the grey cell in column " + (x + 1) + " of row " + (y + 1)
                            + " from the floor is neither on the board nor in an earlier target");
                }
                added = block.isPresent() ? added.with(Shape.ONE_CELL, x, y, block.get()) : added;
            }
        }
        if (!Fumen.canHold(added)) {
            throw new IllegalArgumentException(
                    "a target needs the usual seven pieces, ten columns and at most 23 rows");
        }
        List<Arrangement> ways = divisions(added, rules);
        if (ways.size() > 1) {
            throw new IllegalArgumentException("its cells divide into pieces in several ways; draw pieces of one kind"
                    + " that touch in targets of their own");
        }
        return ways.get(0).pieces();
    }

    private static List<Arrangement> divisions(Board picture, Rules rules) {
        try {
            return Arrangement.of(Fumen.of(picture), rules);
        } catch (IllegalArgumentException wrong) {
            throw new IllegalArgumentException(
                    String.valueOf(wrong.getMessage()).replaceFirst("^fumen:", "target:"), wrong);
        }
    }

    private static long greyCells(Board picture, int y) {
        long row = 0;
        for (int x = 0; x < picture.width(); x++) {
            row |= picture.block(x, y).equals(Optional.of(Block.GARBAGE)) ? 1L << x : 0;
        }
        return row;
    }
}
