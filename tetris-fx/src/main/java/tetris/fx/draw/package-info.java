/**
 * Draws the kit's scenes in pixels. The painters describe each frame afresh as a list of {@link tetris.fx.draw.DrawOp}s,
 * and the {@link tetris.fx.draw.Renderer} changes only the nodes that differ from the frame before.
 */
package tetris.fx.draw;
