package tetris.frontend.present;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import tetris.core.board.Block;
import tetris.core.board.Board;
import tetris.core.board.Cell;
import tetris.core.board.Shape;
import tetris.core.rules.Piece;
import tetris.core.rules.Rules;
import tetris.frontend.look.Colour;
import tetris.frontend.look.Look;
import tetris.frontend.view.Picture;
import tetris.frontend.view.Row;
import tetris.frontend.view.Tile;

/** Small pictures of games: the rules' own field and pieces, stacked up for a while, in the colours of a look. */
public final class Thumbnails {
    /** The share of the field that the stack covers. */
    private static final double FILL = 0.34;

    /** Keeps the picture of a huge field quick to make and to draw. */
    private static final int MAX_PIECES = 50;

    /** Covering a hole counts as much as placing the piece this many rows higher. */
    private static final int HOLE_COST = 3;

    private record Drop(Shape shape, int x, int y) {}

    private Thumbnails() {}

    public static Row.Thumbnail of(Rules rules, Look look) {
        Random random = new Random(rules.name().hashCode());
        int width = rules.field().width();
        int height = rules.field().height();
        Board board = Board.empty(width);
        List<Piece> pieces = rules.rotation().pieces();
        List<Tile> tiles = new ArrayList<>();
        for (int count = 0; count <= MAX_PIECES; count++) {
            Piece piece = pieces.get(random.nextInt(pieces.size()));
            Block block = new Block(
                    piece.letter(), random.nextInt(Math.max(1, rules.deal().colours())));
            Colour colour = look.cells()
                    .colour(block, rules.levels().lowest(), rules.deal().colours() > 0);
            Optional<Drop> best = bestDrop(board, piece);
            if (best.isEmpty()) {
                continue;
            }
            Drop drop = best.get();
            Shape shape = drop.shape();
            boolean falling = count == MAX_PIECES || tiles.size() >= FILL * width * height;
            int y = falling ? height - 2 - shape.height() - shape.bottom() : drop.y();
            for (Cell cell : shape.cells()) {
                tiles.add(new Tile(drop.x() + cell.x(), y + cell.y(), Tile.Kind.LOCKED, piece.letter(), colour));
            }
            if (falling) {
                break;
            }
            board = board.with(shape, drop.x(), y, block);
        }
        tiles.removeIf(tile -> tile.y() < 0 || tile.y() >= height);
        return new Row.Thumbnail(new Picture(width, height, List.copyOf(tiles)), look);
    }

    /** Finds a low place with few holes. It leaves the right column open, as a player would, so that no row is full. */
    private static Optional<Drop> bestDrop(Board board, Piece piece) {
        List<Drop> drops = new ArrayList<>();
        for (Shape shape : piece.shapes()) {
            int above = board.height() - shape.bottom();
            for (int left = 0; left + shape.width() < board.width(); left++) {
                int x = left - shape.left();
                drops.add(new Drop(shape, x, above - board.dropDistance(shape, x, above)));
            }
        }
        return drops.stream().min(Comparator.comparingInt(drop -> cost(board, drop)));
    }

    private static int cost(Board board, Drop drop) {
        int cost = 0;
        for (Cell cell : drop.shape().cells()) {
            int y = drop.y() + cell.y();
            boolean coversHole = y > 0
                    && !board.isBlocked(drop.x() + cell.x(), y - 1)
                    && !drop.shape().has(cell.x(), cell.y() - 1);
            cost += y + (coversHole ? HOLE_COST * drop.shape().cells().size() : 0);
        }
        return cost;
    }
}
