package tetris.core;

import java.time.Duration;
import tetris.core.rules.AutoShift;
import tetris.core.rules.Button;
import tetris.core.rules.LockRule;
import tetris.core.rules.Rules;
import tetris.core.rules.SoftDrop;
import tetris.core.rules.Speed;
import tetris.core.rules.Table;
import tetris.core.rules.TickRate;

/** A setup's rules and handling, merged and turned into ticks once for the whole game. */
final class Terms {
    /** A time that is never reached, and that can still be added to. */
    static final long NEVER = 2 * GameState.LAST_TICK;

    /**
     * Gravity at one level, over one denominator.
     *
     * @param natural what a tick adds to the carry
     * @param soft what it adds while soft drop is held
     * @param row the carry that makes one row
     */
    record Pull(long natural, long soft, long row) {}

    final Setup setup;
    final Rules rules;
    final boolean framed;
    final int frame;
    final int buttons;
    final long timeLimit;

    /** The most taps, and the most rows of garbage, that can wait. Only revision 1 has such a limit. */
    final long maxQueued;

    final int das;
    final int arr;
    final int dasCut;
    final boolean sticky;
    final boolean switchCancelsDas;
    final Handling.Initial initial;
    final int extraEntryDelay;

    final SoftDrop softDrop;
    /** Whether a held soft drop changes gravity, as opposed to moving the piece in steps of its own. */
    final boolean softPulls;

    final boolean softInstant;
    final boolean softDropLocks;
    final Table<Pull> pulls;

    final boolean autoLock;
    final boolean locksOnFall;
    final int lockDelay;
    /** The shifts and turns that restart the lock delay; 0 if none do. */
    final int lockMoves;

    Terms(Setup setup) {
        this.setup = setup;
        rules = setup.rules();
        TickRate rate = rules.timing().rate();
        framed = rate.framed();
        frame = rate.frame();
        int present = 0;
        for (Button button : setup.controls().buttons()) {
            present |= Buttons.bit(button);
        }
        buttons = present;
        maxQueued = setup.revision() == 1 ? 1000 : Long.MAX_VALUE;
        timeLimit = setup.goal() instanceof Goal.Time time ? rate.ticks(time.limit()) : NEVER;

        AutoShift shift = rules.controls().autoShift();
        Handling handling = shift instanceof AutoShift.Player ? setup.handling() : Handling.DEFAULT;
        if (shift instanceof AutoShift.Charging charging) {
            das = charging.delay();
            arr = charging.interval();
        } else if (shift instanceof AutoShift.Sticky counter) {
            das = counter.delay();
            arr = counter.interval();
        } else {
            das = ticks(rate, handling.das());
            arr = handling.arr() == 0 ? 0 : Math.max(1, ticks(rate, handling.arr()));
        }
        sticky = shift instanceof AutoShift.Sticky;
        dasCut = ticks(rate, handling.dasCut());
        switchCancelsDas = handling.switchCancelsDas();
        initial = rules.entry().initialActions() ? handling.initial() : Handling.Initial.OFF;
        extraEntryDelay = ticks(rate, handling.entryDelay());

        softDrop = rules.controls().softDrop();
        softPulls = softDrop instanceof SoftDrop.Faster || softDrop instanceof SoftDrop.AtLeast;
        softInstant = softDrop instanceof SoftDrop.Faster && handling.sdf() == Handling.INSTANT;
        softDropLocks = setup.controls().softDropLocks();
        pulls = rules.timing().gravity().map(speed -> pull(setup, speed, Math.min(handling.sdf(), Handling.MAX_SDF)));

        LockRule lock = rules.timing().lock();
        autoLock = setup.autoLock();
        locksOnFall = autoLock && lock instanceof LockRule.OnFall;
        lockMoves = autoLock && lock instanceof LockRule.MoveReset reset ? reset.moves() : 0;
        lockDelay = lock instanceof LockRule.MoveReset reset
                ? reset.delay()
                : lock instanceof LockRule.StepReset step ? step.delay() : 0;
    }

    private static int ticks(TickRate rate, int millis) {
        return (int) rate.ticks(Duration.ofMillis(millis));
    }

    private static Pull pull(Setup setup, Speed speed, int factor) {
        SoftDrop softDrop = setup.rules().controls().softDrop();
        long natural = setup.gravity() ? speed.rows() : 0;
        if (softDrop instanceof SoftDrop.AtLeast floor) {
            long scaled = natural * floor.speed().ticks();
            long least = floor.speed().rows() * speed.ticks();
            return new Pull(
                    scaled,
                    Math.max(scaled, least),
                    speed.ticks() * floor.speed().ticks());
        } else if (!(softDrop instanceof SoftDrop.Faster)) {
            return new Pull(natural, natural, speed.ticks());
        } else if (speed.rows() == 0) {
            // With no gravity to multiply, soft drop multiplies one row a second.
            return new Pull(0, factor, ticks(setup.rules().timing().rate(), 1000));
        }
        return new Pull(natural, speed.rows() * factor, speed.ticks());
    }
}
