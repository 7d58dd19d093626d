package tetris.core.solver;

import java.util.List;
import java.util.Optional;
import tetris.core.board.Block;
import tetris.core.board.Board;
import tetris.core.board.Cell;
import tetris.core.board.Shape;
import tetris.core.format.Fumen;
import tetris.core.format.FumenPage;
import tetris.core.rules.Rules;
import tetris.core.solver.setup.FumenSetups;

/**
 * Pieces on a board, each with its final cells: a perfect clear, or a setup such as an opener.
 *
 * @param board the stack before the first piece
 * @param pieces in a {@link Solution}, in an order that can be played; {@link Solver#cover} tries every order
 */
public record Arrangement(Board board, List<PlacedPiece> pieces) {

    /** Copies the list. */
    public Arrangement {
        pieces = List.copyOf(pieces);
    }

    /**
     * Reads a setup from a fumen. If its pages lock pieces, the setup is those pieces on the first page's field.
     * Otherwise it must have one page, on which grey is the stack and the coloured cells are the pieces.
     *
     * @return every way to take the fumen as pieces, since cells of one colour can sometimes be divided in several
     * @throws IllegalArgumentException if there is none, saying why
     */
    public static List<Arrangement> of(Fumen fumen, Rules rules) {
        return FumenSetups.read(fumen, rules);
    }

    /** Returns the pieces' letters, in order. */
    public String letters() {
        StringBuilder letters = new StringBuilder();
        pieces.forEach(placed -> letters.append(placed.piece().letter()));
        return letters.toString();
    }

    /** Returns the stack in grey with the pieces on it, and no row cleared. */
    public Board picture() {
        long[] rows = new long[board.height()];
        for (int y = 0; y < rows.length; y++) {
            rows[y] = board.row(y);
        }
        Board picture = Board.ofRows(board.width(), rows);
        for (PlacedPiece placed : pieces) {
            for (Cell cell : placed.cells()) {
                picture = picture.with(
                        Shape.ONE_CELL,
                        cell.x(),
                        cell.y(),
                        new Block(placed.piece().letter(), 0));
            }
        }
        return picture;
    }

    /** Returns the {@link #picture()} as one page with the {@link #letters()} as its comment, if a fumen can hold it. */
    public Optional<Fumen> fumen() {
        return Optional.of(picture())
                .filter(Fumen::canHold)
                .map(field -> new FumenPage(
                        field, Board.empty(Fumen.WIDTH), Optional.empty(), letters(), FumenPage.USUAL_FLAGS))
                .map(page -> new Fumen(List.of(page)));
    }
}
