/** Self-play tools for the bots. They are programs of their own, and no part of the benchmark run. */
package tetris.bench.tuning;
