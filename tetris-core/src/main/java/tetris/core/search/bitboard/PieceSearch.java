package tetris.core.search.bitboard;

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
import tetris.core.search.Move;
import tetris.core.search.Placement;
import tetris.core.search.Position;
import tetris.core.search.Tally;
import tetris.core.search.rotation.KickTable;

/**
 * Finds the resting placements of one piece. It takes the cheapest of three ways that applies.
 *
 * <ol>
 *   <li>It computes where each distinct shape fits. If none fits under an overhang, as on most boards, the answer is
 *       the straight drops from the {@link OpenRows}.
 *   <li>Otherwise a {@link FloodFill} drops, shifts and rotates the piece from the open rows until it reaches nothing
 *       new.
 *   <li>If the stack is too high to leave open rows, the same fill starts from the piece alone and covers the whole
 *       field.
 * </ol>
 */
public final class PieceSearch {
    public final Piece piece;
    public final RotationMap[] maps;
    public final List<KickTable> kickTables;
    public final KickBounds kickBounds;

    private final Rules rules;
    private final Bands bands;
    private final PackedBoard stack;
    private final MoveList moves;

    /** The maps of the canonical rotations: one for each distinct shape. */
    private final RotationMap[] distinct;

    /** How many straight drops there are. */
    private final int drops;

    private final FloodFill fill;
    private final Optional<Spins> spins;
    private final Placement spawn;
    private final Placement afterSpawnDrop;
    private final OpenRows openRows;
    private final int maxHeightUnderSpawn;

    /** Where a search of the whole field starts: at the piece or, if that overlaps the stack, one move away from it. */
    private final List<Placement> starts = new ArrayList<>();

    PieceSearch(Rules rules, Bands bands, PackedBoard stack, MoveList moves, Piece piece, boolean withSpins) {
        this.rules = rules;
        this.bands = bands;
        this.stack = stack;
        this.moves = moves;
        this.piece = piece;
        boolean spinning = withSpins && piece.canSpin();
        kickTables = KickTable.all(rules, piece);
        kickBounds = KickBounds.of(piece, kickTables, bands.width, spinning);
        int kickBands = bands.of(kickBounds.down()) + 1;
        // The bands down to the floor, those that kicks test under it, and one that ends every loop.
        int count = floorBand(rules.field().ceiling()) + 1 + kickBands + 1;
        maps = new RotationMap[piece.shapes().size()];
        Arrays.setAll(maps, rotation -> new RotationMap(piece, rotation, bands, stack, count, kickBounds.rise()));
        distinct = linkEqualShapes(maps);
        drops = Arrays.stream(distinct)
                .mapToInt(map -> Long.bitCount(map.columns & bands.lowRows(1)))
                .sum();
        fill = new FloodFill(bands, maps, kickTables, spinning, count, kickBands);
        spins = spinning ? Optional.of(new Spins(bands, piece, maps)) : Optional.empty();
        spawn = Position.of(rules, Board.empty(bands.width)).entry(piece);
        afterSpawnDrop = spawn.moved(0, rules.entry().fall() == Entry.Fall.ONE_ROW ? -1 : 0);
        openRows = OpenRows.of(rules, piece);
        maxHeightUnderSpawn = maxHeightUnder(afterSpawnDrop);
    }

    private static RotationMap[] linkEqualShapes(RotationMap[] maps) {
        List<RotationMap> firsts = new ArrayList<>();
        for (RotationMap map : maps) {
            firsts.stream()
                    .filter(first -> first.shape.hasCellsOf(map.shape))
                    .findFirst()
                    .ifPresentOrElse(map::shareCellsWith, () -> firsts.add(map));
        }
        return firsts.toArray(RotationMap[]::new);
    }

    /** Returns where the player gets the piece, unless it blocks out. */
    public Optional<Placement> start(Board board) {
        return blocksOut(board) ? Optional.empty() : Optional.of(afterSpawn(board));
    }

    private boolean blocksOut(Board board) {
        return !fits(board, spawn) && rules.endings().contains(Ending.BLOCK_OUT);
    }

