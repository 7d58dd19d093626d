/** The stack of screens, how keys reach the top one, and the general kinds of screen that the subpackages build on. */
package tetris.frontend.screen;
