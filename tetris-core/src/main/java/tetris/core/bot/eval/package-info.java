/** Evaluation: measures the features of a board and weighs them. Not public API. */
package tetris.core.bot.eval;
