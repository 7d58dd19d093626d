/** The kit's front door: a frontend opens an {@link tetris.frontend.App}, sends it gestures and draws its scenes. */
package tetris.frontend;
