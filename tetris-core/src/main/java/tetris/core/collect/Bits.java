package tetris.core.collect;

/** Tricks for a {@code long} that is used as a set of bits. */
public final class Bits {
    /** 2^64 divided by the golden ratio. */
    private static final long GOLDEN = 0x9E3779B97F4A7C15L;

    private Bits() {}

    /** Returns 24 well-mixed bits, by Fibonacci hashing: the high bits of a product depend on all of the key. */
    public static int hash(long key) {
        return (int) ((key * GOLDEN) >>> 40);
    }

    /** Clears the lowest set bit, which is how a loop steps through a set. */
    public static long withoutLowestBit(long bits) {
        return bits & (bits - 1);
    }

    /** Returns -1 if any bit is set and otherwise 0, without a branch that could be mispredicted. */
    public static long allIfAny(long bits) {
        return (bits | -bits) >> (Long.SIZE - 1);
    }
}
