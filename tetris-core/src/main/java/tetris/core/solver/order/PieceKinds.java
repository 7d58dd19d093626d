package tetris.core.solver.order;

import java.util.List;
import tetris.core.rules.Piece;
import tetris.core.rules.Rules;
import tetris.core.text.Messages;

/**
 * The different pieces of one search, numbered from 0. A multiset of them is a {@code long} of <em>counts</em>, with
 * five bits for each kind, so adding a piece is one addition.
 *
 * <pre>
 *   bits   ... 14-10    9-5     4-0
 *   count  ... kind 2  kind 1  kind 0
 * </pre>
 */
public final class PieceKinds {
    private static final int COUNT_BITS = 5;
    private static final int MAX_KINDS = Long.SIZE / COUNT_BITS;

    private final List<Piece> pieces;
    private final int[] kindByLetter = new int['Z' + 1];

    /** Takes those of the rules' pieces whose letters occur in a text. */
    public PieceKinds(Rules rules, String letters) {
        pieces = rules.rotation().pieces().stream()
                .filter(piece -> letters.indexOf(piece.letter()) >= 0)
                .toList();
        letters.chars().forEach(letter -> rules.piece((char) letter));
        Messages.checkLimit("a search", pieces.size(), MAX_KINDS, "different pieces");
        for (int kind = 0; kind < pieces.size(); kind++) {
            kindByLetter[pieces.get(kind).letter()] = kind;
        }
    }

    /** Returns the pieces, by kind. */
    public List<Piece> pieces() {
        return pieces;
    }

    public int size() {
        return pieces.size();
    }

    public int of(char letter) {
        return kindByLetter[letter];
    }

    /** Returns the counts of a single piece. */
    public static long one(int kind) {
        return 1L << (COUNT_BITS * kind);
    }

    static boolean has(long counts, int kind) {
        return (counts >>> (COUNT_BITS * kind) & ((1 << COUNT_BITS) - 1)) != 0;
    }
}
