package tetris.frontend.present;

import java.util.ArrayList;
import java.util.List;
import tetris.core.GameState;
import tetris.core.board.Block;
import tetris.core.board.Board;
import tetris.core.board.Cell;
import tetris.core.board.Shape;
import tetris.core.search.Placement;
import tetris.frontend.look.Colour;
import tetris.frontend.look.Look;
import tetris.frontend.view.Picture;
import tetris.frontend.view.Tile;

/** Boards, pieces and posters as coloured tiles. */
public final class Tiles {
    private Tiles() {}

    /** Returns a picture from rows of piece letters and dots, top first. */
    public static Picture poster(List<String> rows, Look look) {
        List<Tile> tiles = new ArrayList<>();
        for (int y = 0; y < rows.size(); y++) {
            String row = rows.get(rows.size() - 1 - y);
            for (int x = 0; x < row.length(); x++) {
                char piece = row.charAt(x);
                if (piece != '.') {
                    tiles.add(new Tile(
                            x, y, Tile.Kind.LOCKED, piece, look.cells().colour(new Block(piece, 0), 0, false)));
                }
            }
        }
        return new Picture(rows.get(0).length(), rows.size(), List.copyOf(tiles));
    }

    static Colour colour(Look look, GameState state, Block block) {
        return look.cells().colour(block, state.level(), state.rules().deal().colours() > 0);
    }

    /** Returns a board's blocks, but for those in some rows. */
    static List<Tile> stack(Look look, GameState state, Board board, List<Integer> without) {
        List<Tile> tiles = new ArrayList<>();
        for (int y = 0; y < board.height(); y++) {
            for (int x = 0; x < board.width() && !without.contains(y); x++) {
                if (board.isBlocked(x, y)) {
                    Block block = board.block(x, y).orElseThrow();
                    tiles.add(new Tile(x, y, Tile.Kind.LOCKED, block.letter(), colour(look, state, block)));
                }
            }
        }
        return tiles;
    }

    static List<Tile> piece(Look look, GameState state, Placement piece, Tile.Kind kind) {
        Block block = new Block(piece.piece().letter(), state.activeBlock().colour());
        return tiles(piece.shape(), piece.x(), piece.y(), kind, block, colour(look, state, block));
    }

    static Picture picture(Look look, GameState state, Shape shape, Block block, Tile.Kind kind) {
        List<Tile> tiles = tiles(shape, -shape.left(), -shape.bottom(), kind, block, colour(look, state, block));
        return new Picture(shape.width(), shape.height(), tiles);
    }

    private static List<Tile> tiles(Shape shape, int x, int y, Tile.Kind kind, Block block, Colour colour) {
        List<Tile> tiles = new ArrayList<>();
        for (Cell cell : shape.cells()) {
            tiles.add(new Tile(x + cell.x(), y + cell.y(), kind, block.letter(), colour));
        }
        return tiles;
    }
}
