package tetris.core.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tetris.core.board.Board;
import tetris.core.rules.Piece;
import tetris.core.rules.Rules;
import tetris.core.rules.Spin;

/**
 * Finds every place where a piece can rest if gravity does not hurry it, tucks and spins included.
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
    private static final int LETTERS = 'Z' - 'A' + 1;

    private final Rules rules;
    private final boolean spins;
    private final Bands bands;
    private final Windows stack;
    final Found found;

    /** By letter, each made when its piece is first asked for. */
    private final Reach[] reaches = new Reach[LETTERS];

    private Piece latest;

    private MoveGenerator(Rules rules, boolean spins) {
        this.rules = rules;
        this.spins = spins;
        bands = new Bands(rules);
        stack = new Windows(bands, rules.field().ceiling());
        found = new Found(bands);
        latest = rules.rotation().pieces().get(0);
    }

    /**
     * Returns a generator that gives each set of cells once. Its placements say {@link Spin#NONE} even where only a spin
     * gets there, so take those for {@code Input.place} from {@link #withSpins}.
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
        if (Retrace.findsWay(position, from, target)) {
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

    /** Returns where the player gets a piece: its entry, after any fall of one row. A block out gives nothing. */
    public Optional<Placement> start(Board board, Piece piece) {
        return reach(piece).start(board);
    }

    /** Returns the resting places of a piece from its {@link #start}. */
    public List<Placement> placements(Board board, Piece piece) {
        return list(generate(board, piece));
    }

    /** Returns the resting places of a piece from where it is now. */
    public List<Placement> placements(Board board, Placement from) {
        return list(generate(board, from));
    }

    /** Finds the resting places of a piece from its {@link #start}, and returns how many {@link #get} now has. */
    public int generate(Board board, Piece piece) {
        return prepare(board, piece).searchFromEntry(board, true);
    }

    /**
     * Finds the resting places of a piece from where it is now, and returns how many {@link #get} now has. A piece that
     * overlaps the stack can move out of it or, if it cannot fall, rest as it is.
     *
     * @throws IllegalArgumentException if the piece is outside the field
     */
    public int generate(Board board, Placement from) {
        if (from.left() < 0
                || from.left() > bands.width - from.shape().width()
                || from.bottom() < 0
                || from.top() >= rules.field().ceiling()) {
            throw new IllegalArgumentException("from: " + from + " is outside the field");
        }
        return prepare(board, from.piece()).search(board, from);
    }

    /** Returns what {@link #generate(Board, Piece)} would, sooner, and leaves nothing to {@link #get}. */
    public int count(Board board, Piece piece) {
        int count = prepare(board, piece).searchFromEntry(board, false);
        found.clear();
        return count;
    }

    /** Returns one of the places that {@link #generate} last found. Their order is the same in every run. */
    public Placement get(int index) {
        return found.get(latest, index);
    }

    private Reach prepare(Board board, Piece piece) {
        Position.check(rules.field(), board);
        Reach reach = reach(piece);
        found.clear();
        latest = piece;
        return reach;
    }

    Reach reach(Piece piece) {
        int letter = piece.letter() - 'A';
        if (reaches[letter] == null) {
            reaches[letter] = new Reach(rules, bands, stack, found, rules.piece(piece.letter()), spins);
        }
        if (!reaches[letter].piece.equals(piece)) {
            throw new IllegalArgumentException("piece: this " + piece + " is not the one of " + rules);
        }
        return reaches[letter];
    }

    private List<Placement> list(int count) {
        List<Placement> placements = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            placements.add(get(i));
        }
        return List.copyOf(placements);
    }
}
