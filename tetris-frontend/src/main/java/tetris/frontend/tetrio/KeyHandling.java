package tetris.frontend.tetrio;

/**
 * A player's handling in TETR.IO. Times are in frames, and need not be whole.
 *
 * @param dcd the DAS cut delay
 * @param sdf the soft drop factor
 * @param safeLock whether hard drop is ignored for a moment after a piece has locked by itself
 * @param cancel whether releasing one direction makes the other charge again
 * @param preferSoftDrop whether an instant soft drop takes the piece down between two shifts of one frame
 */
record KeyHandling(
        double das, double arr, double dcd, double sdf, boolean safeLock, boolean cancel, boolean preferSoftDrop) {
    /** The factor that stands for an instant soft drop. */
    static final int INSTANT_SDF = 41;
}
