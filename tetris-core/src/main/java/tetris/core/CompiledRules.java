package tetris.core;

import java.time.Duration;
import tetris.core.rules.AutoShift;
import tetris.core.rules.Button;
import tetris.core.rules.Controls;
import tetris.core.rules.LockRule;
import tetris.core.rules.Rules;
import tetris.core.rules.Speed;
import tetris.core.rules.Table;
import tetris.core.rules.TickRate;
import tetris.core.rules.Timing;

/** A setup's rules, goal and handling, merged and turned into ticks once, and again only if the handling changes. */
final class CompiledRules {
    /** A time or a count that is never reached, and that can still be added to without overflow. */
    static final long NEVER = 2 * GameState.LAST_TICK;

    /**
     * The falling speeds at one level, as fractions with one denominator.
     *
     * @param normal a tick lets the piece fall {@code normal / perRow} rows
     * @param soft the numerator instead while soft drop is held
     * @param perRow the denominator
     */
    record Gravity(long normal, long soft, long perRow) {}

    /** What wins the game. The two that the goal does not ask for are {@link #NEVER}. */
    record Target(long lines, long dugRows, long ticks) {}

    final Setup setup;
    final Rules rules;
    final Target target;

    /** The player's handling as it was given, even if the rules ignore it. */
    final Handling givenHandling;

    /** Whether {@link Input.Scripted} inputs take the place of gravity and the lock delay. */
    final boolean scripted;

    /** Whether buttons are read once a frame, rather than acting at once. */
    final boolean framed;

    final int ticksPerFrame;

    /** The buttons that the game has, as {@link Buttons} bits. */
    final int buttons;

    /** Those of the buttons that can {@linkplain Input#slide slide} the piece. */
    final int slides;

    /** How many taps, and how many rows of garbage, can wait. Only revision 1 has such a limit. */
    final long maxQueued;

    final int das;
    final int arr;
    final int dasCut;

    /** Whether DAS is the NES's; see {@link AutoShift.Sticky}. */
    final boolean stickyDas;

    final boolean switchCancelsDas;
    final Handling.Initial irsIhs;
    final int extraEntryDelay;

    final SoftDropping softDrop;
    final boolean softDropLocks;
    private final Table<Gravity> gravityByLevel;

    final boolean autoLock;
    final boolean locksOnFall;
    private final Table<Integer> lockDelayByLevel;

    /** How many shifts and rotations restart the lock delay; 0 if none do. */
    final int maxLockResets;

    CompiledRules(Setup setup, Handling givenHandling, boolean scripted) {
        this.scripted = scripted;
        this.givenHandling = givenHandling;
        this.setup = setup;
        rules = setup.rules();
        TickRate rate = rules.timing().rate();
        Controls controls = setup.controls();
        target = target(setup.goal(), rate);
        framed = rate.framed();
        ticksPerFrame = rate.frame();
        int present = 0;
        for (Button button : controls.buttons()) {
            present |= Buttons.bit(button);
        }
        buttons = present;
        maxQueued = setup.revision() == 1 ? 1000 : NEVER;

        AutoShift shift = controls.autoShift();
        Handling handling = shift instanceof AutoShift.Player ? givenHandling : Handling.DEFAULT;
        slides = shift instanceof AutoShift.Player ? buttons & Buttons.SLIDES : 0;
        if (shift instanceof AutoShift.Player) {
            das = ticks(rate, handling.das());
            arr = handling.arr() == 0 ? 0 : Math.max(1, ticks(rate, handling.arr()));
        } else if (shift instanceof AutoShift.Charging charging) {
            das = charging.delay();
            arr = charging.interval();
        } else if (shift instanceof AutoShift.Sticky sticky) {
            das = sticky.delay();
            arr = sticky.interval();
        } else {
            throw new IllegalStateException("unhandled auto-shift: " + shift);
        }
        stickyDas = shift instanceof AutoShift.Sticky;
        dasCut = ticks(rate, handling.dasCut());
        switchCancelsDas = handling.switchCancelsDas();
        irsIhs = rules.entry().initialActions() ? handling.initial() : Handling.Initial.OFF;
        extraEntryDelay = ticks(rate, handling.entryDelay());

        softDrop = SoftDropping.of(controls.softDrop(), handling, rate);
        softDropLocks = controls.softDropLocks();
        gravityByLevel = rules.timing().gravity().map(this::gravity);

        LockRule lock = rules.timing().lock();
        autoLock = setup.autoLock() && !scripted;
        locksOnFall = autoLock && lock instanceof LockRule.OnFall;
        lockDelayByLevel = lockDelayByLevel(lock);
        maxLockResets = autoLock && lock instanceof LockRule.MoveReset reset ? reset.moves() : 0;
    }

    /** Returns the gravity of a piece that spawns at a level and a tick. */
    Gravity gravity(int level, long tick) {
        Timing timing = rules.timing();
        boolean grown = timing.growth().frames(tick, timing.rate()) > 0;
        return grown ? gravity(timing.gravityAt(level, tick)) : gravityByLevel.at(level);
    }

    int lockDelay(int level) {
        return lockDelayByLevel.at(level);
    }

    private Gravity gravity(Speed speed) {
        return softDrop.gravity(speed, setup.gravity() && !scripted ? speed.rows() : 0);
    }

    private static Target target(Goal goal, TickRate rate) {
        if (goal instanceof Goal.Endless) {
            return new Target(NEVER, NEVER, NEVER);
        } else if (goal instanceof Goal.Lines lines) {
            return new Target(lines.count(), NEVER, NEVER);
        } else if (goal instanceof Goal.Dig dig) {
            return new Target(NEVER, dig.count(), NEVER);
        } else if (goal instanceof Goal.Time time) {
            return new Target(NEVER, NEVER, rate.ticks(time.limit()));
        }
        throw new IllegalStateException("unhandled goal: " + goal);
    }

    private static Table<Integer> lockDelayByLevel(LockRule lock) {
        if (lock instanceof LockRule.OnFall) {
            return Table.of(0);
        } else if (lock instanceof LockRule.StepReset step) {
            return step.delayByLevel();
        } else if (lock instanceof LockRule.MoveReset move) {
            return move.delayByLevel();
        }
        throw new IllegalStateException("unhandled lock rule: " + lock);
    }

    private static int ticks(TickRate rate, int millis) {
        return (int) rate.ticks(Duration.ofMillis(millis));
    }
}
