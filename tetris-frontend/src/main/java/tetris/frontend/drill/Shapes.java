package tetris.frontend.drill;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import tetris.core.board.Cell;
import tetris.core.rules.Piece;
import tetris.core.rules.Rules;

/** Recognises the pieces of some rules by their cells. */
public final class Shapes {
    private final Map<Set<Cell>, Character> letters = new HashMap<>();
    private final Map<Character, Character> mirrors = new HashMap<>();

    public Shapes(Rules rules) {
        List<Piece> pieces = rules.rotation().pieces();
        for (Piece piece : pieces) {
            piece.shapes().forEach(shape -> letters.putIfAbsent(atOrigin(shape.cells()), piece.letter()));
        }
        for (Piece piece : pieces) {
            List<Cell> flipped = piece.shape(0).cells().stream()
                    .map(cell -> new Cell(-cell.x(), cell.y()))
                    .toList();
            letter(flipped).ifPresent(mirror -> mirrors.put(piece.letter(), mirror));
        }
    }

    /** Returns the letter of the piece that covers exactly some cells, in any of its rotations. */
    public Optional<Character> letter(Collection<Cell> cells) {
        return Optional.ofNullable(letters.get(atOrigin(cells)));
    }

    /** Returns a text in which each piece's capital is that of its mirror image, if the rules have that piece. */
    public String mirrored(String text) {
        StringBuilder mirrored = new StringBuilder();
        text.chars().forEach(letter -> mirrored.append(mirrors.getOrDefault((char) letter, (char) letter)));
        return mirrored.toString();
    }

    private static Set<Cell> atOrigin(Collection<Cell> cells) {
        int left = cells.stream().mapToInt(Cell::x).min().orElse(0);
        int bottom = cells.stream().mapToInt(Cell::y).min().orElse(0);
        return cells.stream()
                .map(cell -> new Cell(cell.x() - left, cell.y() - bottom))
                .collect(Collectors.toSet());
    }
}
