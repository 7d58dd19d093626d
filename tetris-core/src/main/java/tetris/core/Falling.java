package tetris.core;

/** Moves the piece down, and decides when it locks: gravity, hard drop and the lock delay. */
final class Falling {
    private Falling() {}

    /** Starts the timers of a piece that has just spawned, and lets it take its first fall. */
    static void onSpawn(MutableState game) {
        game.gravity = game.compiled.gravity(game.position.tally().level(), game.time);
        game.gravityRemainder = 0;
        game.lockTimer = 0;
        game.lockResets = 0;
        game.lowestRow = (short) game.piece.bottom();
        game.compiled.softDrop.onSpawn(game);
        switch (game.compiled.rules.entry().fall()) {
            case NONE -> {}
            case ONE_ROW -> fall(game, 1, false);
            case GRAVITY -> {
                fall(game, game.gravity.normal() / game.gravity.perRow(), false);
                game.gravityRemainder = game.gravity.normal() % game.gravity.perRow();
            }
        }
    }

    /** Returns the ticks until the piece next falls or locks by itself. */
    static long untilDue(MutableState game) {
        long due = game.compiled.softDrop.untilStep(game);
        if (game.inOpeningDelay) {
            due = Math.min(due, game.compiled.rules.timing().opening() + 1 - game.time);
        }
        if (isResting(game)) {
            return Math.min(due, mustLock(game) ? 1 : untilLockDelayEnds(game));
        }
        return game.inOpeningDelay ? due : Math.min(due, untilNextRow(game));
    }

    static void elapse(MutableState game, long ticks) {
        game.compiled.softDrop.elapse(game, ticks);
        if (isResting(game)) {
            game.lockTimer += game.compiled.autoLock ? (int) ticks : 0;
            // A piece that is shifted off its ledge in this frame still gets this frame's gravity.
            game.gravityRemainder = game.compiled.framed ? speed(game) : 0;
        } else if (game.inOpeningDelay) {
            // At most one row builds up, which the piece falls as soon as the delay ends.
            long builtUp = game.gravityRemainder + speed(game) * Math.min(ticks, untilNextRow(game));
            game.gravityRemainder = Math.min(game.gravity.perRow(), builtUp);
        } else {
            game.gravityRemainder += speed(game) * ticks;
        }
    }

    /** Plays the last part of a moment: a soft drop step, then gravity, then the lock if it is due. */
    static void act(MutableState game, int pressed, int tapped, int slid) {
        if (game.inOpeningDelay) {
            game.inOpeningDelay = !Buttons.any(pressed | tapped | slid, Buttons.SOFT)
                    && game.time <= game.compiled.rules.timing().opening();
        }
        SoftDropping softDrop = game.compiled.softDrop;
        boolean stepBlocked = softDrop.takesStep(game, pressed, tapped) && fall(game, 1, true) == 0;
        if (stepBlocked && game.compiled.softDropLocks) {
            Locking.lock(game);
            return;
        }
        if (!game.inOpeningDelay && game.gravityRemainder >= game.gravity.perRow()) {
            long rows = game.gravityRemainder / game.gravity.perRow();
            game.gravityRemainder %= game.gravity.perRow();
            if (fall(game, rows, softDrop.raisesGravity(game)) < rows && game.compiled.locksOnFall) {
                Locking.lock(game);
                return;
            }
        }
        if (softDrop.isInstant(game) || slid == Buttons.SOFT) {
            fall(game, Long.MAX_VALUE, true);
        }
        if (isResting(game)) {
            game.gravityRemainder = 0;
            if (mustLock(game)) {
                Locking.lock(game);
            }
        }
    }

    static void hardDrop(MutableState game) {
        int rows = game.position.dropDistance(game.piece);
        game.piece = game.piece.moved(0, -rows);
        Leveling.addPoints(game, (long) rows * game.compiled.rules.scoring().hardDrop());
        game.emit(new Event.HardDropped(game.time, game.piece, rows));
        Locking.lock(game);
    }

    /** Restarts the lock delay after a shift or a rotation, in rules with move reset. */
    static void onMove(MutableState game) {
        if (game.compiled.maxLockResets > 0) {
            game.lockTimer = 0;
            game.lockResets = (byte) Math.min(game.lockResets + 1, game.compiled.maxLockResets);
            resetIfNewLowest(game);
        }
    }

    /** Applies a new soft drop factor to the piece in play. */
    static void onHandlingChange(MutableState game) {
        if (game.active) {
            game.gravity = game.compiled.gravity(game.position.tally().level(), game.time);
        }
    }

    static void onTakeOver(MutableState game) {
        onHandlingChange(game);
        game.lowestRow = (short) game.piece.bottom();
    }

    static void drift(MutableState game, int rows, boolean soft) {
        fall(game, rows, soft);
    }

    static void onLock(MutableState game) {
        game.lockTimer = 0;
        game.inOpeningDelay = false;
    }

    /** Returns whether the piece is grounded and has used up its lock resets, so that it must lock now. */
    static boolean isOutOfLockResets(MutableState game) {
        return game.compiled.maxLockResets > 0 && game.lockResets == game.compiled.maxLockResets && game.isGrounded();
    }

    /** Lets the piece fall as far as it can, up to a number of rows, and returns how far that was. */
    private static int fall(MutableState game, long maxRows, boolean soft) {
        int rows = 0;
        while (rows < maxRows && game.position.canMove(game.piece, 0, -rows - 1)) {
            rows++;
        }
        if (rows > 0) {
            game.piece = game.piece.moved(0, -rows);
            Leveling.addPoints(
                    game, soft ? (long) rows * game.compiled.rules.scoring().softDrop() : 0);
            game.emit(new Event.Fell(game.time, rows, soft, game.isGrounded()));
            game.lockTimer = 0;
            resetIfNewLowest(game);
        }
        return rows;
    }

    /** Gives all the lock resets back when the piece gets lower than it has ever been. */
    private static void resetIfNewLowest(MutableState game) {
        if (game.piece.bottom() < game.lowestRow) {
            game.lowestRow = (short) game.piece.bottom();
            game.lockResets = 0;
        }
    }

    /** Returns whether the lock delay runs instead of gravity. It never does in rules that lock on a blocked fall. */
    private static boolean isResting(MutableState game) {
        return !game.compiled.locksOnFall && game.isGrounded();
    }

    private static boolean mustLock(MutableState game) {
        return untilLockDelayEnds(game) <= 0
                || isOutOfLockResets(game)
                || (game.compiled.softDropLocks && game.compiled.softDrop.raisesGravity(game));
    }

    private static long untilLockDelayEnds(MutableState game) {
        return game.compiled.autoLock
                ? game.compiled.lockDelay(game.position.tally().level()) - game.lockTimer
                : CompiledRules.NEVER;
    }

    private static long untilNextRow(MutableState game) {
        if (game.compiled.softDrop.isInstant(game) && !game.isGrounded()) {
            return 1;
        }
        long speed = speed(game);
        return speed == 0 ? CompiledRules.NEVER : ceilDiv(game.gravity.perRow() - game.gravityRemainder, speed);
    }

    /** Returns what each tick adds to the gravity remainder. */
    private static long speed(MutableState game) {
        return SoftDropping.isDown(game) ? game.gravity.soft() : game.gravity.normal();
    }

    private static long ceilDiv(long dividend, long divisor) {
        return -Math.floorDiv(-dividend, divisor);
    }
}
