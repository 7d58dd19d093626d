/** Reads gamepads through SDL. What their buttons do is up to the kit. */
package tetris.fx.pad;
