package tetris.core.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tetris.core.board.Board;
import tetris.core.board.Cell;
import tetris.core.board.Shape;
import tetris.core.rules.Ending;
import tetris.core.rules.Entry;
import tetris.core.rules.Piece;
import tetris.core.rules.Rules;
import tetris.core.rules.Spin;

/**
 * The search for one piece's resting places, in up to three stages.
 *
 * <ol>
 *   <li>From the {@link Sky}, each distinct shape falls and shifts. On most boards that reaches every resting place.
 *   <li>If not, the places that are left ask which kicks would land on them, until no more are reached.
 *   <li>Where the piece has no sky, that same asking starts from the piece alone and covers the whole field.
 * </ol>
 */
final class Reach {
    private static final Spin[] SPINS = Spin.values();

    final Piece piece;

    private final Rules rules;
    private final Bands bands;
    private final boolean spins;
    private final Layer[] layers;

    private final Layer[] distinct;
    private final Turns turns;
    private final Corners[] corners;
    private final int deepestKick;

    /** How far above a place a kick into it can start, or look. */
    private final int kickRows;

    private final Placement entry;
    private final Placement afterEntryFall;
    private final Sky sky;

    Reach(Rules rules, Bands bands, Piece piece, boolean withSpins) {
        this.rules = rules;
        this.bands = bands;
        this.piece = piece;
        spins = withSpins && piece.spins();
        int down = 0;
        int up = 0;
        for (List<Cell> kicks : piece.kicks().byTurn()) {
            for (Cell kick : kicks) {
                down = Math.max(down, -kick.y());
                up = Math.max(up, kick.y());
            }
        }
        deepestKick = down;
        int count = piece.shapes().size();
        layers = new Layer[count];
        corners = new Corners[spins ? count : 0];
        List<Layer> firsts = new ArrayList<>();
        int lowest = Shape.MAX_SIZE;
        int highest = -Shape.MAX_SIZE;
        for (int turn = 0; turn < count; turn++) {
            Layer layer = new Layer(piece, turn, bands, rules.field().ceiling());
            layers[turn] = layer;
            firsts.stream()
                    .filter(first -> first.shape.hasCellsOf(layer.shape))
                    .findFirst()
                    .ifPresentOrElse(layer::twinWith, () -> firsts.add(layer));
            if (spins) {
                corners[turn] = new Corners(bands, layer.shape);
            }
            lowest = Math.min(lowest, layer.shape.bottom());
            highest = Math.max(highest, layer.shape.bottom());
        }
        turns = new Turns(rules, bands, layers);
        distinct = firsts.toArray(Layer[]::new);
        kickRows = down + Math.max(up, highest - lowest);
        entry = Position.of(rules, Board.empty(bands.width)).entry(piece);
        afterEntryFall = entry.moved(0, rules.entry().fall() == Entry.Fall.ONE_ROW ? -1 : 0);
        sky = Sky.of(rules, piece);
    }

    /** Returns where the player gets the piece, unless its entry ends the game. */
    Optional<Placement> start(Board board) {
        return blocksOut(board) ? Optional.empty() : Optional.of(entered(board));
    }

    private boolean blocksOut(Board board) {
        return !fits(board, entry) && rules.endings().contains(Ending.BLOCK_OUT);
    }

    private Placement entered(Board board) {
        return fits(board, afterEntryFall) ? afterEntryFall : entry;
    }

    void searchFromEntry(Board board, Windows stack, Found found) {
        if (!searchFromSky(board, stack, afterEntryFall, found) && !blocksOut(board)) {
            searchWholeField(board, stack, entered(board), found);
        }
    }

    void search(Board board, Windows stack, Placement from, Found found) {
        if (!searchFromSky(board, stack, from, found)) {
            searchWholeField(board, stack, from, found);
        }
    }

