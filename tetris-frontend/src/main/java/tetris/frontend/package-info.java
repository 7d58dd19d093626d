/** The kit's entry point: a frontend opens an {@link tetris.frontend.App}, sends it gestures and draws its scenes. */
package tetris.frontend;
