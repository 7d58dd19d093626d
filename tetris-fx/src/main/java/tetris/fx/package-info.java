/** The window, its keys and mouse, and the loop that ties them to the kit. */
package tetris.fx;
