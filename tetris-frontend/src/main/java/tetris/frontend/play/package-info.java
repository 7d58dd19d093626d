/** Games in real time, and how they become views. */
package tetris.frontend.play;
