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
    final Piece piece;
    final Layer[] layers;
    final KickTable kickTable;

    private final Rules rules;
    private final Bands bands;

    /** The first layer with each set of cells. */
    private final Layer[] distinct;

    private final Optional<Spins> spins;
    private final int deepestKick;

    /** How far above a place a kick into it can start, or look. */
    final int kickRows;

    private final Placement entry;
    private final Placement afterEntryFall;
    private final Sky sky;

    /** During a search of the whole field: the piece or, if it overlaps the stack, where each first move frees it. */
    private final List<Placement> starts = new ArrayList<>();

    Reach(Rules rules, Bands bands, Piece piece, boolean withSpins) {
        this.rules = rules;
        this.bands = bands;
        this.piece = piece;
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
            lowest = Math.min(lowest, layer.shape.bottom());
            highest = Math.max(highest, layer.shape.bottom());
        }
        kickTable = new KickTable(rules, bands, layers);
        spins = withSpins && piece.spins() ? Optional.of(new Spins(bands, layers, kickTable)) : Optional.empty();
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

    /** Returns whether the piece, from its entry, can be taken to be everywhere above a stack of some height. */
    boolean hasSkyOver(int height) {
        return sky.row(afterEntryFall) >= height + Math.max(1, deepestKick);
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
        boolean spinning = spins.isPresent() && spins.get().markCorners(stack, top);
        if (found.size() == rests && !spinning) {
            return true;
        } else if (skyRow < height + deepestKick) {
            found.clear();
            return false;
        }
        prepareTurns(top, bands.of(Math.min(height + kickRows, rules.field().ceiling() - 1)));
        turn(board, top, spinning ? Integer.MAX_VALUE : rests, found);
        if (spinning) {
            spins.get().list(board, top, starts, found);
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

    private void searchWholeField(Board board, Windows stack, Placement from, Found found) {
        int top = bands.of(rules.field().ceiling() - 1);
        survey(stack, top, 0, found);
        prepareTurns(top, top);
        boolean overlaps = !fits(board, from);
        if (overlaps) {
            Position position = Position.of(rules, board);
            for (Move move : Move.TAPS) {
                move.from(position, from).ifPresent(starts::add);
            }
        } else {
            starts.add(from);
        }
        for (int i = 0; i < starts.size(); i++) {
            layers[starts.get(i).turn()].enter(starts.get(i), found);
        }
        turn(board, top, Integer.MAX_VALUE, found);
        if (spins.isPresent() && spins.get().markCorners(stack, top)) {
            spins.get().list(board, top, starts, found);
        }
        starts.clear();
        if (overlaps && board.dropDistance(from.shape(), from.x(), from.y()) == 0) {
            Layer own = layers[from.turn()];
            found.add(own.turn, own.stripOf(from), own.bit(from), Spin.NONE);
        }
    }

    /** Goes round the layers until enough places are found, or each layer has had a try since the last gain. */
    private void turn(Board board, int top, int enough, Found found) {
        int idle = 0;
        for (int turn = 0;
                idle < layers.length && found.size() < enough;
                turn = turn + 1 == layers.length ? 0 : turn + 1) {
            idle = layers[turn].turnIn(board, top, kickTable, found) ? 1 : idle + 1;
        }
    }

    private static boolean fits(Board board, Placement place) {
        return board.fits(place.shape(), place.x(), place.y());
    }
}
