package tetris.core.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import tetris.core.board.Board;
import tetris.core.board.Cell;
import tetris.core.rules.Piece;
import tetris.core.rules.Rules;
import tetris.core.rules.Spin;
import tetris.core.testing.Any;
import tetris.core.testing.Caves;
import tetris.core.testing.Games;

class MoveGeneratorTest {
    private static final Rules GUIDELINE = Games.rules("guideline");

    private record Rest(List<Cell> cells, Spin spin) {
        static Rest of(Placement piece) {
            return new Rest(piece.cells(), piece.spin());
        }
    }

    @Test
    void countsWhatTheReferenceCounts() throws IOException {
        MoveGenerator moves = MoveGenerator.of(GUIDELINE);
        List<List<String>> rows = Vectors.rows("placements.tsv");
        assertThat(rows).hasSize(1600);
        for (List<String> row : rows) {
            Board board = Board.ofRows(
                    10,
                    Arrays.stream(row.get(1).split(",", -1))
                            .filter(bits -> !bits.isEmpty())
                            .mapToLong(Long::parseLong)
                            .toArray());
            List<String> counts = GUIDELINE.rotation().pieces().stream()
                    .map(piece -> "" + moves.count(board, piece))
                    .toList();
            assertThat(counts).as("%s", board).isEqualTo(row.subList(2, row.size()));
        }
    }

    @Provide
    Arbitrary<Rules> rules() {
        return Any.rules();
    }

    @Property(seed = "1", tries = 250)
    void agreesWithWalkingEveryMove(@ForAll("rules") Rules rules, @ForAll long seed) {
        compare(rules, new Random(seed), 4);
    }

    @Property(seed = "1", tries = 150)
    void agreesWithWalkingUnderAnyKicks(@ForAll long seed) {
        Random random = new Random(seed);
        compare(OddRules.wildKicks(random), random, 10);
    }

    @Test
    void agreesWithWalkingWhenButtonsAreMissing() {
        OddRules.missingButtons().forEach(rules -> compare(rules, new Random(1), 30));
    }

    @Test
    void agreesWithWalkingAtTheLimitsOfShapesAndKicks() {
        OddRules.extremes().forEach(rules -> compare(rules, new Random(1), 12));
    }

    /** The same generators serve every board, so that anything left over from one search would spoil the next. */
    static void compare(Rules rules, Random random, int boards) {
        MoveGenerator plain = MoveGenerator.of(rules);
        MoveGenerator spinning = MoveGenerator.withSpins(rules);
        for (int i = 0; i < boards; i++) {
            Position position = Position.of(rules, Caves.board(rules, random));
            Board board = position.board();
            Piece piece = Caves.piece(rules, random);
            if (plain.start(board, piece).isEmpty()) {
                assertThat(plain.count(board, piece)).isZero();
                continue;
            }
            Placement from = plain.start(board, piece).get();
            assertThat(spinning.placements(board, piece)).isEqualTo(spinning.placements(board, from));
            assertThat(plain.count(board, piece)).isEqualTo(plain.generate(board, from));
            for (int steps = random.nextBoolean() ? 0 : random.nextInt(120); steps > 0; steps--) {
                from = Move.TAPS
                        .get(random.nextInt(Move.TAPS.size()))
                        .from(position, from)
                        .orElse(from);
            }

            Set<Rest> walked = walk(position, from);
            List<Rest> spun =
                    spinning.placements(board, from).stream().map(Rest::of).toList();
            assertThat(Set.copyOf(spun))
                    .as("%s on%n%s", from, board)
                    .isEqualTo(walked)
                    .hasSameSizeAs(spun);
            List<List<Cell>> cells =
                    plain.placements(board, from).stream().map(Placement::cells).toList();
            assertThat(Set.copyOf(cells))
                    .isEqualTo(walked.stream().map(Rest::cells).collect(Collectors.toSet()))
                    .hasSameSizeAs(cells);
            assertThat(plain.placements(board, from))
                    .as("each is canonical, and has the least spin that reaches it")
                    .allMatch(move -> move.equals(move.canonical()) && walked.contains(Rest.of(move)))
                    .allMatch(move -> move.spin() == Spin.NONE || !walked.contains(new Rest(move.cells(), Spin.NONE)));
            for (int tries = 0; tries < 30; tries++) {
                Placement target = anywhere(position, piece, random);
                assertThat(MoveGenerator.reaches(position, from, target))
                        .as("%s to %s on%n%s", from, target, board)
                        .isEqualTo(walked.contains(Rest.of(target)));
            }
        }
    }

