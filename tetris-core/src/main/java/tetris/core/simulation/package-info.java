/** Tries keys out on the real engine, one piece at a time, for {@code Keys} and the bots' pilot. Not public API. */
package tetris.core.simulation;
