package tetris.core.solver.pack;

import java.util.ArrayList;
import java.util.List;
import tetris.core.board.Board;
import tetris.core.board.Shape;
import tetris.core.rules.Field;
import tetris.core.rules.Piece;
import tetris.core.rules.Rules;
import tetris.core.search.Position;
import tetris.core.solver.Drop;
import tetris.core.solver.PlacedPiece;
import tetris.core.solver.Solver;
import tetris.core.solver.order.BuildOrders;
import tetris.core.solver.order.PieceKinds;
import tetris.core.text.Messages;

/** A board to clear, checked, with the tables that all the threads of a search share. */
public final class Puzzle {
    private static final int MAX_CACHE_BITS = 20;

    final Rules rules;
    final Drop drop;
    final PieceKinds kinds;
    final Grid grid;
    final long empty;
    final Tiles tiles;

    /** Whether a tile, by its id, can be reached when these cells are empty. */
    final AnswerCache reachable;

    private final int pieces;

    /** By the ids of tiles. Solutions share them. */
    private final PlacedPiece[] placed;

    /** Refuses a board, a height or pieces that the solver cannot take. */
    public Puzzle(Rules rules, Drop drop, Board board, int height, PieceKinds kinds) {
        checkBoard(rules, board, height);
        this.rules = rules;
        this.drop = drop;
        this.kinds = kinds;
        grid = new Grid(board.width(), height);
        empty = grid.all & ~grid.blocksOf(board);
        checkPieces(rules, kinds.pieces(), height);
        pieces = countPieces();
        tiles = new Tiles(grid, empty, kinds.pieces());
        reachable = new AnswerCache(cacheBits() - 1, tiles.all().size());
        placed = new PlacedPiece[tiles.all().size()];
    }

    public PieceKinds kinds() {
        return kinds;
    }

    /** Returns how many pieces a perfect clear takes. */
    public int pieces() {
        return pieces;
    }

    /** Returns the size for a cache, which is small for a small search since a new one must be zeroed. */
    int cacheBits() {
        return Math.min(MAX_CACHE_BITS, 2 * pieces + 2);
    }

    /** Returns some tiles as pieces, in a given order. Two threads may both make one, which does no harm. */
    List<PlacedPiece> placedPieces(Tile[] packing, int[] order) {
        List<PlacedPiece> list = new ArrayList<>();
        for (int index : order) {
            Tile tile = packing[index];
            PlacedPiece piece = placed[tile.id()];
            if (piece == null) {
                piece = new PlacedPiece(kinds.pieces().get(tile.kind()), grid.cells(tile.cells()));
                placed[tile.id()] = piece;
            }
            list.add(piece);
        }
        return List.copyOf(list);
    }

    /** Returns the most rows whose cells fit a {@code long}, and stay clear of the top of a field. */
    public static int maxHeight(Field field) {
        return Math.min(Solver.MAX_HEIGHT, Math.min(Long.SIZE / field.width(), field.height() - 1));
    }

    private static void checkBoard(Rules rules, Board board, int height) {
        Position.of(rules, board); // It refuses a board of another width.
        int maxHeight = maxHeight(rules.field());
        if (height < 1 || height > maxHeight) {
            String why = maxHeight < Solver.MAX_HEIGHT ? " on a field of this size" : "";
            throw new IllegalArgumentException(Messages.refusal("height", height, "1 to " + maxHeight + why));
        } else if (board.height() > height) {
            throw new IllegalArgumentException(
                    "board: it is " + board.height() + " rows high, which is more than the " + height + " to clear");
        }
    }

    /** Refuses pieces that cannot be packed into some number of rows. */
    public static void checkPieces(Rules rules, List<Piece> pieces, int height) {
        Position empty = Position.of(rules, Board.empty(rules.field().width()));
        for (Piece piece : pieces) {
            if (empty.entry(piece).bottom() <= height) {
                throw new IllegalArgumentException("rules: the solver needs the " + piece + " to spawn above row "
                        + (height + 1) + ", clear of the rows to fill");
            } else if (size(piece) != size(pieces.get(0))) {
                throw new IllegalArgumentException(
                        "rules: the solver needs pieces of one size, unlike " + pieces.get(0) + " and " + piece);
            } else if (hasEmptyRow(piece)) {
                throw new IllegalArgumentException(
                        "rules: the solver cannot take the " + piece + ", which has an empty row inside it");
            }
        }
    }

    private static boolean hasEmptyRow(Piece piece) {
        for (Shape shape : piece.shapes()) {
            for (int row = 0; row < shape.height(); row++) {
                if (shape.row(row) == 0) {
                    return true;
                }
            }
        }
        return false;
    }

    private int countPieces() {
        int cells = Long.bitCount(empty);
        int size = size(kinds.pieces().get(0));
        if (cells == 0) {
            throw new IllegalArgumentException("board: the rows to clear are full already");
        } else if (cells % size != 0) {
            throw new IllegalArgumentException("board: its " + grid.height + " rows have " + cells
                    + " empty cells, which is no multiple of " + size + "; check the board and the height");
        }
        Messages.checkLimit("a perfect clear", cells / size, BuildOrders.MAX_PIECES, "pieces");
        return cells / size;
    }

    private static int size(Piece piece) {
        return piece.shape(0).cells().size();
    }
}
