/**
 * Turns TETR.IO's replay files into ours. Begin at {@link tetris.frontend.tetrio.TetrioImport}.
 *
 * <p>Such a file has keys and their times, but no placements. So each game is played twice: {@code Simulation} applies
 * TETR.IO's timing to the keys and writes down the moves that result, and then our engine plays those moves and must
 * reach the totals that the file records.
 */
package tetris.frontend.tetrio;
