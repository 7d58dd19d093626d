package tetris.core.solver.pack;

/**
 * One place that a piece can have in a packing, as cells of the {@link Grid}. A piece that is placed after a row has
 * cleared may lie on both sides of that row, and is then <em>split</em>. This T is split by row 1:
 *
 * <pre>
 *   3   . a a a .      T  cells
 *   2   . T T T .      g  gaps
 *   1   g g g g g      a  above, which also has the gaps in the T's columns
 *   0   . b T b .      b  below; the floor holds this T up too
 * </pre>
 *
 * @param id its number among all the tiles
 * @param kind the piece's kind
 * @param turn the piece's first rotation that has this shape
 * @param left the leftmost column
 * @param bottom the lowest row
 * @param cells what it fills
 * @param gaps the rows that split it, which must be full before it is placed
 * @param below the cells of which one must be filled before it is placed, unless it is on the floor
 * @param above the cells that a hard drop passes through
 */
record Tile(int id, int kind, int turn, int left, int bottom, long cells, long gaps, long below, long above) {}
