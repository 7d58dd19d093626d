/** What is done with a stored game: playback, the review by the bot, and racing against a personal best. */
package tetris.frontend.replay;
