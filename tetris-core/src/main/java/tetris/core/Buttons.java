package tetris.core;

import tetris.core.rules.Button;

/** Sets of buttons as the bits of a byte. */
final class Buttons {
    static final int LEFT = bit(Button.LEFT);
    static final int RIGHT = bit(Button.RIGHT);
    static final int SOFT = bit(Button.SOFT_DROP);
    static final int HARD = bit(Button.HARD_DROP);
    static final int HOLD = bit(Button.HOLD);
    static final int SHIFTS = LEFT | RIGHT;
    static final int SLIDES = SHIFTS | SOFT;
    static final int ROTATIONS = bit(Button.CW) | bit(Button.CCW) | bit(Button.HALF_TURN);

    private static final Button[] BY_BIT = Button.values();

    private Buttons() {}

    @SuppressWarnings("EnumOrdinal") // The bits are never stored.
    static int bit(Button button) {
        return 1 << button.ordinal();
    }

    static boolean any(int set, int wanted) {
        return (set & wanted) != 0;
    }

    static byte with(byte set, int added) {
        return (byte) (set | added);
    }

    static byte without(byte set, int removed) {
        return (byte) (set & ~removed);
    }

    /** Returns the first button of a set that is not empty. */
    static Button first(int set) {
        return BY_BIT[Integer.numberOfTrailingZeros(set)];
    }
}