    private Placement afterSpawn(Board board) {
        return fits(board, afterSpawnDrop) ? afterSpawnDrop : spawn;
    }

    /** Returns whether a stack of some height leaves {@link OpenRows} that the piece can reach from its spawn. */
    public boolean hasOpenRowsOver(int height) {
        return height <= maxHeightUnderSpawn;
    }

    private int maxHeightUnder(Placement from) {
        return Math.min(
                openRows.row(from) - Math.max(1, kickBounds.rise()),
                rules.field().ceiling() - kickBounds.headroom());
    }

    /** Lists the resting placements from the spawn, and returns how many there are. */
    public int generate(Board board) {
        return searchFromSpawn(board, true);
    }

    /** Lists the resting placements from where the piece is now, and returns how many there are. */
    public int generate(Board board, Placement from) {
        moves.clear();
        return board.height() <= maxHeightUnder(from) ? searchFromOpenRows(board, true) : searchWholeField(board, from);
    }

    /** Counts the resting placements from the spawn. It may not list them. */
    public int count(Board board) {
        return searchFromSpawn(board, false);
    }

    private int searchFromSpawn(Board board, boolean listing) {
        moves.clear();
        if (hasOpenRowsOver(board.height())) {
            return searchFromOpenRows(board, listing);
        }
        return blocksOut(board) ? 0 : searchWholeField(board, afterSpawn(board));
    }

    private int searchFromOpenRows(Board board, boolean listing) {
        stack.load(board, board.height());
        int lowest = floorBand(board.height());
        long underOverhang = 0;
        for (RotationMap map : distinct) {
            underOverhang |= map.computeFits(lowest);
        }
        boolean canSpin = markSpinSlots(lowest);
        if (underOverhang == 0 && !canSpin) {
            return listing ? listDrops(lowest) : drops;
        }
        fill.start(lowest);
        int placements = fill.run(board, canSpin);
        return listing || canSpin ? listFilled(lowest, canSpin) : placements;
    }

    private int searchWholeField(Board board, Placement from) {
        int ceiling = rules.field().ceiling();
        stack.load(board, ceiling);
        int lowest = floorBand(ceiling);
        for (RotationMap map : distinct) {
            map.computeFits(lowest);
        }
        // Spins are marked before the ceiling is applied, since it makes no piece immobile.
        boolean canSpin = markSpinSlots(lowest);
        for (RotationMap map : distinct) {
            map.keepUnder(ceiling, lowest);
        }
        boolean overlaps = !fits(board, from);
        if (overlaps) {
            Position position = new Position(rules, board, Tally.start(0));
            for (Move move : Move.values()) {
                move.from(position, from).ifPresent(starts::add);
            }
        } else {
            starts.add(from);
        }
        fill.start(lowest);
        for (int i = 0; i < starts.size(); i++) {
            fill.enter(starts.get(i));
        }
        fill.run(board, canSpin);
        listFilled(lowest, canSpin);
        starts.clear();
        if (overlaps && board.dropDistance(from.shape(), from.x(), from.y()) == 0) {
            moves.add(from.canonical().turn(), from.bottom(), 1L << from.left(), Spin.NONE);
        }
        return moves.size();
    }

    /** Returns the band that holds row 0, given the top row of the search. */
    private int floorBand(int topRow) {
        return bands.of(topRow + kickBounds.rise());
    }

    private boolean markSpinSlots(int lowest) {
        return spins.isPresent() && spins.get().markSpinSlots(stack, lowest);
    }

    private int listDrops(int lowest) {
        for (RotationMap map : distinct) {
            for (RotationBand band = map.band(0); band.index <= lowest; band = band.below) {
                moves.add(band, band.resting, Spin.NONE);
            }
        }
        return moves.size();
    }

    private int listFilled(int lowest, boolean canSpin) {
        if (canSpin) {
            spins.orElseThrow().list(lowest, starts, moves);
        } else {
            fill.list(moves);
        }
        return moves.size();
    }

    private static boolean fits(Board board, Placement placement) {
        return board.fits(placement.shape(), placement.x(), placement.y());
    }
}
