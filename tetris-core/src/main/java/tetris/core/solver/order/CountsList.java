package tetris.core.solver.order;

import java.util.Arrays;
import tetris.core.collect.Bits;

/** Different {@linkplain PieceKinds counts}, numbered from 1 as they are added. It is a hash table that boxes nothing. */
final class CountsList {
    private static final int FIRST_BITS = 8;

    private long[] byNumber = new long[1 << (FIRST_BITS - 1)];
    private int last;

    /** Numbers by hash, with 0 in a free slot. A search goes on to the next slot, and at most half are used. */
    private int[] slots = new int[1 << FIRST_BITS];

    /** Returns the highest number in use. */
    int last() {
        return last;
    }

    long get(int number) {
        return byNumber[number];
    }

    /** Returns the number of some counts, which are added if they are new. */
    int add(long counts) {
        int slot = slotOf(counts);
        if (slots[slot] != 0) {
            return slots[slot];
        }
        byNumber[++last] = counts;
        slots[slot] = last;
        if (last + 1 == byNumber.length) {
            grow();
        }
        return last;
    }

    private int slotOf(long counts) {
        int mask = slots.length - 1;
        int slot = Bits.hash(counts) & mask;
        while (slots[slot] != 0 && byNumber[slots[slot]] != counts) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private void grow() {
        byNumber = Arrays.copyOf(byNumber, 2 * byNumber.length);
        slots = new int[2 * slots.length];
        for (int number = 1; number <= last; number++) {
            slots[slotOf(byNumber[number])] = number;
        }
    }
}
