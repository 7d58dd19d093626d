/** The neural networks that {@link tetris.core.bot.SearchPlayer} can evaluate with. Not public API. */
package tetris.core.bot.network;
