package tetris.core.search;

import java.util.List;
import tetris.core.board.Board;
import tetris.core.board.Cell;
import tetris.core.board.Shape;
import tetris.core.rules.Piece;
import tetris.core.rules.Spin;

/**
 * The places of one turn of one piece, as {@linkplain Bands maps}. A place is the bit of the shape's leftmost column and
 * lowest row, so turns with the same cells have the same maps.
 */
final class Layer {
    final int turn;
    final Shape shape;

    /** The index of the floor's band. Empty bands pad each map, so that no kick reads outside it. */
    final int floor;

    final long[] fits;
    final long[] rests;
    final long[] reached;

    /** The tests of every turn that leads here. */
    Kick[] arrivals = {};

    private final Piece piece;
    private final Bands bands;
    private final long[] inside;
    private final int[] cellColumns;
    private final int[] cellRows;

    Layer(Piece piece, int turn, Bands bands, int ceiling, int padding) {
        this.piece = piece;
        this.turn = turn;
        this.bands = bands;
        shape = piece.shape(turn);
        floor = padding;
        inside = new long[ceiling / bands.rows + 1 + 2 * padding];
        fits = new long[inside.length];
        rests = new long[inside.length];
        reached = new long[inside.length];
        long columns = bands.columns(0, bands.width - shape.width());
        for (int band = floor; band < inside.length; band++) {
            inside[band] = columns & bands.lowRows(ceiling - shape.height() + 1 - row(band));
        }
        List<Cell> cells = shape.cells();
        cellColumns = new int[cells.size()];
        cellRows = new int[cells.size()];
        for (int i = 0; i < cells.size(); i++) {
            cellColumns[i] = cells.get(i).x() - shape.left();
            cellRows[i] = cells.get(i).y() - shape.bottom();
        }
    }

    /**
     * Maps where the shape fits and rests from a band down, and what shifts and falls reach from some places in that
     * band. Returns whether they reach every resting place.
     */
    boolean survey(Windows stack, int top, long from) {
        long missed = 0;
        long entering = from;
        long open = fitsIn(stack, top);
        for (int band = top; band >= floor; band--) {
            long openBelow = band == floor ? 0 : fitsIn(stack, band - 1);
            long resting = open & ~bands.raised(open, bands.topRowOf(openBelow));
            long flooded = bands.flood(entering, open);
            fits[band] = open;
            rests[band] = resting;
            reached[band] = flooded;
            missed |= resting & ~flooded;
            entering = bands.fallingOut(flooded);
            open = openBelow;
        }
        return missed == 0;
    }

    private long fitsIn(Windows stack, int band) {
        int row = row(band);
        long blocked = 0;
        for (int i = 0; i < cellRows.length; i++) {
            blocked |= stack.from(row + cellRows[i]) >>> cellColumns[i];
        }
        return inside[band] & ~blocked;
    }

    /** Takes the survey of a turn with the same cells. */
    void copy(Layer twin, int top) {
        for (int band = floor; band <= top; band++) {
            fits[band] = twin.fits[band];
            rests[band] = twin.rests[band];
            reached[band] = twin.reached[band];
        }
    }

    /** Marks the bands over the given one as open sky, as far as a kick can see. */
    void openSkyAbove(int top) {
        for (int band = top + 1; band <= top + floor; band++) {
            fits[band] = inside[band];
            reached[band] = inside[band];
        }
    }

    /** Marks a place where the shape fits as reached. */
    void enter(Placement place) {
        int band = band(place);
        reached[band] = bands.flood(reached[band] | bit(place), fits[band]);
    }

    /** Reaches what one more turn, and shifts and falls after it, lead to. Returns whether that is anything new. */
    boolean turnIn(Board board, int top) {
        boolean grew = false;
        long entering = 0;
        for (int band = top; band >= floor; band--) {
            long wanted = fits[band] & ~reached[band];
            if (wanted != 0) {
                long gained = entering & wanted;
                for (Kick kick : arrivals) {
                    gained |= landings(board, kick, band, wanted);
                }
                if (gained != 0) {
                    reached[band] = bands.flood(reached[band] | gained, fits[band]);
                    grew = true;
                }
            }
            entering = bands.fallingOut(reached[band]);
        }
        return grew;
    }

    private long landings(Board board, Kick kick, int band, long wanted) {
        long landings = kick.landings(fits, band, wanted);
        if (landings != 0 && piece.centreColumnRule() && kick.test > 1) {
            for (long rest = landings; rest != 0; rest = Bands.withoutLowestBit(rest)) {
                int x = x(rest) - kick.by.x();
                int y = y(band, rest) - kick.by.y();
                if (Turning.refusesKicks(board, piece, kick.source.turn, shape, x, y)) {
                    landings &= ~Long.lowestOneBit(rest);
                }
            }
        }
        return landings;
    }

    /** Returns those of some places of a band that a turn lands on with the given spin. */
    long spunInto(Board board, int band, long places, Spin spin) {
        long spun = 0;
        for (Kick kick : arrivals) {
            long landings = landings(board, kick, band, places & ~spun);
            for (long rest = landings; rest != 0; rest = Bands.withoutLowestBit(rest)) {
                if (Spin.of(board, shape, x(rest), y(band, rest), kick.button, kick.test) == spin) {
                    spun |= Long.lowestOneBit(rest);
                }
            }
        }
        return spun;
    }

    /** Returns the places of a band that a shift or a fall leads to. */
    long slidInto(int band, int top) {
        long fromAbove = band == top ? 0 : bands.fallingOut(reached[band + 1]);
        return bands.beside(reached[band]) | bands.lowered(reached[band]) | fromAbove;
    }

    int band(Placement place) {
        return floor + place.bottom() / bands.rows;
    }

    long bit(Placement place) {
        return 1L << (place.bottom() % bands.rows * bands.width + place.left());
    }

    /** Returns the lowest row of a band. */
    int row(int band) {
        return (band - floor) * bands.rows;
    }

    /** Returns the anchor's column at the lowest of some places. */
    int x(long places) {
        return Long.numberOfTrailingZeros(places) % bands.width - shape.left();
    }

    /** Returns the anchor's row at the lowest of some places. */
    int y(int band, long places) {
        return row(band) + Long.numberOfTrailingZeros(places) / bands.width - shape.bottom();
    }
}
