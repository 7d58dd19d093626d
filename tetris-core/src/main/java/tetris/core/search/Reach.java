package tetris.core.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tetris.core.board.Board;
import tetris.core.board.Cell;
import tetris.core.board.Shape;
import tetris.core.rules.Button;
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

    /** For each turn, the first with the same cells. */
    private final int[] firstTwin;

    private final Layer[] distinct;
    private final Corners[] corners;
    private final int deepestKick;
    private final Placement entry;
    private final Placement afterEntryFall;
    private final int entrySky;

    /** By turn, the places of one band that are already listed. */
    private final long[] listed;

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
        int turns = piece.shapes().size();
        int padding = (down + up + 2 * Shape.MAX_SIZE) / bands.rows + 2;
        layers = new Layer[turns];
        firstTwin = new int[turns];
        corners = new Corners[spins ? turns : 0];
        listed = new long[turns];
        List<Layer> firsts = new ArrayList<>();
        for (int turn = 0; turn < turns; turn++) {
            layers[turn] = new Layer(piece, turn, bands, rules.field().ceiling(), padding);
            while (!piece.shape(firstTwin[turn]).hasCellsOf(piece.shape(turn))) {
                firstTwin[turn]++;
            }
            if (firstTwin[turn] == turn) {
                firsts.add(layers[turn]);
            }
            if (spins) {
                corners[turn] = new Corners(bands, piece.shape(turn));
            }
        }
        distinct = firsts.toArray(Layer[]::new);
        for (Layer layer : layers) {
            layer.arrivals = arrivals(layer);
        }
        entry = Position.of(rules, Board.empty(bands.width)).entry(piece);
        afterEntryFall = entry.moved(0, rules.entry().fall() == Entry.Fall.ONE_ROW ? -1 : 0);
        entrySky = Sky.row(rules, afterEntryFall);
    }

    private Kick[] arrivals(Layer target) {
        List<Kick> kicks = new ArrayList<>();
        for (Button button : rules.controls().buttons()) {
            for (Layer source : layers) {
                if (button.quarterTurns() != 0 && piece.turnAfter(source.turn, button) == target.turn) {
                    kicks.addAll(Kick.of(rules, bands, piece, source, button));
                }
            }
        }
        return kicks.toArray(Kick[]::new);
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
        if (!searchFromSky(board, stack, entrySky, found) && !blocksOut(board)) {
            searchWholeField(board, stack, entered(board), found);
        }
    }

    void search(Board board, Windows stack, Placement from, Found found) {
        if (!searchFromSky(board, stack, Sky.row(rules, from), found)) {
            searchWholeField(board, stack, from, found);
        }
    }

    /** Returns false, having found nothing, if the sky is too low to tell. */
    private boolean searchFromSky(Board board, Windows stack, int sky, Found found) {
        int height = board.height();
        if (sky <= height) {
            return false;
        }
        int top = layers[0].floor + height / bands.rows;
        long aboveStack = -1L << (height % bands.rows * bands.width);
        boolean complete = true;
        for (Layer layer : distinct) {
            complete &= layer.survey(stack, top, aboveStack);
        }
        if (complete && !(spins && hasSpinPlace(stack, top))) {
            for (Layer layer : distinct) {
                for (int band = layer.floor; band <= top; band++) {
                    found.add(layer, band, layer.rests[band], Spin.NONE);
                }
            }
            return true;
        }
        if (sky < height + deepestKick) {
            return false;
        }
        for (Layer layer : layers) {
            if (firstTwin[layer.turn] != layer.turn) {
                layer.copy(layers[firstTwin[layer.turn]], top);
            }
            layer.openSkyAbove(top);
        }
        turnUntilStill(board, top);
        list(board, stack, top, entry, found);
        return true;
    }

    private boolean hasSpinPlace(Windows stack, int top) {
        long places = 0;
        for (Layer layer : distinct) {
            for (int band = layer.floor; band <= top; band++) {
                places |= layer.rests[band] & corners[layer.turn].three(stack, layer.row(band));
            }
        }
        return places != 0;
    }

    private void searchWholeField(Board board, Windows stack, Placement from, Found found) {
        int top = layers[0].floor + (rules.field().ceiling() - 1) / bands.rows;
        for (Layer layer : layers) {
            layer.survey(stack, top, 0);
        }
        Layer own = layers[from.turn()];
        if (fits(board, from)) {
            own.enter(from);
        } else {
            // It overlaps the stack. Its first move frees it, and if it cannot fall it can also lock as it is.
            Position position = Position.of(rules, board);
            for (Move move : Move.TAPS) {
                move.from(position, from).ifPresent(next -> layers[next.turn()].enter(next));
            }
            if (!position.canMove(from, 0, -1)) {
                found.add(own, own.band(from), own.bit(from), Spin.NONE);
            }
        }
        turnUntilStill(board, top);
        list(board, stack, top, from, found);
    }

    /** Goes round the layers until each has had a try since the last gain. */
    private void turnUntilStill(Board board, int top) {
        for (int turn = 0, idle = 0; idle < layers.length; turn = turn + 1 == layers.length ? 0 : turn + 1) {
            idle = layers[turn].turnIn(board, top) ? 1 : idle + 1;
        }
    }

    private void list(Board board, Windows stack, int top, Placement from, Found found) {
        for (int kind = 0; kind < (spins ? SPINS.length : 1); kind++) {
            for (int band = layers[0].floor; band <= top; band++) {
                for (Layer layer : layers) {
                    long places = layer.rests[band] & layer.reached[band];
                    if (spins) {
                        places = withSpin(board, stack, layer, band, top, from, places, SPINS[kind]);
                    }
                    int twin = firstTwin[layer.turn];
                    long already = twin == layer.turn ? 0 : listed[twin];
                    found.add(layer, band, places & ~already, SPINS[kind]);
                    listed[twin] = already | places;
                }
            }
        }
    }

    /** Returns those of some reached places that the piece can be on with the given spin. */
    private long withSpin(
            Board board, Windows stack, Layer layer, int band, int top, Placement from, long places, Spin spin) {
        long cornered = places & corners[layer.turn].three(stack, layer.row(band));
        long with = spin == Spin.NONE ? places & ~cornered : 0;
        if (cornered != 0) {
            with |= spin == Spin.NONE ? layer.slidInto(band, top) : layer.spunInto(board, band, cornered, spin);
            with |= from.turn() == layer.turn && from.spin() == spin && layer.band(from) == band ? layer.bit(from) : 0;
        }
        return with & places;
    }

    private static boolean fits(Board board, Placement place) {
        return board.fits(place.shape(), place.x(), place.y());
    }
}
