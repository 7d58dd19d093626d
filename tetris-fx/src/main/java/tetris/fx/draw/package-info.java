/**
 * The kit's scenes as pixels. Painters describe a whole frame afresh, as {@link tetris.fx.draw.Mark marks} in whole
 * device pixels, and the {@link tetris.fx.draw.Display} replaces only the layers that differ from the frame before.
 */
package tetris.fx.draw;
