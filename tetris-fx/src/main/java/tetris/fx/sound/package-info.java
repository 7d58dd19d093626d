/** The kit's sounds, synthesised and played. */
package tetris.fx.sound;
