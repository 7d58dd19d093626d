package tetris.core.search.bitboard;

import tetris.core.board.Shape;
import tetris.core.rules.Piece;

/** The search state of one rotation of one piece, as a {@link RotationBand} for each band. Band 0 is the top one. */
public final class RotationMap {
    final Piece piece;
    public final int rotation;
    public final Shape shape;

    /** The placements of a band that are between the walls. */
    public final long columns;

    /** The map of the first rotation with the same cells, which may be this one. Only that computes where they fit. */
    public RotationMap canonical = this;

    private final Bands bands;

    /** Stands for all the open rows above band 0. Rotations with the same cells share that of the canonical one. */
    private final RotationBand open;

    private final RotationBand[] byIndex;

    /** Makes {@code count} bands. The highest row of the first is {@code rise} rows above the stack's top row. */
    RotationMap(Piece piece, int rotation, Bands bands, PackedBoard stack, int count, int rise) {
        this.piece = piece;
        this.rotation = rotation;
        this.bands = bands;
        shape = piece.shape(rotation);
        columns = bands.columns(0, bands.width - shape.width());
        byIndex = new RotationBand[count];
        open = new RotationBand(bands, stack, new CollisionMask(stack, shape, 0, 0), rotation, -1, rise + 1);
        open.reached = columns;
        for (int index = 0; index < count; index++) {
            RotationBand above = band(index - 1);
            int row = above.row - bands.rows;
            byIndex[index] =
                    new RotationBand(bands, stack, new CollisionMask(stack, shape, row, 0), rotation, index, row);
            byIndex[index].above = above;
            above.below = byIndex[index];
        }
    }

    RotationBand band(int index) {
        return index < 0 ? open.canonical : byIndex[Math.min(index, byIndex.length - 1)];
    }

    public boolean isCanonical() {
        return canonical.rotation == rotation;
    }

    void shareCellsWith(RotationMap first) {
        canonical = first;
        for (int index = -1; index < byIndex.length; index++) {
            band(index).canonical = first.band(index);
        }
    }

    /**
     * Computes where the shape fits and where it rests, from the band that holds the floor up. Returns 0 unless the
     * shape fits somewhere under an overhang, where no straight drop takes it.
     */
    long computeFits(int lowest) {
        long underOverhang = 0;
        long fitsBelow = 0;
        RotationBand band = byIndex[lowest];
        do {
            long fits = columns & ~band.mask.blocked();
            long falls = bands.canFall(fits, fitsBelow);
            band.fits = fits;
            band.resting = fits & ~falls;
            underOverhang |= falls & ~fits;
            fitsBelow = fits;
            band = band.above;
        } while (band != open);
        open.fits = columns;
        return underOverhang & columns;
    }

    /** Removes the placements that cross a ceiling. */
    void keepUnder(int ceiling, int lowest) {
        for (RotationBand band = byIndex[lowest]; band != open; band = band.above) {
            long under = bands.lowRows(ceiling - shape.height() + 1 - band.bottom());
            band.fits &= under;
            band.resting &= under;
        }
        open.fits = 0;
    }
}
