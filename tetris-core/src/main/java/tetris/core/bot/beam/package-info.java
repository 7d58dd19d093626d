/** The beam search behind {@link tetris.core.bot.SearchPlayer}. Not public API. */
package tetris.core.bot.beam;
