/** Drills: what deals a try and judges it, their file format, the built-in ones, and a player's results. */
package tetris.frontend.drill;
