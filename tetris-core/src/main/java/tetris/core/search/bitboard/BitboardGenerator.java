package tetris.core.search.bitboard;

import tetris.core.rules.Piece;
import tetris.core.rules.Rules;

/** The buffers of one generator, and a {@link PieceSearch} for each piece. Each search replaces the last one's moves. */
public final class BitboardGenerator {
    private static final int LETTERS = 'Z' - 'A' + 1;

    public final Bands bands;
    public final MoveList moves;

    private final Rules rules;
    private final boolean spins;
    private final PackedBoard stack;

    /** By letter, each made when its piece is first asked for. */
    private final PieceSearch[] searches = new PieceSearch[LETTERS];

    /**
     * Makes a generator.
     *
     * @param spins whether to list a set of cells once for each spin that reaches it, or to ignore spins, which is faster
     */
    public BitboardGenerator(Rules rules, boolean spins) {
        this.rules = rules;
        this.spins = spins;
        bands = new Bands(rules);
        stack = new PackedBoard(bands, rules.field().ceiling());
        moves = new MoveList(bands);
    }

    /** Returns the search for one of the rules' pieces. */
    public PieceSearch search(Piece piece) {
        int letter = piece.letter() - 'A';
        if (searches[letter] == null) {
            searches[letter] = new PieceSearch(rules, bands, stack, moves, rules.piece(piece.letter()), spins);
        }
        if (!searches[letter].piece.equals(piece)) {
            throw new IllegalArgumentException("piece: this " + piece + " is not the one of " + rules);
        }
        return searches[letter];
    }
}
