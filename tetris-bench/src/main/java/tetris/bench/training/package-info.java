/** Trains the bot's neural networks. Begin at {@link tetris.bench.training.Trainer}. */
package tetris.bench.training;
