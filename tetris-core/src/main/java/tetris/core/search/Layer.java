package tetris.core.search;

import tetris.core.board.Shape;
import tetris.core.rules.Piece;

/** The places of one turn of one piece, as a {@link Strip} for each band. Bands count from 0 at the top of a search. */
final class Layer {
    final Piece piece;
    final int turn;
    final Shape shape;

    /** The places of a band that are between the walls. */
    final long columns;

    /** The first layer with these cells, which may be this one. */
    Layer twin = this;

    private final Bands bands;

    /** Stands for every band above the top one. Twins look into the first's, which alone is surveyed. */
    private final Strip sky;

    private final Strip[] strips;

    /** Makes some number of strips, of which the first ends some rows above the brim. */
    Layer(Piece piece, int turn, Bands bands, Windows stack, int count, int rise) {
        this.piece = piece;
        this.turn = turn;
        this.bands = bands;
        shape = piece.shape(turn);
        columns = bands.columns(0, bands.width - shape.width());
        strips = new Strip[count];
        sky = new Strip(bands, stack, new Footprint(stack, shape, 0, 0), turn, -1, rise + 1);
        sky.reached = columns;
        for (int band = 0; band < count; band++) {
            Strip above = strip(band - 1);
            int row = above.row - bands.rows;
            strips[band] = new Strip(bands, stack, new Footprint(stack, shape, row, 0), turn, band, row);
            strips[band].above = above;
            above.below = strips[band];
        }
    }

    Strip strip(int band) {
        return band < 0 ? sky.twin : strips[Math.min(band, strips.length - 1)];
    }

    boolean isFirstTwin() {
        return twin.turn == turn;
    }

    void twinWith(Layer first) {
        twin = first;
        for (int band = -1; band < strips.length; band++) {
            strip(band).twin = first.strip(band);
        }
    }

    /**
     * Maps where the shape fits and rests, from the band with the floor in it up. Returns 0 unless it fits somewhere under a
     * <em>roof</em>, where no straight drop takes it.
     */
    long survey(int lowest) {
        long roofs = 0;
        long fitsBelow = 0;
        Strip strip = strips[lowest];
        do {
            long fits = columns & ~strip.footprint.blocked();
            long falls = bands.falling(fits, fitsBelow);
            strip.fits = fits;
            strip.rests = fits & ~falls;
            roofs |= falls & ~fits;
            fitsBelow = fits;
            strip = strip.above;
        } while (strip != sky);
        sky.fits = columns;
        return roofs & columns;
    }

    /** Takes the places that go through a ceiling out of the survey. */
    void keepUnder(int ceiling, int lowest) {
        for (Strip strip = strips[lowest]; strip != sky; strip = strip.above) {
            long under = bands.lowRows(ceiling - shape.height() + 1 - strip.bottom());
            strip.fits &= under;
            strip.rests &= under;
        }
        sky.fits = 0;
    }
}
