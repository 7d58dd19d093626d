/**
 * The game without its clock. A {@link tetris.core.search.Position} moves and locks pieces, a
 * {@link tetris.core.search.MoveGenerator} lists where a piece can go, and {@link tetris.core.search.PathFinder} finds
 * the keys that take it there.
 */
package tetris.core.search;
