package tetris.core;

import tetris.core.rules.SoftDrop;

/** Downward movement, and deciding when a piece locks: gravity, both drops and the lock delay. */
final class Falling {
    private static final int NO_STEP = -1;

    private Falling() {}

    /** Starts the timers of a piece that has just appeared. */
    static void begin(Game game) {
        game.pull = game.terms.pulls.at(game.position.tally().level());
        game.carry = 0;
        game.timer = 0;
        game.moves = 0;
        game.pushed = 0;
        game.lowest = (short) game.piece.bottom();
        game.softWait =
                game.terms.softDrop instanceof SoftDrop.Repeat && isSoftHeld(game) ? firstRepeat(game) : NO_STEP;
        switch (game.terms.rules.entry().fall()) {
            case NONE -> {}
            case ONE_ROW -> fall(game, 1, false);
            case GRAVITY -> {
                fall(game, game.pull.natural() / game.pull.row(), false);
                game.carry = game.pull.natural() % game.pull.row();
            }
        }
    }

    static long untilDue(Game game) {
        long due = game.softWait != NO_STEP && canStep(game) ? game.softWait : Terms.NEVER;
        if (game.opening) {
            due = Math.min(due, game.terms.rules.timing().opening() + 1 - game.time);
        }
        if (isResting(game)) {
            return Math.min(due, mustLock(game) ? 1 : untilLockDelayEnds(game));
        }
        return game.opening ? due : Math.min(due, untilRow(game));
    }

    static void elapse(Game game, long ticks) {
        if (game.softWait != NO_STEP) {
            game.softWait = (int) Math.max(0, game.softWait - ticks);
        }
        if (isSoftHeld(game) && game.terms.softDrop instanceof SoftDrop.AtLeast) {
            game.pushed = (int) Math.min(game.pushed + ticks, Integer.MAX_VALUE / 2);
        }
        if (isResting(game)) {
            game.timer += game.terms.autoLock ? (int) ticks : 0;
            // One tick's worth, for a piece that leaves its ledge in this frame.
            game.carry = game.terms.framed ? rate(game) : 0;
        } else if (game.opening) {
            game.carry = Math.min(game.pull.row(), game.carry + rate(game) * Math.min(ticks, untilRow(game)));
        } else {
            game.carry += rate(game) * ticks;
        }
    }

    static void act(Game game, int pressed, int tapped) {
        if (game.opening) {
            game.opening = !Buttons.any(pressed | tapped, Buttons.SOFT)
                    && game.time <= game.terms.rules.timing().opening();
        }
        boolean stepDue = isStepDue(game, pressed);
        boolean blocked = (stepDue || Buttons.any(tapped, Buttons.SOFT)) && !step(game, stepDue);
        if (blocked && game.terms.softDropLocks) {
            Locking.lock(game);
            return;
        }
        boolean soft = game.terms.softPulls && isSoftHeld(game);
        if (!game.opening && game.carry >= game.pull.row()) {
            long rows = game.carry / game.pull.row();
            game.carry %= game.pull.row();
            if (fall(game, rows, soft) < rows && game.terms.locksOnFall) {
                Locking.lock(game);
                return;
            }
        }
        if (soft && game.terms.softInstant) {
            fall(game, Long.MAX_VALUE, true);
        }
        if (isResting(game)) {
            game.carry = 0;
            if (mustLock(game)) {
                Locking.lock(game);
            }
        }
    }

    static void hardDrop(Game game) {
        int rows = game.position.dropDistance(game.piece);
        game.piece = game.piece.moved(0, -rows);
        Promoting.addPoints(game, (long) rows * game.terms.rules.scoring().hardDrop());
        game.emit(new Event.HardDropped(game.time, game.piece, rows));
        Locking.lock(game);
    }

    /** Stops a soft drop that moves in steps. */
    static void letGo(Game game) {
        game.softWait = NO_STEP;
        if (game.terms.softDrop instanceof SoftDrop.Pulse) {
            game.pushed = 0;
        }
    }

