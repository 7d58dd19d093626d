package tetris.core.bot;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import tetris.core.board.Board;
import tetris.core.board.Cell;
import tetris.core.search.Lock;

/** Finds the empty cells that a piece covers, and follows them through later locks, clears and garbage. */
final class CoveredCells {
    private CoveredCells() {}

    /** Returns the index of the first lock after which every cell that an earlier one covered has been filled or uncovered. */
    static OptionalInt opening(List<Lock> locks, int index) {
        List<Cell> cells = by(locks.get(index));
        for (int i = index + 1; i < locks.size(); i++) {
            int risen = heightBefore(locks.get(i))
                    - locks.get(i - 1).after().board().height();
            cells = stillCovered(
                    locks.get(i),
                    cells.stream()
                            .map(cell -> new Cell(cell.x(), cell.y() + risen))
                            .toList());
            if (cells.isEmpty()) {
                return OptionalInt.of(i);
            }
        }
        return OptionalInt.empty();
    }

    /** Returns the cells that were open until a lock covered them, as they lie after it. */
    static List<Cell> by(Lock lock) {
        List<Cell> piece = lock.placement().cells();
        List<Cell> under = new ArrayList<>();
        for (Cell cell : piece) {
            for (int y = cell.y() - 1; y >= 0 && !lock.stamped().isBlocked(cell.x(), y); y--) {
                under.add(new Cell(cell.x(), y));
            }
        }
        // A piece that is tucked under a roof covers nothing new.
        under.removeIf(cell -> wasCovered(lock, piece, cell));
        return stillCovered(lock, under);
    }

    /** Returns whether a lock's clear uncovers a cell that was covered before, as digging does. */
    static boolean opensAny(Lock lock) {
        List<Cell> piece = lock.placement().cells();
        List<Cell> covered = new ArrayList<>();
        for (int y = 0; y < lock.stamped().height(); y++) {
            for (int x = 0; x < lock.stamped().width(); x++) {
                if (!lock.stamped().isBlocked(x, y) && wasCovered(lock, piece, new Cell(x, y))) {
                    covered.add(new Cell(x, y));
                }
            }
        }
        return stillCovered(lock, covered).size() < covered.size();
    }

    private static boolean wasCovered(Lock lock, List<Cell> piece, Cell cell) {
        return IntStream.range(cell.y(), lock.stamped().height()).anyMatch(y -> isStack(lock, piece, cell.x(), y));
    }

    /** Follows some cells through a lock and its clear, and keeps those that are then empty and covered. */
    private static List<Cell> stillCovered(Lock lock, List<Cell> cells) {
        List<Integer> cleared = lock.stamped().fullRows();
        Board after = lock.after().board();
        return cells.stream()
                .filter(cell -> !lock.stamped().isBlocked(cell.x(), cell.y()))
                .map(cell -> cell.afterClearing(cleared))
                .filter(cell -> IntStream.range(cell.y(), after.height()).anyMatch(y -> after.isBlocked(cell.x(), y)))
                .toList();
    }

    /** Returns the height of the stack that a piece locked on, which garbage may have raised since the last lock. */
    private static int heightBefore(Lock lock) {
        List<Cell> piece = lock.placement().cells();
        for (int y = lock.stamped().height() - 1; y >= 0; y--) {
            for (int x = 0; x < lock.stamped().width(); x++) {
                if (isStack(lock, piece, x, y)) {
                    return y + 1;
                }
            }
        }
        return 0;
    }

    private static boolean isStack(Lock lock, List<Cell> piece, int x, int y) {
        return lock.stamped().isBlocked(x, y) && !piece.contains(new Cell(x, y));
    }
}
