/**
 * Players, and ways to use them. A {@link tetris.core.bot.Player} chooses placements; {@link tetris.core.bot.Autoplay}
 * lets one play whole games, a {@link tetris.core.bot.Pilot} presses real keys for one, and a
 * {@link tetris.core.bot.Review} holds a played game against one. Nothing here reads a clock or starts a thread.
 */
package tetris.core.bot;
