package tetris.core.search;

import java.util.Arrays;
import java.util.Objects;
import tetris.core.board.Shape;
import tetris.core.rules.Piece;
import tetris.core.rules.Spin;

/** The buffer that a search fills: placements packed into ints, or only their number. */
final class Found {
    private static final Spin[] SPINS = Spin.values();

    // From the lowest bit: the place's bit in its band, the turn, the spin, and the band's lowest row.
    private static final int TURN = 6;
    private static final int SPIN = 8;
    private static final int ROW = 10;

    private final byte[] columnOfBit = new byte[Long.SIZE];
    private final byte[] rowOfBit = new byte[Long.SIZE];
    private int[] packed = new int[2 * Long.SIZE];
    private int size;
    private boolean listing;

    Found(Bands bands) {
        for (int bit = 0; bit < Long.SIZE; bit++) {
            columnOfBit[bit] = (byte) (bit % bands.width);
            rowOfBit[bit] = (byte) (bit / bands.width);
        }
    }

    void start(boolean list) {
        listing = list;
        clear();
    }

    void clear() {
        size = 0;
    }

    void add(int turn, Strip strip, long places, Spin spin) {
        if (listing) {
            list(turn, strip, places, spin);
        }
        size += Long.bitCount(places);
    }

    @SuppressWarnings("EnumOrdinal") // The ints are never stored.
    private void list(int turn, Strip strip, long places, Spin spin) {
        if (size + Long.SIZE > packed.length) {
            packed = Arrays.copyOf(packed, 2 * packed.length);
        }
        int common = strip.row << ROW | spin.ordinal() << SPIN | turn << TURN;
        int next = size;
        for (long rest = places; rest != 0; rest = Bands.withoutLowestBit(rest)) {
            packed[next++] = common | Long.numberOfTrailingZeros(rest);
        }
    }

    int size() {
        return size;
    }

    Placement get(Piece piece, int index) {
        Objects.checkIndex(index, listing ? size : 0);
        Shape shape = piece.shape(turn(index));
        int x = columnOfBit[bit(index)] - shape.left();
        return new Placement(piece, turn(index), x, bottom(index) - shape.bottom(), SPINS[packed[index] >> SPIN & 3]);
    }

    int turn(int index) {
        return packed[index] >> TURN & 3;
    }

    /** Returns the lowest row that a place covers. */
    int bottom(int index) {
        return (packed[index] >> ROW) + rowOfBit[bit(index)];
    }

    /** Returns which bit of its band a place is. */
    int bit(int index) {
        return packed[index] & (Long.SIZE - 1);
    }
}
