package tetris.frontend.drill;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import tetris.core.board.Board;
import tetris.core.search.Lock;
import tetris.core.search.Placement;
import tetris.core.solver.PlacedPiece;

/**
 * What a try has yet to do. It succeeds once every target is built and every clear is made.
 *
 * @param targets the pieces to place, in the groups that are outlined one after another. They may be placed in any
 *     order, and no other piece may be placed before the last of them. Their cells are in the rows of the board as it
 *     is, as if no row cleared
 * @param clears to be made in this order. Other clears between them do no harm
 * @param pieces the most that may be placed
 */
public record Success(List<List<PlacedPiece>> targets, List<WantedClear> clears, OptionalInt pieces) {
    /** Asks for nothing, as a plain saved setup does. */
    public static final Success NONE = new Success(List.of(), List.of(), OptionalInt.empty());

    public Success {
        targets = targets.stream()
                .filter(target -> !target.isEmpty())
                .map(List::copyOf)
                .toList();
        clears = List.copyOf(clears);
    }

    /** Returns whether nothing is left to do. */
    public boolean isReached() {
        return targets.isEmpty() && clears.isEmpty();
    }

    /** Returns whether a piece may lock in a place. */
    boolean allows(Placement move) {
        PlacedPiece placed = PlacedPiece.of(move);
        return targets.isEmpty() || targets.stream().anyMatch(target -> target.contains(placed));
    }

    /** Returns what is left after a piece. */
    Success after(Lock lock) {
        List<Integer> cleared = lock.stamped().fullRows();
        PlacedPiece placed = PlacedPiece.of(lock.placement());
        return new Success(
                targets.stream()
                        .map(target -> target.stream()
                                .filter(piece -> !piece.equals(placed))
                                .map(piece -> lowered(piece, cleared))
                                .toList())
                        .toList(),
                !clears.isEmpty() && clears.get(0).isMadeBy(lock) ? clears.subList(1, clears.size()) : clears,
                pieces.isPresent() ? OptionalInt.of(pieces.getAsInt() - 1) : pieces);
    }

    boolean isOutOfPieces() {
        return pieces.orElse(1) <= 0;
    }

    int targetPieces() {
        return targets.stream().mapToInt(List::size).sum();
    }

    boolean wantsOnlyPerfectClear() {
        return clears.equals(List.of(WantedClear.PERFECT));
    }

    /** Returns whether a perfect clear is wanted, and the pieces that are left cannot fill every row of a stack. */
    boolean isTooHigh(Board stack, int cellsInPiece) {
        return clears.contains(WantedClear.PERFECT)
                && pieces.isPresent()
                && gaps(stack, stack.height()) > cellsInPiece * pieces.getAsInt();
    }

    /** Returns how many cells are empty in the lowest rows of a stack. */
    static int gaps(Board stack, int rows) {
        return IntStream.range(0, rows)
                .map(y -> stack.width() - Long.bitCount(stack.row(y)))
                .sum();
    }

    /** A wrong move can clear a row that a target piece has a cell in. That piece then stays as it was. */
    private static PlacedPiece lowered(PlacedPiece piece, List<Integer> cleared) {
        if (piece.cells().stream().anyMatch(cell -> cleared.contains(cell.y()))) {
            return piece;
        }
        return new PlacedPiece(
                piece.piece(),
                piece.cells().stream().map(cell -> cell.afterClearing(cleared)).toList());
    }
}
