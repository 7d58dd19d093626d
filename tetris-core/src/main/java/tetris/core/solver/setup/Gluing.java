package tetris.core.solver.setup;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tetris.core.board.Block;
import tetris.core.board.Board;
import tetris.core.board.Cell;
import tetris.core.board.Shape;
import tetris.core.rules.Piece;
import tetris.core.rules.Rules;
import tetris.core.solver.Arrangement;
import tetris.core.solver.PlacedPiece;
import tetris.core.solver.order.BuildOrders;
import tetris.core.text.Messages;

/** Divides the coloured cells of a picture into pieces, which players call gluing. A full row may split a piece. */
final class Gluing {
    private static final int MAX_WAYS = 1000;

    /** A large patch of one colour can take very many tries, even where it has no division. */
    private static final int MAX_TRIES = 1_000_000;

    private final Board stack;
    private final List<Integer> fullRows;

    /** The coloured cells of each piece, lowest row first and left to right. */
    private final Map<Piece, List<Cell>> coloured = new LinkedHashMap<>();

    private int tries;

    Gluing(Board picture, Rules rules) {
        long[] grey = new long[picture.height()];
        for (int y = 0; y < picture.height(); y++) {
            for (int x = 0; x < picture.width(); x++) {
                Block block = picture.block(x, y).orElse(Block.GARBAGE);
                if (!block.equals(Block.GARBAGE)) {
                    coloured.computeIfAbsent(rules.piece(block.letter()), piece -> new ArrayList<>())
                            .add(new Cell(x, y));
                } else if (picture.isBlocked(x, y)) {
                    grey[y] |= 1L << x;
                }
            }
        }
        stack = Board.ofRows(picture.width(), grey);
        fullRows = picture.fullRows();
    }

    /** Returns the leftmost cell of a shape's lowest row. */
    static Cell firstCell(Shape shape) {
        return new Cell(shape.left() + Long.numberOfTrailingZeros(shape.row(0)), shape.bottom());
    }

    /** Returns every division. The colours are divided one by one, and their divisions combined. */
    List<Arrangement> arrangements() {
        if (coloured.isEmpty()) {
            throw new IllegalArgumentException("fumen: it has no piece, and no coloured cell to take as one");
        }
        int count = 0;
        for (Map.Entry<Piece, List<Cell>> colour : coloured.entrySet()) {
            count += colour.getValue().size() / colour.getKey().shape(0).cells().size();
        }
        Messages.checkLimit("a setup", count, BuildOrders.MAX_PIECES, "pieces");
        List<List<PlacedPiece>> ways = List.of(List.of());
        for (Map.Entry<Piece, List<Cell>> colour : coloured.entrySet()) {
            List<List<PlacedPiece>> longer = new ArrayList<>();
            for (List<PlacedPiece> way : ways) {
                divide(colour.getKey(), colour.getValue(), way, longer);
            }
            if (longer.isEmpty()) {
                throw new IllegalArgumentException("fumen: the cells with the colour of the " + colour.getKey()
                        + " do not form whole pieces; make grey what is not a piece");
            }
            ways = longer;
        }
        return ways.stream().map(way -> new Arrangement(stack, way)).toList();
    }

    /** Adds each way to go on from some pieces, by dividing the cells that are left. */
    private void divide(Piece piece, List<Cell> left, List<PlacedPiece> before, List<List<PlacedPiece>> ways) {
        if (tries > MAX_TRIES || ways.size() > MAX_WAYS) {
            throw new IllegalArgumentException(
                    "fumen: its colours can be divided into pieces in too many ways; give a page for each piece");
        } else if (left.isEmpty()) {
            ways.add(before);
            return;
        }
        // Rotations with the same cells give the same piece, which the set keeps once.
        Set<PlacedPiece> firsts = new LinkedHashSet<>();
        for (Shape shape : piece.shapes()) {
            int column = left.get(0).x() - (firstCell(shape).x() - shape.left());
            for (List<Integer> rows : rowChoices(left.get(0).y(), shape.height())) {
                tries++;
                List<Cell> cells = shape.cells().stream()
                        .map(cell -> new Cell(column + cell.x() - shape.left(), rows.get(cell.y() - shape.bottom())))
                        .toList();
                if (left.containsAll(cells)) {
                    firsts.add(new PlacedPiece(piece, cells));
                }
            }
        }
        for (PlacedPiece first : firsts) {
            List<Cell> rest = new ArrayList<>(left);
            rest.removeAll(first.cells());
            List<PlacedPiece> more = new ArrayList<>(before);
            more.add(first);
            divide(piece, rest, more, ways);
        }
    }

    /** Returns each rising list of some number of rows that starts at the bottom one, and skips only full rows. */
    private List<List<Integer>> rowChoices(int bottom, int count) {
        if (count == 1) {
            return List.of(List.of(bottom));
        }
        List<List<Integer>> choices = new ArrayList<>();
        int next = bottom;
        do {
            next++;
            for (List<Integer> above : rowChoices(next, count - 1)) {
                List<Integer> rows = new ArrayList<>(List.of(bottom));
                rows.addAll(above);
                choices.add(rows);
            }
        } while (fullRows.contains(next));
        return choices;
    }
}
