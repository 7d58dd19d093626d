package tetris.core.rules;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * The rotation system: the pieces, their orientations and their kicks.
 *
 * @param pieces in the order that randomizers number them
 * @param pushFromWall whether a rotation first moves the piece sideways until it is between the walls, as in tinytetris
 */
public record Rotation(List<Piece> pieces, boolean pushFromWall) {
    /** Refuses an empty set of pieces, or two with one letter. */
    public Rotation {
        pieces = List.copyOf(pieces);
        long letters = pieces.stream().map(Piece::letter).distinct().count();
        RuleKey.PIECES.require(letters > 0 && letters == pieces.size(), pieces);
    }

    /** Returns the piece with a letter, in either case, if there is one. */
    public Optional<Piece> piece(char letter) {
        for (Piece piece : pieces) {
            if (piece.letter() == Character.toUpperCase(letter)) {
                return Optional.of(piece);
            }
        }
        return Optional.empty();
    }

    /** Returns the pieces' letters, in order. */
    public String letters() {
        return pieces.stream().map(Piece::toString).collect(Collectors.joining());
    }
}
