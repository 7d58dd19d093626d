/**
 * The bitboard move generator behind {@link tetris.core.search.MoveGenerator}. Not public API.
 *
 * <p>Read {@link tetris.core.search.bitboard.Bands} first, which draws the bit layout, and then
 * {@link tetris.core.search.bitboard.PieceSearch}, which has the algorithm.
 */
package tetris.core.search.bitboard;
