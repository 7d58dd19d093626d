package tetris.core.search;

import java.util.Arrays;
import java.util.Objects;
import tetris.core.board.Shape;
import tetris.core.rules.Piece;
import tetris.core.rules.Spin;

/** The buffer that a search fills: placements packed into ints. */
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

    Found(Bands bands) {
        for (int bit = 0; bit < Long.SIZE; bit++) {
            columnOfBit[bit] = (byte) (bit % bands.width);
            rowOfBit[bit] = (byte) (bit / bands.width);
        }
    }

    void clear() {
        size = 0;
    }

    void add(Strip strip, long places, Spin spin) {
        add(strip.twin.turn, strip.bottom(), places, spin);
    }

    /** Adds some places of the band that starts at a row, which may be under the floor. */
    @SuppressWarnings("EnumOrdinal") // The ints are never stored.
    void add(int turn, int row, long places, Spin spin) {
        if (size + Long.SIZE > packed.length) {
            packed = Arrays.copyOf(packed, 2 * packed.length);
        }
        int common = row << ROW | spin.ordinal() << SPIN | turn << TURN;
        int next = size;
        for (long rest = places; rest != 0; rest = Bands.withoutLowestBit(rest)) {
            packed[next++] = common | Long.numberOfTrailingZeros(rest);
        }
        size = next;
    }

    int size() {
        return size;
    }

    Placement get(Piece piece, int index) {
        Objects.checkIndex(index, size);
        Shape shape = piece.shape(turn(index));
        int x = left(index) - shape.left();
        return new Placement(piece, turn(index), x, bottom(index) - shape.bottom(), SPINS[packed[index] >> SPIN & 3]);
    }

    int turn(int index) {
        return packed[index] >> TURN & 3;
    }

    /** Returns the lowest row that a place covers. */
    int bottom(int index) {
        return (packed[index] >> ROW) + rowOfBit[bit(index)];
    }

    /** Returns the leftmost column that a place covers. */
    int left(int index) {
        return columnOfBit[bit(index)];
    }

    private int bit(int index) {
        return packed[index] & (Long.SIZE - 1);
    }
}
