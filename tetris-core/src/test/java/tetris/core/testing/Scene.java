package tetris.core.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import tetris.core.board.Cell;
import tetris.core.rules.Button;
import tetris.core.rules.Piece;
import tetris.core.rules.Rules;
import tetris.core.search.Placement;
import tetris.core.search.Position;

/** A position and a piece in it, drawn as board text with the piece in lower case. */
public record Scene(Position position, Placement piece) {
    /** Reads a drawing in which the piece has made the given number of turns. */
    public static Scene of(Rules rules, int turn, String drawing) {
        List<String> rows = drawing.lines().toList();
        String cells = String.join("", rows);
        int first = cells.replaceAll("[a-z]", "*").indexOf('*');
        Piece kind = rules.piece(cells.charAt(first));
        Cell offset = kind.shape(turn).cells().get(0);
        int width = rules.field().width();
        Scene scene = new Scene(
                Position.of(rules, rules.board(drawing.replaceAll("[a-z]", "."))),
                new Placement(kind, turn, first % width - offset.x(), rows.size() - 1 - first / width - offset.y()));
        assertThat(scene.draw(rows.size())).as("the drawing shows that turn").isEqualTo(drawing);
        return scene;
    }

    /** Returns the scene after a turn, which changes nothing if it is blocked. */
    public Scene turned(Button button) {
        return new Scene(position, position.turned(piece, button).orElse(piece));
    }

    public String draw(int rows) {
        StringBuilder text = new StringBuilder();
        for (int y = rows - 1; y >= 0; y--) {
            for (int x = 0; x < position.board().width(); x++) {
                char block = position.board().isBlocked(x, y) ? '#' : '.';
                text.append(
                        piece.cells().contains(new Cell(x, y))
                                ? Character.toLowerCase(piece.piece().letter())
                                : block);
            }
            text.append('\n');
        }
        return text.toString();
    }
}
