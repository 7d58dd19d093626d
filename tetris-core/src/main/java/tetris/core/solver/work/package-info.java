/** Shares work among the caller's threads, with progress and cancellation. */
package tetris.core.solver.work;