    /** Returns false, having found nothing, if the sky is too low to tell. */
    private boolean searchFromSky(Board board, Windows stack, Placement from, Found found) {
        int height = board.height();
        int skyRow = sky.row(from);
        if (skyRow <= height) {
            return false;
        }
        int top = bands.of(height);
        long aboveStack = -1L << ((height - top * bands.rows) * bands.width);
        int rests = survey(stack, top, aboveStack, found);
        boolean spinning = spins && hasSpinPlace(stack, top);
        if (found.size() == rests && !spinning) {
            return true;
        } else if (skyRow < height + deepestKick) {
            found.clear();
            return false;
        }
        prepareTurns(top, bands.of(Math.min(height + kickRows, rules.field().ceiling() - 1)));
        turn(board, top, spinning ? Integer.MAX_VALUE : rests, found);
        if (spinning) {
            listBySpin(board, stack, top, from, found);
        }
        return true;
    }

    private int survey(Windows stack, int top, long from, Found found) {
        int rests = 0;
        for (Layer layer : distinct) {
            rests += layer.survey(stack, top, from, found);
        }
        return rests;
    }

    private void prepareTurns(int top, int highest) {
        for (Layer layer : layers) {
            layer.prepareTurns(top, highest);
        }
    }

    private boolean hasSpinPlace(Windows stack, int top) {
        long places = 0;
        for (Layer layer : distinct) {
            for (Strip strip = layer.strip(top); strip.isInField(); strip = strip.below) {
                places |= strip.rests & corners[layer.turn].three(stack, strip.row);
            }
        }
        return places != 0;
    }

    private void searchWholeField(Board board, Windows stack, Placement from, Found found) {
        int top = bands.of(rules.field().ceiling() - 1);
        survey(stack, top, 0, found);
        prepareTurns(top, top);
        Layer own = layers[from.turn()];
        boolean overlaps = !fits(board, from);
        if (overlaps) {
            Position position = Position.of(rules, board);
            for (Move move : Move.TAPS) {
                move.from(position, from).ifPresent(freed -> layers[freed.turn()].enter(freed, found));
            }
        } else {
            own.enter(from, found);
        }
        turn(board, top, Integer.MAX_VALUE, found);
        if (spins) {
            listBySpin(board, stack, top, from, found);
        }
        if (overlaps && board.dropDistance(from.shape(), from.x(), from.y()) == 0) {
            found.add(own.turn, own.stripOf(from), own.bit(from), Spin.NONE);
        }
    }

    /** Goes round the layers until enough places are found, or each layer has had a try since the last gain. */
    private void turn(Board board, int top, int enough, Found found) {
        int idle = 0;
        for (int turn = 0;
                idle < layers.length && found.size() < enough;
                turn = turn + 1 == layers.length ? 0 : turn + 1) {
            idle = layers[turn].turnIn(board, top, turns, found) ? 1 : idle + 1;
        }
    }

    /** Replaces what was found. A place can be there for each spin, so this needs every way into it. */
    private void listBySpin(Board board, Windows stack, int top, Placement from, Found found) {
        found.clear();
        for (Spin spin : SPINS) {
            for (Layer layer : layers) {
                for (Strip strip = layer.strip(top); strip.isInField(); strip = strip.below) {
                    long places = strip.rests & strip.reached;
                    strip.claimed = 0;
                    if (places != 0) {
                        found.add(
                                layer.turn,
                                strip,
                                strip.claim(places & withSpin(board, stack, layer, strip, from, spin)),
                                spin);
                    }
                }
            }
        }
    }

    /** Returns the resting places of a strip that the piece, if it gets there at all, can be on with the given spin. */
    private long withSpin(Board board, Windows stack, Layer layer, Strip strip, Placement from, Spin spin) {
        long cornered = strip.rests & strip.reached & corners[layer.turn].three(stack, strip.row);
        long with = spin == Spin.NONE ? ~cornered : 0;
        if (cornered != 0) {
            with |= spin == Spin.NONE ? layer.slidInto(strip) : layer.spunInto(board, strip, cornered, spin, turns);
            with |= from.turn() == layer.turn && from.spin() == spin && layer.stripOf(from) == strip
                    ? layer.bit(from)
                    : 0;
        }
        return with;
    }

    private static boolean fits(Board board, Placement place) {
        return board.fits(place.shape(), place.x(), place.y());
    }
}
