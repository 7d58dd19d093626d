package tetris.core.search;

import java.util.Optional;
import tetris.core.board.Block;
import tetris.core.board.Board;
import tetris.core.board.Shape;
import tetris.core.rules.Button;
import tetris.core.rules.Entry;
import tetris.core.rules.Field;
import tetris.core.rules.Piece;
import tetris.core.rules.Rules;
import tetris.core.search.rotation.Rotating;
import tetris.core.text.Messages;

/**
 * A game between two pieces, without its clock or its queue. The game, search and bots all move and lock pieces through
 * these methods.
 *
 * @param rules what is played
 * @param board the stack
 * @param tally the totals so far
 */
public record Position(Rules rules, Board board, Tally tally) {
    /** Refuses a board that does not fit the rules' field. */
    public Position {
        check(rules.field(), board);
    }

    static void check(Field field, Board board) {
        if (board.width() != field.width() || board.height() > field.ceiling()) {
            throw misfit(field, board);
        }
    }

    private static IllegalArgumentException misfit(Field field, Board board) {
        return new IllegalArgumentException("board: " + board.width() + " columns by " + board.height()
                + " rows does not fit the field, which is " + field.width() + " by at most " + field.ceiling());
    }

    /** Returns a position with nothing scored yet, at the lowest start level. Full rows are cleared for no points. */
    public static Position of(Rules rules, Board board) {
        return of(rules, board.cleared(), Tally.start(rules.levels().lowest()));
    }

    /**
     * Returns the position that a game starts in. Its {@linkplain Tally#garbageRows() garbage rows} are those from the
     * floor up that each have a garbage block.
     */
    public static Position of(Rules rules, Board board, Tally tally) {
        int rows = 0;
        while (rules.attack().garbageClear() > 0 && isGarbageRow(board, rows)) {
            rows++;
        }
        return new Position(rules, board, tally.with(tally.conditions().withGarbageRows(rows)));
    }

    /** Returns whether a row has a garbage block. On a colourless board, every row with a block has. */
    public static boolean isGarbageRow(Board board, int y) {
        for (int x = 0; x < board.width(); x++) {
            if (board.block(x, y).equals(Optional.of(Block.GARBAGE))) {
                return true;
            }
        }
        return false;
    }

    /**
     * Returns a piece's spawn position, in its first orientation. If the rules choose a column at random, it is the
     * leftmost. It is {@linkplain #clutched raised} if the rules allow that.
     */
    public Placement entry(Piece piece) {
        Entry entry = rules.entry();
        return clutched(new Placement(piece, 0, entry.x(rules.field(), piece.shape(0)), entry.y(rules.field())));
    }

    /**
     * Applies the clutch rule to a spawning piece: right after a clear, it is raised until it fits. It stays where it
     * is if the rules have no clutch, or if it fits nowhere under the ceiling.
     */
    public Placement clutched(Placement spawn) {
        if (rules.entry().clutch() && tally.streak() > 0) {
            for (int rows = 0; spawn.top() + rows < rules.field().ceiling(); rows++) {
                if (canMove(spawn, 0, rows)) {
                    return spawn.moved(0, rows);
                }
            }
        }
        return spawn;
    }

    /** Returns whether a piece is inside the field and clear of the stack. */
    public boolean fits(Placement piece) {
        return fits(piece.shape(), piece.x(), piece.y());
    }

    /** Returns whether a shape anchored at (x, y) is inside the field and clear of the stack. */
    public boolean fits(Shape shape, int x, int y) {
        return y + shape.bottom() + shape.height() <= rules.field().ceiling() && board.fits(shape, x, y);
    }

    /** Returns whether a piece would fit if it were moved. */
    public boolean canMove(Placement piece, int dx, int dy) {
        return fits(piece.shape(), piece.x() + dx, piece.y() + dy);
    }

    /**
     * Returns where a rotation button takes a piece, with its kick and spin, or nothing if the rotation is blocked.
     *
     * @throws IllegalArgumentException if the button does not rotate
     */
    public Optional<Placement> turned(Placement piece, Button turn) {
        if (turn.quarterTurns() == 0) {
            throw new IllegalArgumentException(Messages.refusal("turn", turn, "CW, CCW or HALF_TURN"));
        }
        return Rotating.rotate(this, piece, turn);
    }

    /** Returns how many rows a piece can fall. */
    public int dropDistance(Placement piece) {
        return board.dropDistance(piece.shape(), piece.x(), piece.y());
    }

    /** Returns where a piece lands if it falls straight down. */
    public Placement dropped(Placement piece) {
        return piece.moved(0, -dropDistance(piece));
    }

    /** Locks a piece where it is, clears rows, scores and attacks. It does not ask how the piece got there. */
    public Lock place(Placement piece) {
        return place(piece, 0, 0);
    }

    /**
     * Locks a piece as {@link #place(Placement)} does.
     *
     * @param colour of its blocks
     * @param softDropFrames the frames or steps for which soft drop was held, which the NES and TGM reward
     */
    public Lock place(Placement piece, int colour, int softDropFrames) {
        return Placing.place(this, piece, colour, softDropFrames);
    }

    /**
     * Returns a row such that no piece that fits wholly below it can end the game by locking. What such a lock earns depends
     * only on the tally, its spin and what it clears, so a search need not {@link #place} two that agree in those.
     */
    public int safeHeight() {
        return Placing.safeHeight(rules, board);
    }

    /** Returns this position at a game time, in ticks, which matters where attacks grow with time. */
    public Position at(long tick) {
        int overtime = rules.attack().growth().frames(tick, rules.timing().rate());
        return overtime == tally.conditions().overtime()
                ? this
                : with(tally.with(tally.conditions().withOvertime(overtime)));
    }

    /** Returns this position pushed up by a row of garbage that has a hole in the given column, counted from 0. */
    public Position withGarbage(int hole) {
        boolean counted = rules.attack().garbageClear() > 0;
        return new Position(
                rules,
                board.withGarbage(hole),
                counted ? tally.with(tally.conditions().withGarbageRows(tally.garbageRows() + 1)) : tally);
    }

    /** Returns this position with another board. */
    public Position with(Board newBoard) {
        return new Position(rules, newBoard, tally);
    }

    /** Returns this position with another tally. */
    public Position with(Tally newTally) {
        return new Position(rules, board, newTally);
    }
}
