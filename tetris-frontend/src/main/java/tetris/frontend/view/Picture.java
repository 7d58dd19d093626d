package tetris.frontend.view;

import java.util.List;

/** Tiles outside the well: a piece, or a poster. */
public record Picture(int width, int height, List<Tile> tiles) {}
