package tetris.core.rules;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * The rotation system: the pieces, their orientations and their kicks.
 *
 * @param pieces in the order that randomizers number them
 * @param pushFromWall whether a rotation first moves the piece sideways until it is between the walls, as in tinytetris
 * @param spinUpgrade the orientations in which a mini T-spin is a full one, if a quarter turn took its fifth test to
 *     get there. They are indexes into {@link Piece#shapes()}
 */
public record Rotation(List<Piece> pieces, boolean pushFromWall, Set<Integer> spinUpgrade) {
    /** Refuses an empty set of pieces, or two with one letter. */
    public Rotation {
        pieces = List.copyOf(pieces);
        spinUpgrade = Collections.unmodifiableSet(new TreeSet<>(spinUpgrade));
        RuleKey.SPIN_UPGRADE.require(
                spinUpgrade.stream().allMatch(turn -> turn >= 0 && turn < Piece.MAX_SHAPES), spinUpgrade);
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
