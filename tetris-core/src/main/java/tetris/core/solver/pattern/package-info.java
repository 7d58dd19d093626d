/** Reads the pattern language, and numbers the queues that a pattern stands for. */
package tetris.core.solver.pattern;
