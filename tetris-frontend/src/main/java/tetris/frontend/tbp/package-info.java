/** The Tetris Bot Protocol (TBP): playing with another program's bot, and serving ours to another host. */
package tetris.frontend.tbp;
