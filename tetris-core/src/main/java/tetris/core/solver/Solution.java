package tetris.core.solver;

/**
 * One perfect clear. Two differ if some piece has other cells; the order of the pieces makes no difference.
 *
 * @param arrangement its pieces, in an order that the first of its queues can play
 * @param coverage the queues that can build it
 */
public record Solution(Arrangement arrangement, Coverage coverage) {}
