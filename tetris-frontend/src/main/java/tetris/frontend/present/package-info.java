/** Turns a game into the views, effects and sounds that a frontend shows. */
package tetris.frontend.present;
