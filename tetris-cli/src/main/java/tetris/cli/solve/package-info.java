/** The {@code tetris solve} commands, which take solution-finder's flags and print the lines that its scripts read. */
package tetris.cli.solve;
