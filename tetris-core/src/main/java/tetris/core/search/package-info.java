/** The game without its clock: a position, the ways a piece can move in it, and what locking one does. */
package tetris.core.search;
