/** The subcommands, one to a class. */
package tetris.cli;
