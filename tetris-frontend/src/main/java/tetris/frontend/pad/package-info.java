/** Gamepads: turns their states into presses and releases, and knows whose pad each is. */
package tetris.frontend.pad;
