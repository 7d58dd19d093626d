package tetris.frontend.view;

import java.util.List;

/** Tiles outside the well: a piece, an icon or the logo. */
public record Picture(int width, int height, List<Tile> tiles) {}
