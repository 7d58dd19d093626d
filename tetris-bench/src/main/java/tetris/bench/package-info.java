/** JMH benchmarks. Each extends {@link tetris.bench.Bench}. */
package tetris.bench;
