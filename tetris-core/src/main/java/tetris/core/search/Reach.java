package tetris.core.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import tetris.core.board.Board;
import tetris.core.rules.Ending;
import tetris.core.rules.Entry;
import tetris.core.rules.Piece;
import tetris.core.rules.Rules;
import tetris.core.rules.Spin;

/**
 * The search for one piece's resting places, in up to three stages.
 *
 * <ol>
 *   <li>Each distinct shape surveys where it fits. On most boards, straight drops from the {@link Sky} reach all of that.
 *   <li>If not, a {@link Sweep} falls, shifts and turns from the sky until it reaches nothing new.
 *   <li>Where the piece has no sky, that same sweep starts from the piece alone and covers the whole field.
 * </ol>
 */
final class Reach {
    final Piece piece;
    final Layer[] layers;
    final List<Turn> turns;
    final Swing swing;

    private final Rules rules;
    private final Bands bands;
    private final Windows stack;
    private final Found found;

    /** The first layer with each set of cells. */
    private final Layer[] distinct;

    /** How many straight drops there are. */
    private final int drops;

    private final Sweep sweep;
    private final Optional<Spins> spins;
    private final Placement entry;
    private final Placement afterEntryFall;
    private final Sky sky;
    private final int tallestUnderEntry;

    /** During a search of the whole field: the piece or, if it overlaps the stack, where each first move frees it. */
    private final List<Placement> starts = new ArrayList<>();

    Reach(Rules rules, Bands bands, Windows stack, Found found, Piece piece, boolean withSpins) {
        this.rules = rules;
        this.bands = bands;
        this.stack = stack;
        this.found = found;
        this.piece = piece;
        boolean spinning = withSpins && piece.spins();
        turns = Turn.all(rules, piece);
        swing = Swing.of(piece, turns, bands.width, spinning);
        int kickBands = bands.of(swing.down()) + 1;
        // The band of the floor, those that kicks see under it, and one to end on.
        int count = floorBand(rules.field().ceiling()) + 1 + kickBands + 1;
        layers = new Layer[piece.shapes().size()];
        Arrays.setAll(layers, turn -> new Layer(piece, turn, bands, stack, count, swing.rise()));
        distinct = pairTwins(layers);
        drops = Arrays.stream(distinct)
                .mapToInt(layer -> Long.bitCount(layer.columns & bands.lowRows(1)))
                .sum();
        sweep = new Sweep(bands, layers, turns, spinning, count, kickBands);
        spins = spinning ? Optional.of(new Spins(bands, layers)) : Optional.empty();
        entry = Position.of(rules, Board.empty(bands.width)).entry(piece);
        afterEntryFall = entry.moved(0, rules.entry().fall() == Entry.Fall.ONE_ROW ? -1 : 0);
        sky = Sky.of(rules, piece);
        tallestUnderEntry = tallestUnder(afterEntryFall);
    }

    private static Layer[] pairTwins(Layer[] layers) {
        List<Layer> firsts = new ArrayList<>();
        for (Layer layer : layers) {
            firsts.stream()
                    .filter(first -> first.shape.hasCellsOf(layer.shape))
                    .findFirst()
                    .ifPresentOrElse(layer::twinWith, () -> firsts.add(layer));
        }
        return firsts.toArray(Layer[]::new);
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
        return height <= tallestUnderEntry;
    }

    private int tallestUnder(Placement from) {
        return Math.min(sky.row(from) - Math.max(1, swing.rise()), rules.field().ceiling() - swing.headroom());
    }

    /** Returns the number of places. Unless they are asked for, it need not list them. */
    int searchFromEntry(Board board, boolean listing) {
        if (hasSkyOver(board.height())) {
            return searchFromSky(board, listing);
        }
        return blocksOut(board) ? 0 : searchWholeField(board, entered(board));
    }

    int search(Board board, Placement from) {
        return board.height() <= tallestUnder(from) ? searchFromSky(board, true) : searchWholeField(board, from);
    }

    private int searchFromSky(Board board, boolean listing) {
        stack.load(board, board.height());
        int lowest = floorBand(board.height());
        long roofs = 0;
        for (Layer layer : distinct) {
            roofs |= layer.survey(lowest);
        }
        boolean cornered = markCorners(lowest);
        if (roofs == 0 && !cornered) {
            return listing ? listDrops(lowest) : drops;
        }
        sweep.start(lowest);
        int places = sweep.run(board, cornered);
        return listing || cornered ? listSwept(lowest, cornered) : places;
    }

    private int searchWholeField(Board board, Placement from) {
        int ceiling = rules.field().ceiling();
        stack.load(board, ceiling);
        int lowest = floorBand(ceiling);
        for (Layer layer : distinct) {
            layer.survey(lowest);
            layer.keepUnder(ceiling, lowest);
        }
        boolean cornered = markCorners(lowest);
        boolean overlaps = !fits(board, from);
        if (overlaps) {
            Position position = new Position(rules, board, Tally.start(0));
            for (Move move : Move.TAPS) {
                move.from(position, from).ifPresent(starts::add);
            }
        } else {
            starts.add(from);
        }
        sweep.start(lowest);
        for (int i = 0; i < starts.size(); i++) {
            sweep.enter(starts.get(i));
        }
        sweep.run(board, cornered);
        listSwept(lowest, cornered);
        starts.clear();
        if (overlaps && board.dropDistance(from.shape(), from.x(), from.y()) == 0) {
            found.add(from.canonical().turn(), from.bottom(), 1L << from.left(), Spin.NONE);
        }
        return found.size();
    }

    /** Returns the band that holds the floor's row, with the brim some rows above that. */
    private int floorBand(int brim) {
        return bands.of(brim + swing.rise());
    }

    private boolean markCorners(int lowest) {
        return spins.isPresent() && spins.get().markCorners(stack, lowest);
    }

    private int listDrops(int lowest) {
        for (Layer layer : distinct) {
            for (Strip strip = layer.strip(0); strip.band <= lowest; strip = strip.below) {
                found.add(strip, strip.rests, Spin.NONE);
            }
        }
        return found.size();
    }

    private int listSwept(int lowest, boolean cornered) {
        if (cornered) {
            spins.orElseThrow().list(lowest, starts, found);
        } else {
            sweep.list(found);
        }
        return found.size();
    }

    private static boolean fits(Board board, Placement place) {
        return board.fits(place.shape(), place.x(), place.y());
    }
}