    /** Notes a shift or a turn that succeeded. */
    static void countMove(Game game) {
        if (game.terms.lockMoves > 0) {
            game.timer = 0;
            game.moves = (byte) Math.min(game.moves + 1, game.terms.lockMoves);
            forgiveIfLower(game);
        }
    }

    static boolean isOutOfMoves(Game game) {
        return game.terms.lockMoves > 0 && game.moves == game.terms.lockMoves && game.isGrounded();
    }

    /** Keeps the timer of a soft drop that moves in steps, and returns whether a step falls on this moment. */
    private static boolean isStepDue(Game game, int pressed) {
        boolean fresh = Buttons.any(pressed, Buttons.SOFT);
        boolean due = game.softWait == 0 && canStep(game);
        if (game.terms.softDrop instanceof SoftDrop.Pulse pulse) {
            if (Buttons.any(game.held, Buttons.SHIFTS)) {
                letGo(game);
                return false;
            }
            if (fresh || due) {
                game.softWait = pulse.interval();
            }
        } else if (game.terms.softDrop instanceof SoftDrop.Repeat && (fresh || due)) {
            game.softWait = fresh ? firstRepeat(game) : Math.max(game.terms.arr, game.terms.frame);
            return true;
        }
        return due;
    }

    /** A step that could neither move nor lock the piece waits, so that it cannot hold gravity off. */
    private static boolean canStep(Game game) {
        return game.terms.softDropLocks || !game.isGrounded();
    }

    /** Takes one step of soft drop, and returns whether there was room. */
    private static boolean step(Game game, boolean held) {
        boolean pulse = game.terms.softDrop instanceof SoftDrop.Pulse;
        if (pulse && canStep(game)) {
            game.carry = 0;
        }
        // Taps are no unbroken hold, which is all that a pulse counts.
        if (pulse ? held : game.terms.softDrop instanceof SoftDrop.AtLeast) {
            game.pushed += game.terms.frame;
        }
        return fall(game, 1, true) == 1;
    }

    /** Lets the piece fall as far as it can, up to a number of rows, and returns how far that was. */
    private static int fall(Game game, long most, boolean soft) {
        int rows = 0;
        while (rows < most && game.position.canMove(game.piece, 0, -rows - 1)) {
            rows++;
        }
        if (rows > 0) {
            game.piece = game.piece.moved(0, -rows);
            Promoting.addPoints(
                    game, soft ? (long) rows * game.terms.rules.scoring().softDrop() : 0);
            game.emit(new Event.Fell(game.time, rows, soft, game.isGrounded()));
            game.timer = 0;
            forgiveIfLower(game);
        }
        return rows;
    }

    private static void forgiveIfLower(Game game) {
        if (game.piece.bottom() < game.lowest) {
            game.lowest = (short) game.piece.bottom();
            game.moves = 0;
        }
    }

    /** Whether the lock delay runs, and gravity does not. */
    private static boolean isResting(Game game) {
        return !game.terms.locksOnFall && game.isGrounded();
    }

    private static boolean mustLock(Game game) {
        return untilLockDelayEnds(game) <= 0
                || isOutOfMoves(game)
                || (game.terms.softPulls && isSoftHeld(game) && game.terms.softDropLocks);
    }

    private static long untilLockDelayEnds(Game game) {
        return game.terms.autoLock ? game.terms.lockDelay - game.timer : Terms.NEVER;
    }

    private static long untilRow(Game game) {
        if (game.terms.softInstant && isSoftHeld(game) && !game.isGrounded()) {
            return 1;
        }
        long rate = rate(game);
        return rate == 0 ? Terms.NEVER : -Math.floorDiv(game.carry - game.pull.row(), rate);
    }

    private static long rate(Game game) {
        return isSoftHeld(game) ? game.pull.soft() : game.pull.natural();
    }

    private static int firstRepeat(Game game) {
        return Math.max(game.terms.das, game.terms.frame);
    }

    private static boolean isSoftHeld(Game game) {
        return Buttons.any(game.held, Buttons.SOFT);
    }
}
