/** Scenes as grids of characters. Nothing here knows of a real terminal. */
package tetris.cli.draw;
