package tetris.core;

import static org.assertj.core.api.Assertions.assertThat;
import static tetris.core.testing.Games.piece;
import static tetris.core.testing.Games.rules;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tetris.core.board.Board;
import tetris.core.board.Cell;
import tetris.core.rules.Button;
import tetris.core.search.Placement;

/** Searches through {@link Tetris#step} itself. To check every board, run with {@code -Dreach.every=1}. */
class ReachTest {
    private static final String PIECES = "IOTLJSZ";
    private static final List<Input> MOVES = Stream.of(
                    Button.LEFT, Button.RIGHT, Button.CW, Button.CCW, Button.SOFT_DROP)
            .map(Input::tap)
            .toList();

    @Test
    void tapsReachAsManyRestingPlacesAsTheReferenceCounts() throws IOException {
        List<String> boards =
                Files.readAllLines(Path.of("src/test/resources/tetris/core/search/placements.tsv")).stream()
                        .filter(line -> !line.startsWith("#") && !line.startsWith("kind"))
                        .toList();
        assertThat(boards).hasSize(1600);
        for (int i = 0; i < boards.size(); i += Integer.getInteger("reach.every", 40)) {
            String[] fields = boards.get(i).split("\t", -1);
            long[] rows = Stream.of(fields[1].split(",", -1))
                    .filter(row -> !row.isEmpty())
                    .mapToLong(Long::parseLong)
                    .toArray();
            Setup setup = Setup.of(rules("guideline"), 1).withBoard(Board.ofRows(10, rows));
            for (int p = 0; p < PIECES.length(); p++) {
                assertThat(restingPlaces(Tetris.start(setup.withQueue(PIECES.substring(p, p + 1)))))
                        .as("%s on %s", PIECES.charAt(p), fields[1])
                        .hasSize(Integer.parseInt(fields[2 + p]));
            }
        }
    }

    private static Set<List<Cell>> restingPlaces(GameState start) {
        Set<List<Cell>> places = new HashSet<>();
        Set<Placement> seen = new HashSet<>();
        Deque<GameState> open = new ArrayDeque<>(List.of(start));
        while (!open.isEmpty()) {
            GameState state = open.remove();
            if (state.pieces() == 0 && seen.add(piece(state))) {
                if (state.ghost().equals(state.active().map(Placement::canonical))) {
                    places.add(piece(state).cells());
                }
                MOVES.forEach(move -> open.add(Tetris.step(state, move)));
            }
        }
        return places;
    }
}
