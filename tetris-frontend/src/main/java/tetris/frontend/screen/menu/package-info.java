/** The title menu, and the menus in which a game is chosen, continued or looked up. */
package tetris.frontend.screen.menu;
