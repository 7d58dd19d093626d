package tetris.core.solver.setup;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import tetris.core.board.Board;
import tetris.core.board.Cell;
import tetris.core.format.Fumen;
import tetris.core.format.FumenPage;
import tetris.core.format.FumenPiece;
import tetris.core.rules.Rules;
import tetris.core.solver.Arrangement;
import tetris.core.solver.PlacedPiece;
import tetris.core.solver.order.BuildOrders;
import tetris.core.text.Messages;

/** Reads the setup that a fumen shows. */
public final class FumenSetups {
    private FumenSetups() {}

    /** See {@link Arrangement#of}. */
    public static List<Arrangement> read(Fumen fumen, Rules rules) {
        List<FumenPiece> locked = fumen.pages().stream()
                .filter(page -> page.has(FumenPage.Flag.LOCK))
                .flatMap(page -> page.piece().stream())
                .toList();
        if (!locked.isEmpty()) {
            Messages.checkLimit("a setup", locked.size(), BuildOrders.MAX_PIECES, "pieces");
            return List.of(played(fumen.board(), locked, rules));
        } else if (fumen.pages().size() > 1) {
            throw new IllegalArgumentException(
                    "fumen: it has " + fumen.pages().size() + " pages and locks no piece; pick one page as the setup");
        }
        return new Gluing(fumen.board(), rules).arrangements();
    }

    /** Places pieces in turn. Each page shows its piece after the full rows have cleared, and here they stay. */
    private static Arrangement played(Board board, List<FumenPiece> locked, Rules rules) {
        long fullRow = (1L << Fumen.WIDTH) - 1;
        long[] rows = new long[Board.MAX_HEIGHT];
        Arrays.setAll(rows, board::row);
        List<PlacedPiece> pieces = new ArrayList<>();
        // The rows that the page shows, from its floor up. The first page shows even those that are full.
        List<Integer> shown = new ArrayList<>();
        while (shown.size() < rows.length) {
            shown.add(shown.size());
        }
        for (FumenPiece piece : locked) {
            List<Cell> cells = new ArrayList<>();
            for (Cell cell : piece.cells()) {
                int y = shown.get(cell.y());
                if ((rows[y] >> cell.x() & 1) != 0) {
                    throw new IllegalArgumentException("fumen: piece " + (pieces.size() + 1) + ", the " + piece.letter()
                            + ", overlaps the first page's field or an earlier piece");
                }
                rows[y] |= 1L << cell.x();
                cells.add(new Cell(cell.x(), y));
            }
            pieces.add(new PlacedPiece(rules.piece(piece.letter()), cells));
            shown.removeIf(y -> rows[y] == fullRow);
        }
        return new Arrangement(board, pieces);
    }
}
