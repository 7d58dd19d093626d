/**
 * The perfect-clear solver. Begin at {@link tetris.core.solver.Solver}, and write its queues as a {@link
 * tetris.core.solver.QueuePattern}.
 */
package tetris.core.solver;
