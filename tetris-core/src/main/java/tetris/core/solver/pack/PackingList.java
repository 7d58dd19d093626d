package tetris.core.solver.pack;

import java.util.Arrays;
import java.util.List;

/** Packings of one size, stored as the ids of their tiles. That is small, and gives the garbage collector no work. */
final class PackingList {
    private final List<Tile> tiles;
    private final int pieces;
    private char[] ids = new char[0];
    private int size;

    PackingList(Puzzle puzzle) {
        tiles = puzzle.tiles.all();
        pieces = puzzle.pieces();
    }

    int size() {
        return size;
    }

    void add(Tile[] packing) {
        if ((size + 1) * pieces > ids.length) {
            ids = Arrays.copyOf(ids, 2 * (size + 1) * pieces);
        }
        for (int i = 0; i < pieces; i++) {
            ids[size * pieces + i] = (char) packing[i].id();
        }
        size++;
    }

    void copy(int index, Tile[] packing) {
        for (int i = 0; i < pieces; i++) {
            packing[i] = tiles.get(ids[index * pieces + i]);
        }
    }
}
