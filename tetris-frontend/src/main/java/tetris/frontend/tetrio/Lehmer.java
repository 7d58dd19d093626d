package tetris.frontend.tetrio;

/** TETR.IO's random numbers: the Park-Miller generator. One deals the pieces, and another chooses the holes. */
final class Lehmer {
    private static final int MODULUS = Integer.MAX_VALUE;
    private static final long MULTIPLIER = 16_807;
    private static final String BAG = "ZLOSIJT";

    private long state;

    /** Starts from a {@link #state}. */
    Lehmer(int state) {
        this.state = state;
    }

    /** Returns the first state for a seed. */
    static int state(long seed) {
        int state = (int) (seed % MODULUS);
        return state <= 0 ? state + (MODULUS - 1) : state;
    }

    /** Returns at least some number of a game's first pieces, in whole bags. */
    static String deal(int state, boolean noSzo, int count) {
        Lehmer random = new Lehmer(state);
        StringBuilder pieces = new StringBuilder(random.bag());
        while (noSzo && "SZO".indexOf(pieces.charAt(0)) >= 0) {
            pieces.append(pieces.charAt(0)).deleteCharAt(0);
        }
        while (pieces.length() < count) {
            pieces.append(random.bag());
        }
        return pieces.toString();
    }

    /** Draws a number from 0 to below a bound. */
    int next(int bound) {
        state = state * MULTIPLIER % MODULUS;
        return (int) ((state - 1.0) / (MODULUS - 1) * bound);
    }

    private String bag() {
        char[] bag = BAG.toCharArray();
        for (int i = bag.length - 1; i > 0; i--) {
            int other = next(i + 1);
            char swapped = bag[i];
            bag[i] = bag[other];
            bag[other] = swapped;
        }
        return new String(bag);
    }
}
