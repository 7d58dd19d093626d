package tetris.core.search.perft;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import tetris.core.board.Board;
import tetris.core.rules.Piece;
import tetris.core.rules.Rules;
import tetris.core.search.MoveGenerator;
import tetris.core.search.OddRules;
import tetris.core.testing.Any;
import tetris.core.testing.Caves;
import tetris.core.testing.Games;

/** Many boards at once must give what they give one by one. */
class LeafCounterTest {
    @Provide
    Arbitrary<Rules> rules() {
        return Any.rules();
    }

    @Property(seed = "1", tries = 100)
    void agreesWithTheGenerator(@ForAll("rules") Rules rules, @ForAll long seed) {
        Random random = new Random(seed);
        compare(rules, Caves.piece(rules, random), random, 60);
    }

    @Property(seed = "1", tries = 100)
    void agreesUnderAnyKicks(@ForAll long seed) {
        compareEachPiece(OddRules.wildKicks(new Random(seed)), 60);
    }

    @Test
    void agreesUnderOddRules() {
        Stream.concat(OddRules.missingButtons(), OddRules.extremes()).forEach(rules -> compareEachPiece(rules, 60));
    }

    @Test
    void aLaneKeepsNothingOfTheBoardBefore() {
        compareEachPiece(Games.rules("guideline"), 8 * BatchOps.LANES);
    }

    private static void compareEachPiece(Rules rules, int boards) {
        rules.rotation().pieces().forEach(piece -> compare(rules, piece, new Random(piece.letter()), boards));
    }

    private static void compare(Rules rules, Piece piece, Random random, int boards) {
        MoveGenerator moves = MoveGenerator.of(rules);
        LeafCounter counter = new LeafCounter(rules, piece);
        long places = 0;
        for (int i = 0; i < boards; i++) {
            Board board = Caves.board(rules, random);
            counter.add(board);
            places += moves.count(board, piece);
        }
        assertThat(counter.total()).as("%s in%n%s", piece, rules.text()).isEqualTo(places);
    }
}
