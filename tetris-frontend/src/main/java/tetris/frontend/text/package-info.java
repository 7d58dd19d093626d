/** Every text that a player sees, in each language. */
package tetris.frontend.text;
