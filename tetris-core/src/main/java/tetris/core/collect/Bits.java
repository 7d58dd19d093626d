package tetris.core.collect;

/** Tricks for a {@code long} that is used as a set of bits. */
public final class Bits {
    private Bits() {}

    /** Clears the lowest set bit, which is how a loop steps through a set. */
    public static long withoutLowestBit(long bits) {
        return bits & (bits - 1);
    }

    /** Returns -1 if any bit is set and otherwise 0, without a branch that could be mispredicted. */
    public static long allIfAny(long bits) {
        return (bits | -bits) >> (Long.SIZE - 1);
    }
}
