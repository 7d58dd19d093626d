/** The player's files. */
package tetris.frontend.store;
