package tetris.core;

/**
 * The game's random numbers, with one stream for each thing that is decided. A roll is a hash of the seed, the stream
 * and an index. So it needs no state, no stream disturbs another, and every JDK gives the same numbers. Stored replays
 * depend on every bit of this.
 */
enum Dice {
    PIECE,
    TURN,
    COLUMN,
    COLOUR,
    HOLE,
    NEW_HOLE;

    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    /** Returns a number from 0 to {@code sides - 1} for the piece or garbage row with the given index. */
    int roll(long seed, long index, int sides) {
        return roll(seed, index, 0, sides);
    }

    /** Rolls for the same index again. Each attempt gives an independent number. */
    @SuppressWarnings("EnumOrdinal") // The ordinals are hashed, so a new stream goes at the end.
    int roll(long seed, long index, int attempt, int sides) {
        long stream = scramble(scramble(seed) + GOLDEN_RATIO * (ordinal() + 1 + ((long) attempt << Byte.SIZE)));
        return scaleTo(sides, scramble(stream + GOLDEN_RATIO * (index + 1)));
    }

    /** The SplitMix64 finaliser. */
    private static long scramble(long bits) {
        long mixed = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return mixed ^ (mixed >>> 31);
    }

    /** Takes 63 random bits as a fraction of the range, which needs no division. */
    private static int scaleTo(int sides, long bits) {
        return (int) Math.multiplyHigh(bits >>> 1, 2L * sides);
    }
}
