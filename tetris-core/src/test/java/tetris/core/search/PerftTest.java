package tetris.core.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import tetris.core.board.Board;
import tetris.core.rules.Piece;
import tetris.core.rules.Rules;
import tetris.core.testing.Any;
import tetris.core.testing.Caves;
import tetris.core.testing.Games;

class PerftTest {
    /** Raise it with {@code -Dperft.leaves=3000000000} to count the big trees too. */
    private static final long MAX_LEAVES = Long.getLong("perft.leaves", 10_000_000);

    @Test
    void countsWhatTheReferenceCounts() throws IOException {
        Rules rules = Games.rules("guideline");
        assertThat(Vectors.rows("perft.tsv"))
                .filteredOn(row -> Long.parseLong(row.get(1)) <= MAX_LEAVES)
                .hasSizeGreaterThanOrEqualTo(9)
                .allSatisfy(row -> {
                    List<Piece> queue = row.get(0)
                            .chars()
                            .mapToObj(letter -> rules.piece((char) letter))
                            .toList();
                    Perft perft = new Perft(rules, Board.empty(10), queue);
                    assertThat(perft.leaves())
                            .isEqualTo(perft.leavesUnbatched())
                            .isEqualTo(Long.parseLong(row.get(1)));
                });
    }

    @Provide
    Arbitrary<Rules> rules() {
        return Any.rules();
    }

    @Property(seed = "1", tries = 100)
    void agreesWithPlacingEachPieceAndWithItsParts(@ForAll("rules") Rules rules, @ForAll long seed) {
        compareTwoPieces(rules, new Random(seed));
    }

    @Test
    void agreesAtTheLimitsOfShapesAndKicks() {
        Random random = new Random(1);
        OddRules.extremes().forEach(rules -> {
            for (int i = 0; i < 8; i++) {
                compareTwoPieces(rules, random);
            }
        });
    }

    @Test
    void aRowThatStartsFullClearsWithTheFirstPiece() {
        Rules rules = Games.rules("guideline");
        compare(Position.of(rules, rules.board("""
                XXX....XXX
                XXXXXXXXXX
                XX..XXXXXX
                """)), List.of(rules.piece('T'), rules.piece('O')));
    }

    private static void compareTwoPieces(Rules rules, Random random) {
        Position position = Position.of(rules, Caves.board(rules, random));
        List<Piece> queue = List.of(Caves.piece(rules, random), Caves.piece(rules, random));
        compare(position, queue);
    }

    private static void compare(Position position, List<Piece> queue) {
        Rules rules = position.rules();
        MoveGenerator moves = MoveGenerator.of(rules);
        long placed = moves.placements(position.board(), queue.get(0)).stream()
                .map(position::place)
                .filter(lock -> lock.ending().isEmpty())
                .mapToLong(lock -> moves.generate(lock.after().board(), queue.get(1)))
                .sum();

        Perft perft = new Perft(rules, position.board(), queue);
        assertThat(perft.leaves()).isEqualTo(placed);
        assertThat(perft.leavesUnbatched()).isEqualTo(placed);
        assertThat(perft.split().stream().mapToLong(Perft::leaves).sum()).isEqualTo(placed);
    }
}
