package tetris.core.solver.setup;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tetris.core.board.Board;
import tetris.core.board.Cell;
import tetris.core.board.Shape;
import tetris.core.rules.Rules;
import tetris.core.search.Placement;
import tetris.core.search.Position;
import tetris.core.solver.Arrangement;
import tetris.core.solver.PlacedPiece;
import tetris.core.solver.order.BuildOrders;
import tetris.core.solver.order.PieceKinds;
import tetris.core.solver.order.Reachability;
import tetris.core.solver.order.Stacking;
import tetris.core.text.Messages;

/** An arrangement as a {@link Stacking}. It works on whole boards, so it takes any height. Keep one to a thread. */
public final class SetupStack implements Stacking {
    private final Reachability reach;
    private final PieceKinds kinds;
    private final Board start;
    private final List<PlacedPiece> pieces;

    /** Of the finished stack, with no row cleared. */
    private final int height;

    /** By set of placed pieces. */
    private final Map<Integer, Integer> placeable = new HashMap<>();

    /** Refuses an arrangement that does not fit the rules' field, or has too many pieces. */
    public SetupStack(Rules rules, Reachability reach, PieceKinds kinds, Arrangement arrangement) {
        Messages.checkLimit("a setup", arrangement.pieces().size(), BuildOrders.MAX_PIECES, "pieces");
        Board picture = arrangement.picture();
        Position.of(rules, picture); // It refuses a board that does not fit the field.
        this.reach = reach;
        this.kinds = kinds;
        start = arrangement.board();
        pieces = arrangement.pieces();
        height = picture.height();
    }

    @Override
    public int kind(int piece) {
        return kinds.of(pieces.get(piece).piece().letter());
    }

    @Override
    public int candidates(int placed) {
        return placeable.computeIfAbsent(placed, key -> {
            Board stack = stack(placed);
            int found = 0;
            for (int piece = 0; piece < pieces.size(); piece++) {
                found |= (placed >> piece & 1) == 0 && move(stack, piece).isPresent() ? 1 << piece : 0;
            }
            return found;
        });
    }

    @Override
    public boolean canPlace(int placed, int piece) {
        return (candidates(placed) >> piece & 1) != 0;
    }

    /** Returns the moves that place the pieces in the order that they have, if each can be made. */
    public Optional<List<Placement>> movesInOrder() {
        List<Placement> moves = new ArrayList<>();
        for (int piece = 0; piece < pieces.size(); piece++) {
            move(stack((1 << piece) - 1), piece).ifPresent(moves::add);
        }
        return moves.size() == pieces.size() ? Optional.of(List.copyOf(moves)) : Optional.empty();
    }

    /** Returns the stack with some pieces placed, and with its full rows still in it. */
    private Board stack(int placed) {
        long[] rows = new long[height];
        Arrays.setAll(rows, start::row);
        for (int piece = 0; piece < pieces.size(); piece++) {
            if ((placed >> piece & 1) != 0) {
                pieces.get(piece).cells().forEach(cell -> rows[cell.y()] |= 1L << cell.x());
            }
        }
        return Board.ofRows(start.width(), rows);
    }

    /** Returns the move that puts a piece on its cells. A split piece has a shape only once the rows in it have cleared. */
    private Optional<Placement> move(Board stack, int index) {
        PlacedPiece placed = pieces.get(index);
        List<Integer> full = stack.fullRows();
        List<Cell> cells = new ArrayList<>();
        for (Cell cell : placed.cells()) {
            if (stack.isBlocked(cell.x(), cell.y())) {
                return Optional.empty();
            }
            cells.add(cell.afterClearing(full));
        }
        for (int turn = 0; turn < placed.piece().shapes().size(); turn++) {
            Shape shape = placed.piece().shape(turn);
            Cell first = Gluing.firstCell(shape);
            int x = cells.get(0).x() - first.x();
            int y = cells.get(0).y() - first.y();
            if (cells.stream().allMatch(cell -> shape.has(cell.x() - x, cell.y() - y))) {
                return reach.find(stack.cleared(), new Placement(placed.piece(), turn, x, y));
            }
        }
        return Optional.empty();
    }
}
