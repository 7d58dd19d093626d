/**
 * The timed game. {@link tetris.core.Tetris} starts one and steps it; {@link tetris.core.GameState} is what it returns.
 *
 * <p>Nothing in this module takes or returns null, and the lists that it returns cannot be changed.
 *
 * <p>Inside, a step copies the state's {@code Game}, lets {@code Stepping} and its helpers change the copy, and seals it
 * in a new state.
 */
package tetris.core;
