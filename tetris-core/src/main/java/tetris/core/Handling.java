package tetris.core;

import java.util.Objects;

/**
 * How a player likes held buttons to act. Rules with fixed shift timing, such as {@code nes} and {@code tgm}, ignore
 * it. Times are in milliseconds, from 0 to {@link #MAX_MILLIS}. Begin with {@link #DEFAULT} and change it with the
 * {@code with} methods: the constructor grows with each new option.
 *
 * @param das delayed auto shift: from the shift that a press makes to the first repeat
 * @param arr auto repeat rate: between repeats; at 0 a charged piece slides as far as it can
 * @param sdf soft drop factor: what soft drop multiplies gravity by: 1 to {@link #MAX_SDF}, or {@link #INSTANT}
 * @param dasCut DAS cut delay (DCD): the pause in repeating after a rotation or a spawn
 * @param switchCancelsDas whether a direction charges again from zero when the other, newer one is released
 * @param initial when a rotation or hold acts on a piece as it spawns (IRS and IHS)
 * @param entryDelay extra ARE, added between a lock and the next piece
 */
public record Handling(
        int das, int arr, int sdf, int dasCut, boolean switchCancelsDas, Initial initial, int entryDelay) {
    /** The {@link #sdf()} that reaches the floor at once. */
    public static final int INSTANT = Integer.MAX_VALUE;

    /** The highest {@link #sdf()} short of {@link #INSTANT}. */
    public static final int MAX_SDF = 100;

    /** The longest time that handling can hold. */
    public static final int MAX_MILLIS = 1000;

    /** DAS 167, ARR 33, SDF 20, and initial actions for held buttons. */
    public static final Handling DEFAULT = new Handling(167, 33, 20, 0, false, Initial.HELD, 0);

    /**
     * When a rotation or hold acts on a piece as it spawns (IRS and IHS), in rules that have such actions. Unless this
     * is {@link #OFF}, a rotation button that is down during a hold also rotates the piece that comes in.
     */
    public enum Initial {
        /** Never. */
        OFF,
        /**
         * If the button was pressed since the last lock. A button that is released late never rotates a second piece.
         */
        PRESSED,
        /** Also if the button is still down from before the lock. */
        HELD
    }

    /** Refuses a number that is out of range. */
    public Handling {
        Objects.requireNonNull(initial, "initial");
        Range.check("das", das, 0, MAX_MILLIS);
        Range.check("arr", arr, 0, MAX_MILLIS);
        Range.check("sdf", sdf == INSTANT ? MAX_SDF : sdf, 1, MAX_SDF);
        Range.check("dasCut", dasCut, 0, MAX_MILLIS);
        Range.check("entryDelay", entryDelay, 0, MAX_MILLIS);
    }

    /** Returns this handling with another {@link #das()}. */
    public Handling withDas(int millis) {
        return new Handling(millis, arr, sdf, dasCut, switchCancelsDas, initial, entryDelay);
    }

    /** Returns this handling with another {@link #arr()}. */
    public Handling withArr(int millis) {
        return new Handling(das, millis, sdf, dasCut, switchCancelsDas, initial, entryDelay);
    }

    /** Returns this handling with another {@link #sdf()}. */
    public Handling withSdf(int factor) {
        return new Handling(das, arr, factor, dasCut, switchCancelsDas, initial, entryDelay);
    }

    /** Returns this handling with another {@link #dasCut()}. */
    public Handling withDasCut(int millis) {
        return new Handling(das, arr, sdf, millis, switchCancelsDas, initial, entryDelay);
    }

    /** Returns this handling with another {@link #switchCancelsDas()}. */
    public Handling withSwitchCancelsDas(boolean cancels) {
        return new Handling(das, arr, sdf, dasCut, cancels, initial, entryDelay);
    }

    /** Returns this handling with another {@link #initial()}. */
    public Handling withInitial(Initial when) {
        return new Handling(das, arr, sdf, dasCut, switchCancelsDas, when, entryDelay);
    }

    /** Returns this handling with another {@link #entryDelay()}. */
    public Handling withEntryDelay(int millis) {
        return new Handling(das, arr, sdf, dasCut, switchCancelsDas, initial, millis);
    }
}
