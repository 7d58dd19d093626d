/**
 * The connection between two players' machines. Nothing here blocks or has a thread: the caller polls, and passes in the
 * time in nanoseconds.
 */
package tetris.frontend.net;
