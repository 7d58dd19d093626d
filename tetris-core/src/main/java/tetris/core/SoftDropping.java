package tetris.core;

import java.time.Duration;
import tetris.core.CompiledRules.Gravity;
import tetris.core.rules.SoftDrop;
import tetris.core.rules.Speed;
import tetris.core.rules.TickRate;

/**
 * What soft drop does, with one subclass for each kind of {@link SoftDrop}. Holding the button either raises gravity
 * ({@link Faster}, {@link AtLeast}) or moves the piece in steps of one row, on a timer of its own ({@link Repeat},
 * {@link Pulse}). A tap is one step under every kind.
 */
abstract class SoftDropping {
    /** The value of {@link MutableState#softDropTimer} when no step is to come. */
    static final int NO_STEP = -1;

    static SoftDropping of(SoftDrop rule, Handling handling, TickRate rate) {
        if (rule instanceof SoftDrop.Faster) {
            return new Faster(handling.sdf(), rate.ticks(Duration.ofSeconds(1)));
        } else if (rule instanceof SoftDrop.AtLeast atLeast) {
            return new AtLeast(atLeast.speed());
        } else if (rule instanceof SoftDrop.Repeat) {
            return new Repeat();
        } else if (rule instanceof SoftDrop.Pulse pulse) {
            return new Pulse(pulse.interval());
        }
        throw new IllegalStateException("unhandled soft drop: " + rule);
    }

    static boolean isDown(MutableState game) {
        return Buttons.any(game.buttonsDown, Buttons.SOFT);
    }

    /**
     * Returns the gravity for a level.
     *
     * @param speed the level's speed in the rules
     * @param normal its rows, or 0 if the setup switches gravity off
     */
    Gravity gravity(Speed speed, long normal) {
        return new Gravity(normal, normal, speed.ticks());
    }

    /** Returns whether soft drop is raising gravity now. */
    boolean raisesGravity(MutableState game) {
        return false;
    }

    /** Returns whether soft drop is taking the piece to the floor at once, as an infinite SDF does. */
    boolean isInstant(MutableState game) {
        return false;
    }

    void onSpawn(MutableState game) {
        game.softDropTicks = 0;
        game.softDropTimer = NO_STEP;
    }

    void onRelease(MutableState game) {
        game.softDropTimer = NO_STEP;
    }

    /** Returns the ticks until the next step of a held soft drop. */
    final long untilStep(MutableState game) {
        return game.softDropTimer != NO_STEP && canStep(game) ? game.softDropTimer : CompiledRules.NEVER;
    }

    void elapse(MutableState game, long ticks) {
        if (game.softDropTimer != NO_STEP) {
            game.softDropTimer = (int) Math.max(0, game.softDropTimer - ticks);
        }
    }

    /** Returns whether the piece steps down in this moment, because the button is held or was tapped. */
    final boolean takesStep(MutableState game, int pressed, int tapped) {
        boolean heldStep = pollTimer(game, Buttons.any(pressed, Buttons.SOFT));
        boolean steps = heldStep || Buttons.any(tapped, Buttons.SOFT);
        if (steps) {
            onStep(game, heldStep);
        }
        return steps;
    }

    /** Returns whether the held button steps in this moment, and sets the timer for the next step. */
    boolean pollTimer(MutableState game, boolean justPressed) {
        return false;
    }

    void onStep(MutableState game, boolean heldStep) {}

    /** A step that could neither move nor lock the piece is put off. Otherwise it would keep restarting gravity. */
    private static boolean canStep(MutableState game) {
        return game.compiled.softDropLocks || !game.isGrounded();
    }

    /** Modern games: gravity is multiplied by the player's soft drop factor (SDF). */
    private static final class Faster extends SoftDropping {
        private final int sdf;
        private final long ticksPerSecond;

        Faster(int sdf, long ticksPerSecond) {
            this.sdf = sdf;
            this.ticksPerSecond = ticksPerSecond;
        }

        @Override
        Gravity gravity(Speed speed, long normal) {
            int factor = Math.min(sdf, Handling.MAX_SDF);
            // With no gravity to multiply, soft drop multiplies one row a second.
            return speed.rows() == 0
                    ? new Gravity(0, factor, ticksPerSecond)
                    : new Gravity(normal, speed.rows() * factor, speed.ticks());
        }

        @Override
        boolean raisesGravity(MutableState game) {
            return isDown(game);
        }

        @Override
        boolean isInstant(MutableState game) {
            return sdf == Handling.INSTANT && isDown(game);
        }
    }

    /** TGM: gravity is raised to a minimum, and the frames for which the button is down count towards the score. */
    private static final class AtLeast extends SoftDropping {
        private final Speed min;

        AtLeast(Speed min) {
            this.min = min;
        }

        @Override
        Gravity gravity(Speed speed, long normal) {
            long scaled = normal * min.ticks();
            return new Gravity(scaled, Math.max(scaled, min.rows() * speed.ticks()), speed.ticks() * min.ticks());
        }

        @Override
        boolean raisesGravity(MutableState game) {
            return isDown(game);
        }

        @Override
        void elapse(MutableState game, long ticks) {
            if (isDown(game)) {
                game.softDropTicks = (int) Math.min(game.softDropTicks + ticks, Integer.MAX_VALUE / 2);
            }
        }

        @Override
        void onStep(MutableState game, boolean heldStep) {
            game.softDropTicks += game.compiled.ticksPerFrame;
        }
    }

    /** Terminal games, which rely on key repeat: one step at the press, the next after DAS, and then one each ARR. */
    private static final class Repeat extends SoftDropping {
        @Override
        void onSpawn(MutableState game) {
            super.onSpawn(game);
            if (isDown(game)) {
                restartTimer(game, game.compiled.das);
            }
        }

        @Override
        boolean pollTimer(MutableState game, boolean justPressed) {
            boolean steps = justPressed || untilStep(game) == 0;
            if (steps) {
                restartTimer(game, justPressed ? game.compiled.das : game.compiled.arr);
            }
            return steps;
        }

        private static void restartTimer(MutableState game, int ticks) {
            game.softDropTimer = Math.max(ticks, game.compiled.ticksPerFrame);
        }
    }

    /** The NES: one step at each interval, from a fresh press for this piece until left or right is pressed. */
    private static final class Pulse extends SoftDropping {
        private final int interval;

        Pulse(int interval) {
            this.interval = interval;
        }

        @Override
        void onRelease(MutableState game) {
            super.onRelease(game);
            game.softDropTicks = 0;
        }

        @Override
        boolean pollTimer(MutableState game, boolean justPressed) {
            if (Buttons.any(game.buttonsDown, Buttons.SHIFTS)) {
                onRelease(game);
                return false;
            }
            boolean due = untilStep(game) == 0;
            if (justPressed || due) {
                game.softDropTimer = interval;
            }
            return due;
        }

        @Override
        void onStep(MutableState game, boolean heldStep) {
            if (canStep(game)) {
                game.gravityRemainder = 0;
            }
            // NES push-down points count only a continuous hold, so a tap earns none.
            if (heldStep) {
                game.softDropTicks += game.compiled.ticksPerFrame;
            }
        }
    }
}
