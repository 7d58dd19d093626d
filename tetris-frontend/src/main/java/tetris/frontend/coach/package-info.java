/** Advice during play: the bot's hint, the way to a perfect clear, and finesse. */
package tetris.frontend.coach;
