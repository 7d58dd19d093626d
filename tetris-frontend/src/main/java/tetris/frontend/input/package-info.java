/** What a frontend tells the kit. */
package tetris.frontend.input;
