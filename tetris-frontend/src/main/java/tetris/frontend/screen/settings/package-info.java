/** The menus that change settings and keys. Both the title menu and the pause menu open them. */
package tetris.frontend.screen.settings;
