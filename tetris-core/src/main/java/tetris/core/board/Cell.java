package tetris.core.board;

/**
 * A place on the field, or the offset between two.
 *
 * @param x the column, growing to the right
 * @param y the row, growing upward
 */
public record Cell(int x, int y) {}
