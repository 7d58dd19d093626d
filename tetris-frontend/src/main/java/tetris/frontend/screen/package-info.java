/** The screens, which form a stack. */
package tetris.frontend.screen;
