/**
 * Decides which queues can build a given set of pieces. Queues are bits of a {@code long}, so one search answers for 64
 * of them.
 */
package tetris.core.solver.order;
