/** The player's settings and keys, each declared once. */
package tetris.frontend.settings;
