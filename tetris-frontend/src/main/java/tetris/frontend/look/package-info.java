/** How a game is dressed, as data that every frontend draws. */
package tetris.frontend.look;
