/**
 * Counts the placements of perft's last piece on hundreds of boards at once. Only {@link tetris.core.search.Perft} uses
 * it, and no game or bot does. Start at {@link tetris.core.search.perft.LeafCounter}. Not public API.
 */
package tetris.core.search.perft;
