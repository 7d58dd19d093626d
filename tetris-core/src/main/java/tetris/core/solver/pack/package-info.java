/**
 * Finds perfect clears by packing first and ordering later. A <em>packing</em> is a set of pieces that fills the empty
 * cells exactly, whether or not it can be played. {@link tetris.core.solver.pack.Packer} lists them, and {@link
 * tetris.core.solver.order.BuildOrders} then says which queues can build each.
 */
package tetris.core.solver.pack;
