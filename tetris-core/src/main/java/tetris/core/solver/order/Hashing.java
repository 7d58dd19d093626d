package tetris.core.solver.order;

/** The hash of the solver's tables. */
public final class Hashing {
    /** 2^64 divided by the golden ratio. */
    private static final long GOLDEN = 0x9E3779B97F4A7C15L;

    private Hashing() {}

    /** Returns 24 well-mixed bits, by Fibonacci hashing: the high bits of a product depend on all of the key. */
    public static int hash(long key) {
        return (int) ((key * GOLDEN) >>> 40);
    }
}
