package tetris.core.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tetris.core.board.Board;
import tetris.core.board.Shape;
import tetris.core.rules.Piece;
import tetris.core.rules.Rules;
import tetris.core.rules.Spin;
import tetris.core.search.bitboard.BitboardGenerator;
import tetris.core.search.bitboard.MoveList;
import tetris.core.search.bitboard.PieceSearch;
import tetris.core.search.bitboard.RotationMap;

/**
 * Finds every placement in which a piece can rest, tucks and spins included, as if there were no gravity or lock delay.
 * Each is in its {@linkplain Placement#canonical() canonical form}, and {@code Input.place} accepts it.
 *
 * <pre>{@code
 * MoveGenerator moves = MoveGenerator.withSpins(rules);
 * for (Placement placement : moves.placements(position.board(), rules.piece('T'))) {
 *     Lock lock = position.place(placement);
 * }
 * }</pre>
 *
 * <p>{@link #generate} and {@link #count} work in the generator's own buffers and allocate nothing once it is warm,
 * unless the piece overlaps the stack. So keep a generator and reuse it, one to a thread; each search replaces the last
 * one's results.
 */
public final class MoveGenerator {
    private final Rules rules;
    private final boolean everySpin;
    private final BitboardGenerator listing;

    /** Where each set of cells counts once, a count can ignore spins, which is faster. */
    private final BitboardGenerator counting;

    private Piece latest;

    private MoveGenerator(Rules rules, boolean everySpin) {
        this.rules = rules;
        this.everySpin = everySpin;
        listing = new BitboardGenerator(rules, true);
        counting = everySpin ? listing : new BitboardGenerator(rules, false);
        latest = rules.rotation().pieces().get(0);
    }

    /**
     * Returns a generator that gives each set of cells once, with the least {@link Spin} that reaches it. That is
     * {@link Spin#NONE} unless only a spin gets there.
     */
    public static MoveGenerator of(Rules rules) {
        return new MoveGenerator(rules, false);
    }

    /** Returns a generator that gives each set of cells once for each {@link Spin} that it can be reached with. */
    public static MoveGenerator withSpins(Rules rules) {
        return new MoveGenerator(rules, true);
    }

    /** Returns whether a piece can come to rest on the cells of a target, with the target's spin. */
    public static boolean reaches(Position position, Placement from, Placement target) {
        if (!from.piece().equals(target.piece())) {
            return false;
        }
        if (QuickReachCheck.findsWay(position, from, target)) {
            return true;
        }
        MoveGenerator moves = withSpins(position.rules());
        for (int i = moves.generate(position.board(), from) - 1; i >= 0; i--) {
            if (moves.get(i).spin() == target.spin() && moves.get(i).hasCellsOf(target)) {
                return true;
            }
        }
        return false;
    }

    /** Returns where the player gets a piece: its spawn, after any initial drop of one row. A block out gives nothing. */
    public Optional<Placement> start(Board board, Piece piece) {
        return listing.search(piece).start(board);
    }

    /** Returns the resting placements of a piece from its {@link #start}. */
    public List<Placement> placements(Board board, Piece piece) {
        return list(generate(board, piece));
    }

    /** Returns the resting placements of a piece as it spawns in a position, which also allows for a clutch. */
    public List<Placement> placements(Position position, Piece piece) {
        Placement entry = position.entry(piece);
        boolean clutched = entry.y() > rules.entry().y(rules.field());
        return clutched ? placements(position.board(), entry) : placements(position.board(), piece);
    }

    /** Returns the resting placements of a piece from where it is now. */
    public List<Placement> placements(Board board, Placement from) {
        return list(generate(board, from));
    }

    /** Finds the resting placements of a piece from its {@link #start}, and returns how many {@link #get} now has. */
    public int generate(Board board, Piece piece) {
        return finish(prepare(board, piece).generate(board));
    }

    /**
     * Finds the resting placements of a piece from where it is now, and returns how many {@link #get} now has. A piece that
     * overlaps the stack can move out of it or, if it cannot fall, rest as it is.
     *
     * @throws IllegalArgumentException if the piece is outside the field
     */
    public int generate(Board board, Placement from) {
        if (from.left() < 0
                || from.left() > rules.field().width() - from.shape().width()
                || from.bottom() < 0
                || from.top() >= rules.field().ceiling()) {
            throw new IllegalArgumentException("from: " + from + " is outside the field");
        }
        return finish(prepare(board, from.piece()).generate(board, from));
    }

    /** Returns what {@link #generate(Board, Piece)} would, but faster, and leaves nothing to {@link #get}. */
    public int count(Board board, Piece piece) {
        Position.check(rules.field(), board);
        int count = counting.search(piece).count(board);
        listing.moves.clear();
        return count;
    }

    /** Returns one of the placements that {@link #generate} last found. Their order is the same in every run. */
    public Placement get(int index) {
        return listing.moves.get(latest, index);
    }

    /** Receives placements without their being made into objects. */
    public interface Visitor {
        /** Takes the {@linkplain MoveGenerator#get index} of a placement, its shape, its leftmost column and lowest row. */
        void visit(int index, Shape shape, int left, int bottom, Spin spin);
    }

    /** Shows a visitor, in order, each placement that {@link #generate} last found. It allocates nothing. */
    public void forEach(Visitor visitor) {
        MoveList moves = listing.moves;
        RotationMap[] maps = listing.search(latest).maps;
        for (int i = 0; i < moves.size(); i++) {
            visitor.visit(i, maps[moves.rotation(i)].shape, moves.left(i), moves.bottom(i), moves.spin(i));
        }
    }

    private PieceSearch prepare(Board board, Piece piece) {
        Position.check(rules.field(), board);
        PieceSearch search = listing.search(piece);
        latest = piece;
        return search;
    }

    private int finish(int count) {
        if (everySpin || !latest.canSpin()) {
            return count;
        }
        listing.moves.removeExtraSpins();
        return listing.moves.size();
    }

    private List<Placement> list(int count) {
        List<Placement> placements = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            placements.add(get(i));
        }
        return List.copyOf(placements);
    }
}
