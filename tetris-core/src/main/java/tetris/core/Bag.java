package tetris.core;

import tetris.core.rules.Rules;

/**
 * A randomizer's bag, as a bit for each piece that has been taken from it, by the piece's index in the rules. The bag is
 * refilled as its last piece is taken, so 0 is a new bag.
 */
final class Bag {
    private Bag() {}

    /** Returns the bag that has only some letters left. With none, it is a new one. */
    static long taken(Rules rules, String left) {
        String letters = rules.rotation().letters();
        long taken = 0;
        for (int i = 0; i < letters.length() && !left.isEmpty(); i++) {
            taken |= left.indexOf(letters.charAt(i)) < 0 ? 1L << i : 0;
        }
        return taken;
    }

    /** Returns the letters that are left in a bag, in the rules' order, and none for a new bag. */
    static String left(Rules rules, long taken) {
        String letters = rules.rotation().letters();
        StringBuilder left = new StringBuilder();
        for (int i = 0; i < letters.length() && taken != 0; i++) {
            if (!isTaken(taken, i)) {
                left.append(letters.charAt(i));
            }
        }
        return left.toString();
    }

    /** Returns the bag that a player would work out from some pieces: one that comes twice begins a new bag. */
    static long counted(Rules rules, String dealt) {
        String letters = rules.rotation().letters();
        long taken = 0;
        for (int i = 0; i < dealt.length(); i++) {
            int index = letters.indexOf(dealt.charAt(i));
            taken = take(isTaken(taken, index) ? 0 : taken, index, letters.length());
        }
        return taken;
    }

    static long take(long taken, int index, int kinds) {
        long nowTaken = taken | (1L << index);
        return Long.bitCount(nowTaken) == kinds ? 0 : nowTaken;
    }

    /** Undoes the latest {@link #take}. */
    static long putBack(long taken, int index, int kinds) {
        long all = (1L << kinds) - 1;
        return (taken == 0 ? all : taken) & ~(1L << index);
    }

    /** Returns the index of one of the pieces that are left, which are counted from 0. */
    static int nthLeft(long taken, int n) {
        long filled = taken;
        for (int skipped = 0; skipped < n; skipped++) {
            filled |= Long.lowestOneBit(~filled);
        }
        return Long.numberOfTrailingZeros(~filled);
    }

    private static boolean isTaken(long taken, int index) {
        return (taken & (1L << index)) != 0;
    }
}
