/**
 * The timed game. {@link tetris.core.Tetris} starts one and steps it; {@link tetris.core.GameState} is what it returns.
 *
 * <p>Nothing in this module takes or returns null, and the lists that it returns cannot be changed.
 *
 * <p>Inside, a step copies the state's {@code MutableState}, lets {@code Reducer} change the copy, and wraps it in a
 * new state. The reducer's helpers each own one part of play: {@code Spawning}, {@code Shifting}, {@code Falling},
 * {@code SoftDropping}, {@code Locking}, {@code Leveling} and {@code GarbageRules}.
 */
package tetris.core;
