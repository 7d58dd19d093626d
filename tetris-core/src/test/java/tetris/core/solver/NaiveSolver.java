package tetris.core.solver;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import tetris.core.board.Board;
import tetris.core.board.Cell;
import tetris.core.rules.Piece;
import tetris.core.rules.Rules;
import tetris.core.rules.Spin;
import tetris.core.search.Lock;
import tetris.core.search.MoveGenerator;
import tetris.core.search.Placement;
import tetris.core.search.Position;

/** Plays every move of every piece in turn. It shares nothing with the solver but the move generator. */
record NaiveSolver(Rules rules, boolean hold, Drop drop, MoveGenerator moves) {
    NaiveSolver(Rules rules, boolean hold, Drop drop) {
        this(rules, hold, drop, MoveGenerator.withSpins(rules));
    }

    Set<Set<PlacedPiece>> solutions(Board board, int height, String queue) {
        Set<Set<PlacedPiece>> found = new HashSet<>();
        List<Integer> rows = IntStream.range(0, height)
                .filter(y -> !board.fullRows().contains(y))
                .boxed()
                .toList();
        search(Position.of(rules, board.colourless()), rows, queue, Set.of(), found);
        return found;
    }

    /** Takes the rows of the starting board that have not cleared. */
    private void search(
            Position position, List<Integer> rows, String queue, Set<PlacedPiece> placed, Set<Set<PlacedPiece>> found) {
        if (rows.isEmpty()) {
            found.add(placed);
            return;
        }
        for (int index = 0; index < Math.min(queue.length(), hold ? 2 : 1); index++) {
            Piece piece = rules.piece(queue.charAt(index));
            for (Placement move : moves.placements(position.board(), piece)) {
                if (move.top() < rows.size() && isAllowed(position, move)) {
                    Lock lock = position.place(move);
                    Set<PlacedPiece> more = new HashSet<>(placed);
                    more.add(new PlacedPiece(
                            piece,
                            move.cells().stream()
                                    .map(cell -> new Cell(cell.x(), rows.get(cell.y())))
                                    .toList()));
                    List<Integer> left = new ArrayList<>(rows);
                    lock.stamped().fullRows().forEach(y -> left.remove(rows.get(y)));
                    String rest = queue.substring(0, index) + queue.substring(index + 1);
                    search(lock.after(), left, rest, more, found);
                }
            }
        }
    }

    private boolean isAllowed(Position position, Placement move) {
        boolean straight = IntStream.rangeClosed(0, position.board().height())
                .allMatch(up -> position.board().fits(move.shape(), move.x(), move.y() + up));
        if (move.piece().letter() != 'T') {
            return drop == Drop.SOFT || straight;
        }
        int cleared = position.place(move).stamped().fullRowCount();
        return switch (drop) {
            case SOFT, T_SOFT -> true;
            case HARD -> straight;
            case T_SPIN_ZERO -> move.spin() != Spin.NONE;
            case T_SPIN_MINI -> move.spin() != Spin.NONE && cleared >= 1;
            case T_SPIN_SINGLE -> move.spin() == Spin.FULL && cleared >= 1;
            case T_SPIN_DOUBLE -> move.spin() == Spin.FULL && cleared >= 2;
            case T_SPIN_TRIPLE -> move.spin() == Spin.FULL && cleared >= 3;
        };
    }
}
