/** The real terminal: its modes, its keys and its escape codes. */
package tetris.cli.terminal;
