package tetris.cli;

import java.util.List;
import tetris.core.rules.Piece;
import tetris.core.rules.Rules;
import tetris.core.text.Messages;

/** Pieces given as an argument. */
final class Pieces {
    private Pieces() {}

    static List<Piece> parse(String letters, Rules rules) {
        if (letters.isEmpty()) {
            throw new IllegalArgumentException(Messages.refusal(
                    "pieces", letters, "letters from " + rules.rotation().letters()));
        }
        return letters.chars().mapToObj(letter -> rules.piece((char) letter)).toList();
    }
}
