package tetris.core.search.bitboard;

import java.util.Arrays;
import java.util.Objects;
import tetris.core.board.Shape;
import tetris.core.collect.Bits;
import tetris.core.rules.Piece;
import tetris.core.rules.Spin;
import tetris.core.search.Placement;

/** The placements that a search found, each packed into an int so that nothing is allocated. */
public final class MoveList {
    private static final Spin[] SPINS = Spin.values();

    // The fields of an entry, from its lowest bit: the bit in the band (6 bits), the rotation (2), the spin (2), and
    // the band's lowest row.
    private static final int ROTATION_SHIFT = 6;
    private static final int SPIN_SHIFT = 8;
    private static final int ROW_SHIFT = 10;

    private static final int SPIN_MASK = 3 << SPIN_SHIFT;

    private final byte[] columnOfBit = new byte[Long.SIZE];
    private final byte[] rowOfBit = new byte[Long.SIZE];
    private int[] packed = new int[2 * Long.SIZE];
    private int size;

    MoveList(Bands bands) {
        for (int bit = 0; bit < Long.SIZE; bit++) {
            columnOfBit[bit] = (byte) (bit % bands.width);
            rowOfBit[bit] = (byte) (bit / bands.width);
        }
    }

    public void clear() {
        size = 0;
    }

    void add(RotationBand band, long placements, Spin spin) {
        add(band.canonical.rotation, band.bottom(), placements, spin);
    }

    /** Adds placements of the band that starts at a row. That row may be under the floor. */
    @SuppressWarnings("EnumOrdinal") // The ints are never stored.
    void add(int rotation, int row, long placements, Spin spin) {
        if (size + Long.SIZE > packed.length) {
            packed = Arrays.copyOf(packed, 2 * packed.length);
        }
        int common = row << ROW_SHIFT | spin.ordinal() << SPIN_SHIFT | rotation << ROTATION_SHIFT;
        int next = size;
        for (long rest = placements; rest != 0; rest = Bits.withoutLowestBit(rest)) {
            packed[next++] = common | Long.numberOfTrailingZeros(rest);
        }
        size = next;
    }

    /** Keeps only the first entry for each set of cells. Those without a spin come first, and are all distinct. */
    public void removeExtraSpins() {
        int kept = 0;
        for (int i = 0; i < size; i++) {
            if ((packed[i] & SPIN_MASK) == 0 || !hasCells(kept, packed[i])) {
                packed[kept++] = packed[i];
            }
        }
        size = kept;
    }

    private boolean hasCells(int count, int entry) {
        for (int i = 0; i < count; i++) {
            if (((packed[i] ^ entry) & ~SPIN_MASK) == 0) {
                return true;
            }
        }
        return false;
    }

    public int size() {
        return size;
    }

    public Placement get(Piece piece, int index) {
        Objects.checkIndex(index, size);
        Shape shape = piece.shape(rotation(index));
        int x = left(index) - shape.left();
        return new Placement(piece, rotation(index), x, bottom(index) - shape.bottom(), spin(index));
    }

    public Spin spin(int index) {
        return SPINS[packed[index] >> SPIN_SHIFT & 3];
    }

    public int rotation(int index) {
        return packed[index] >> ROTATION_SHIFT & 3;
    }

    /** Returns the lowest row that a placement covers. */
    public int bottom(int index) {
        return (packed[index] >> ROW_SHIFT) + rowOfBit[bit(index)];
    }

    /** Returns the leftmost column that a placement covers. */
    public int left(int index) {
        return columnOfBit[bit(index)];
    }

    private int bit(int index) {
        return packed[index] & (Long.SIZE - 1);
    }
}