    /** Most of those that fit are dropped, so that they rest, within reach or not. */
    private static Placement anywhere(Position position, Piece piece, Random random) {
        int turn = random.nextInt(piece.shapes().size());
        int x = random.nextInt(position.board().width());
        int y = random.nextInt(position.board().height() + 4);
        Placement place = new Placement(piece, turn, x, y);
        y -= position.fits(place) && random.nextInt(8) > 0 ? position.dropDistance(place) : 0;
        List<Spin> spins = List.of(Spin.NONE, Spin.NONE, Spin.MINI, Spin.FULL);
        return new Placement(piece, turn, x, y, spins.get(random.nextInt(piece.canSpin() ? spins.size() : 1)));
    }

    /** The slow, plain route: one move at a time, as the game makes them. */
    private static Set<Rest> walk(Position position, Placement from) {
        Set<Rest> rests = new HashSet<>();
        Set<Placement> seen = new HashSet<>(Set.of(from));
        Deque<Placement> open = new ArrayDeque<>(seen);
        while (!open.isEmpty()) {
            Placement piece = open.remove();
            if (!position.canMove(piece, 0, -1)) {
                rests.add(Rest.of(piece));
            }
            for (Move move : Move.TAPS) {
                move.from(position, piece).filter(seen::add).ifPresent(open::add);
            }
        }
        return rests;
    }

    @Test
    void findsTheTripleThatOnlyTheLastKickReaches() {
        Board board = GUIDELINE.board("""
                XX........
                X.........
                X.XXXXXXXX
                X..XXXXXXX
                X.XXXXXXXX
                """);
        assertThat(MoveGenerator.withSpins(GUIDELINE).placements(board, GUIDELINE.piece('T')))
                .filteredOn(piece -> piece.bottom() == 0)
                .containsExactly(new Placement(GUIDELINE.piece('T'), 1, 0, 2, Spin.FULL));
    }

    @Test
    void aPieceThatEntersOverlappingEscapesOrLocksAsItIs() {
        Rules nes = Games.rules("nes");
        Board board = nes.board("....X.....\n" + "XXXXX.XXXX\n" + "XXXXXXXXX.\n".repeat(18));
        Position position = Position.of(nes, board);
        assertThat(MoveGenerator.of(nes).placements(board, nes.piece('T')))
                .extracting(position::fits)
                .contains(true)
                .containsOnlyOnce(false);
    }

    @Test
    void theTurnThatFreesAnOverlappingPieceCanBeASpin() {
        Board board = GUIDELINE.board("""
                XX.XXXXXXX
                X...XXXXXX
                XXXXXXXXX.
                """);
        Placement stuck = new Placement(GUIDELINE.piece('T'), 3, 1, 2);
        assertThat(MoveGenerator.withSpins(GUIDELINE).placements(board, stuck))
                .contains(new Placement(GUIDELINE.piece('T'), 0, 1, 2, Spin.FULL));
    }

    @Test
    void refusesWhatIsNotOfItsGame() {
        MoveGenerator moves = MoveGenerator.of(GUIDELINE);
        Piece t = GUIDELINE.piece('T');
        assertThatIllegalArgumentException()
                .isThrownBy(() -> moves.count(Board.empty(12), t))
                .withMessageContaining("12 columns");
        assertThatIllegalArgumentException()
                .isThrownBy(
                        () -> moves.count(Board.empty(10), Games.rules("nes").piece('T')))
                .withMessageContaining("not the one of guideline");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> moves.generate(Board.empty(10), new Placement(t, 0, 8, 5)))
                .withMessageContaining("outside the field");
    }
}
