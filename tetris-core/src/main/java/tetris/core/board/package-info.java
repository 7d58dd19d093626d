/** The stack and the shapes that land on it. Everywhere, x runs right and y runs up, from 0 at the bottom left. */
package tetris.core.board;
