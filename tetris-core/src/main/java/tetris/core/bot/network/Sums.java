package tetris.core.bot.network;

import java.util.Arrays;

/**
 * A sum of weights for each hidden unit of a {@link Network}. The sums are 16-bit lanes, four to a {@code long}, so one
 * addition serves four units. The words are fields and not an array, so that the JIT can keep them in registers.
 */
final class Sums {
    private static final int LANES = Long.SIZE / Short.SIZE;

    private static final int WORDS = Network.UNITS / LANES;

    /** The top bit of each lane. */
    private static final long SIGNS = 0x8000_8000_8000_8000L;

    private static final long EVEN_LANES = 0x0000_FFFF_0000_FFFFL;

    private long a;
    private long b;
    private long c;
    private long d;

    /** Returns some sums that are all zero. */
    static Sums[] table(int entries) {
        Sums[] table = new Sums[entries];
        Arrays.setAll(table, entry -> new Sums());
        return table;
    }

    /** Returns the sums that have a weight for each unit, from an index on. */
    static Sums of(short[] weights, int from) {
        long[] words = new long[WORDS];
        for (int unit = 0; unit < Network.UNITS; unit++) {
            words[unit / LANES] += (long) weights[from + unit] << (unit % LANES * Short.SIZE);
        }
        Sums sums = new Sums();
        sums.a = words[0];
        sums.b = words[1];
        sums.c = words[2];
        sums.d = words[3];
        return sums;
    }

    void add(Sums more) {
        a += more.a;
        b += more.b;
        c += more.c;
        d += more.d;
    }

    void subtract(Sums less) {
        a -= less.a;
        b -= less.b;
        c -= less.c;
        d -= less.d;
    }

    void copyTo(Sums copy) {
        copy.a = a;
        copy.b = b;
        copy.c = c;
        copy.d = d;
    }

    /** Returns the first half of the units minus the second, with negative ones counting as zero. */
    int output() {
        return total(relu(a) + relu(b)) - total(relu(c) + relu(d));
    }

    /** Zeroes the negative lanes. The others have 15 bits, so two results can be added. */
    private static long relu(long word) {
        // With this offset no lane borrows from the next, and its top bit is set unless it was negative.
        long lanes = word + SIGNS;
        long kept = lanes & SIGNS;
        return lanes & (kept - (kept >>> (Short.SIZE - 1)));
    }

    private static int total(long lanes) {
        long halves = (lanes & EVEN_LANES) + (lanes >>> Short.SIZE & EVEN_LANES);
        return (int) (halves + (halves >>> Integer.SIZE));
    }
}
