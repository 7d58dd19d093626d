package tetris.core.solver.pack;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import tetris.core.board.Cell;
import tetris.core.board.Shape;
import tetris.core.rules.Piece;
import tetris.core.search.Placement;

/** Every {@link Tile} that fits the empty cells of a board, listed by its first cell. */
final class Tiles {
    private final Grid grid;
    private final List<Tile> all = new ArrayList<>();

    /** By the number of a tile's lowest bit. Those that are not split come first, as they are the easiest to build. */
    private final Tile[][] byFirstCell = new Tile[Long.SIZE][];

    Tiles(Grid grid, long empty, List<Piece> pieces) {
        this.grid = grid;
        for (int kind = 0; kind < pieces.size(); kind++) {
            Piece piece = pieces.get(kind);
            for (int turn = 0; turn < piece.shapes().size(); turn++) {
                if (new Placement(piece, turn, 0, 0).canonical().turn() == turn) {
                    addShape(kind, turn, piece.shape(turn), empty);
                }
            }
        }
        List<List<Tile>> lists = new ArrayList<>();
        while (lists.size() < Long.SIZE) {
            lists.add(new ArrayList<>());
        }
        List<Tile> sorted = new ArrayList<>(all);
        sorted.sort(Comparator.comparingInt(tile -> Long.bitCount(tile.gaps())));
        for (Tile tile : sorted) {
            lists.get(Long.numberOfTrailingZeros(tile.cells())).add(tile);
        }
        for (int cell = 0; cell < Long.SIZE; cell++) {
            byFirstCell[cell] = lists.get(cell).toArray(new Tile[0]);
        }
    }

    /** Returns the tiles by their ids. */
    List<Tile> all() {
        return all;
    }

    /** Returns the tiles that may fill the first of some empty cells. */
    Tile[] atFirstOf(long empty) {
        return byFirstCell[Long.numberOfTrailingZeros(empty)];
    }

    /** Adds a shape in every column, and in every choice of rows. A choice has a bit for each row. */
    private void addShape(int kind, int turn, Shape shape, long empty) {
        for (int rows = 1; rows < 1 << grid.height; rows++) {
            if (Integer.bitCount(rows) == shape.height()) {
                Tile atWall = atLeftWall(shape, rows);
                for (int left = 0; left + shape.width() <= grid.width; left++) {
                    int shift = left * grid.height;
                    if ((atWall.cells() << shift & ~empty) == 0) {
                        all.add(new Tile(
                                all.size(),
                                kind,
                                turn,
                                left,
                                atWall.bottom(),
                                atWall.cells() << shift,
                                atWall.gaps(),
                                atWall.below() << shift,
                                atWall.above() << shift));
                    }
                }
            }
        }
    }

    private Tile atLeftWall(Shape shape, int rows) {
        int[] ys = new int[shape.height()];
        long gaps = 0;
        for (int y = Integer.numberOfTrailingZeros(rows), next = 0; next < ys.length; y++) {
            if ((rows >> y & 1) != 0) {
                ys[next++] = y;
            } else {
                gaps |= grid.row(y);
            }
        }
        long cells = 0;
        long below = 0;
        long above = 0;
        for (Cell cell : shape.cells()) {
            int x = cell.x() - shape.left();
            int row = cell.y() - shape.bottom();
            int under = row == 0 ? ys[0] - 1 : ys[row - 1];
            cells |= grid.cell(x, ys[row]);
            below |= under < 0 ? 0 : grid.cell(x, under);
            for (int y = ys[row] + 1; y < grid.height; y++) {
                above |= grid.cell(x, y);
            }
        }
        return new Tile(0, 0, 0, 0, ys[0], cells, gaps, below & ~cells, above & ~cells);
    }
}
