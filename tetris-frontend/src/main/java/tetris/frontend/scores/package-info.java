/** What is known of each stored game, its title, and the score tables that such records make. */
package tetris.frontend.scores;
