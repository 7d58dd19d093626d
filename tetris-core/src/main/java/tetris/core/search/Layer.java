package tetris.core.search;

import tetris.core.board.Board;
import tetris.core.board.Shape;
import tetris.core.rules.Piece;
import tetris.core.rules.Spin;

/** The places of one turn of one piece, as a {@link Strip} for each band of the field. Bands count from 0 at the floor. */
final class Layer {
    final Piece piece;
    final int turn;
    final Shape shape;

    /** The first layer with these cells, which may be this one. */
    Layer twin = this;

    private final Bands bands;
    private final Footprint footprint;
    private final Strip outside = new Strip();
    private final Strip[] strips;

    Layer(Piece piece, int turn, Bands bands, int ceiling) {
        this.piece = piece;
        this.turn = turn;
        this.bands = bands;
        shape = piece.shape(turn);
        footprint = new Footprint(shape);
        strips = new Strip[bands.of(ceiling - 1) + 1];
        long columns = bands.columns(0, bands.width - shape.width());
        for (int band = 0; band < strips.length; band++) {
            int row = band * bands.rows;
            strips[band] = new Strip(row, columns & bands.lowRows(ceiling - shape.height() + 1 - row), strip(band - 1));
        }
    }

    /** Returns the strip of any band, in the field or not. */
    Strip strip(int band) {
        return band >= 0 && band < strips.length ? strips[band] : outside;
    }

    boolean isFirstTwin() {
        return twin.turn == turn;
    }

    void twinWith(Layer first) {
        twin = first;
        for (int band = 0; band < strips.length; band++) {
            strips[band].twin = first.strips[band];
        }
    }

    /**
     * Maps where the shape fits and rests from a band down, and what shifts and falls reach from some places in that
     * band. Adds the resting places that they reach, and returns how many there are in all.
     */
    int survey(Windows stack, int top, long from, Found found) {
        int all = 0;
        long entering = from;
        Strip strip = strips[top];
        long fits = footprint.fits(stack, strip);
        do {
            Strip below = strip.below;
            long fitsBelow = below.isInField() ? footprint.fits(stack, below) : 0;
            long rests = bands.resting(fits, fitsBelow);
            long reached = bands.flood(entering, fits);
            strip.fits = fits;
            strip.rests = rests;
            strip.reached = reached;
            strip.claimed = rests & reached;
            found.add(turn, strip, rests & reached, Spin.NONE);
            all += Long.bitCount(rests);
            entering = bands.fallingOut(reached);
            fits = fitsBelow;
            strip = below;
        } while (strip.isInField());
        return all;
    }

    /** Takes the survey of the first twin up to one band, and marks those above it, up to another, as open sky. */
    void prepareTurns(int top, int highest) {
        Strip surveyed = strips[top];
        for (Strip strip = strips[highest]; strip != surveyed; strip = strip.below) {
            strip.fits = strip.inside;
            strip.reached = strip.inside;
        }
        for (Strip strip = surveyed; strip != strip.twin; strip = strip.below) {
            strip.fits = strip.twin.fits;
            strip.rests = strip.twin.rests;
            strip.reached = strip.twin.reached;
        }
    }

    /** Marks a place where the shape fits as reached. */
    void enter(Placement place, Found found) {
        spread(stripOf(place), bit(place), found);
    }

    private void spread(Strip strip, long from, Found found) {
        strip.reached = bands.flood(strip.reached | from, strip.fits);
        found.add(turn, strip, strip.claim(strip.rests & strip.reached), Spin.NONE);
    }

    /** Reaches what one more turn, and shifts and falls after it, lead to. Returns whether that is anything new. */
    boolean turnIn(Board board, int top, KickTable kickTable, Found found) {
        boolean grew = false;
        long entering = 0;
        for (Strip strip = strips[top]; strip.isInField(); strip = strip.below) {
            long wanted = strip.fits & ~strip.reached;
            if (wanted != 0) {
                long gained = entering & wanted;
                for (Kick kick : kickTable.into(this, strip)) {
                    gained |= landings(board, kick, strip, wanted);
                    if (gained == wanted) {
                        break;
                    }
                }
                if (gained != 0) {
                    spread(strip, gained, found);
                    grew = true;
                }
            }
            entering = bands.fallingOut(strip.reached);
        }
        return grew;
    }

    private long landings(Board board, Kick kick, Strip strip, long wanted) {
        long landings = kick.landings(wanted);
        if (landings != 0 && piece.centreColumnRule() && kick.test() > 1) {
            for (long rest = landings; rest != 0; rest = Bands.withoutLowestBit(rest)) {
                int x = x(rest) - kick.by.x();
                int y = y(strip, rest) - kick.by.y();
                if (Turning.refusesKicks(board, piece, kick.fromTurn, shape, x, y)) {
                    landings &= ~Long.lowestOneBit(rest);
                }
            }
        }
        return landings;
    }

    /** Returns those of some places of a strip that a turn lands on with the given spin. */
    long spunInto(Board board, Strip strip, long places, Spin spin, KickTable kickTable) {
        long spun = 0;
        for (Kick kick : kickTable.into(this, strip)) {
            long landings = landings(board, kick, strip, places & ~spun);
            for (long rest = landings; rest != 0; rest = Bands.withoutLowestBit(rest)) {
                if (Turning.spin(board, shape, x(rest), y(strip, rest), kick.button, kick.test()) == spin) {
                    spun |= Long.lowestOneBit(rest);
                }
            }
        }
        return spun;
    }

    /** Returns the places of a strip that a shift or a fall leads to. */
    long slidInto(Strip strip) {
        return bands.slid(strip.reached, strip(bands.of(strip.row) + 1).reached);
    }

    Strip stripOf(Placement place) {
        return strips[bands.of(place.bottom())];
    }

    long bit(Placement place) {
        return 1L << (place.bottom() % bands.rows * bands.width + place.left());
    }

    /** Returns the anchor's column at the lowest of some places. */
    private int x(long places) {
        return Long.numberOfTrailingZeros(places) % bands.width - shape.left();
    }

    /** Returns the anchor's row at the lowest of some places. */
    private int y(Strip strip, long places) {
        return strip.row + Long.numberOfTrailingZeros(places) / bands.width - shape.bottom();
    }
}
