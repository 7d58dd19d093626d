/** Setups: pieces on a board of any height, read from a fumen and built one by one. */
package tetris.core.solver.setup;
