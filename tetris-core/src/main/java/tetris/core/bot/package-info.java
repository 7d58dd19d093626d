/**
 * Bots, and ways to use them. A {@link tetris.core.bot.Player} chooses placements, and {@link tetris.core.bot.Autoplay}
 * lets one play whole games. A {@link tetris.core.bot.Pilot} turns a player's choice into timed keys, and a
 * {@link tetris.core.bot.Driver} feeds those to a running game. A {@link tetris.core.bot.Review} compares a played game
 * with a bot's choices. Nothing here reads a clock or starts a thread.
 */
package tetris.core.bot;
