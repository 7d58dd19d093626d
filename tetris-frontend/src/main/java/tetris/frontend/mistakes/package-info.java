/** The deck of a player's own mistakes: moments from reviewed games, when each is due, and the drills that ask them. */
package tetris.frontend.mistakes;
