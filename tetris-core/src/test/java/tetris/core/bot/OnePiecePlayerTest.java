package tetris.core.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tetris.core.GameState;
import tetris.core.Setup;
import tetris.core.Tetris;
import tetris.core.board.Board;
import tetris.core.rules.Rules;
import tetris.core.search.Lock;
import tetris.core.search.Placement;
import tetris.core.search.Position;
import tetris.core.testing.Any;
import tetris.core.testing.AnyRules;
import tetris.core.testing.Games;

class OnePiecePlayerTest {
    private static Rules research() throws IOException {
        return Rules.parse("research", Files.readString(Path.of("../examples/research.properties")));
    }

    static List<String> names() {
        return Rules.names();
    }

    @Test
    void refusesWeightsThatItCannotAddUp() {
        for (double weight : List.of(Double.NaN, 1e300, -2e6)) {
            assertThatIllegalArgumentException().isThrownBy(() -> new OnePiecePlayer(0, 0, 0, 0, weight, 0, 0, 0));
        }
    }

    @Test
    void clearsAboutThePublishedNumberOfRows() throws IOException {
        Setup setup = Setup.of(research(), 0);
        double mean = LongStream.range(0, 60)
                .map(seed ->
                        Autoplay.play(setup.withSeed(seed), OnePiecePlayer.BCTS).lines())
                .average()
                .orElseThrow();
        // Results vary about as much as their mean, so this is three standard errors.
        assertThat(mean).isCloseTo(3900, within(1500.0));
    }

    @Property(seed = "1", tries = 40)
    void takesTheDropThatCellByCellCountingFindsBest(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        int[] w = random.ints(8, -20, seed % 2 == 0 ? 0 : 8).toArray();
        Player player = new OnePiecePlayer(w[0], -w[1], w[2], w[3], w[4], w[5], w[6], w[7]);
        GameState state = Tetris.start(research().with("field.width", "" + (4 + random.nextInt(16))), seed);
        while (state.pieces() < 30 && state.board().height() <= 6) {
            Position position = state.position();
            Situation situation = Situation.of(state);
            double best = situation.placements().stream()
                    .filter(piece -> position.dropped(piece.moved(0, 12 - piece.bottom()))
                            .equals(piece))
                    .mapToDouble(piece -> score(position.place(piece), w))
                    .max()
                    .orElseThrow();
            assertThat(score(position.place(player.choose(situation)), w))
                    .as(state::toString)
                    .isEqualTo(best);
            state = Autoplay.place(
                    state, random.nextInt(8) == 0 ? seen -> seen.placements().get(0) : player);
        }
    }

    @ParameterizedTest
    @MethodSource("names")
    void playsEveryBuiltInGame(String name) {
        assertThat(Autoplay.play(Setup.of(Games.rules(name), 2), OnePiecePlayer.DELLACHERIE, 500)
                        .pieces())
                .isEqualTo(500);
    }

    @Property(seed = "1", tries = 60)
    void choosesOnlyWhatTheEngineAcceptsUnderAnyRules(@ForAll long seed) {
        Choices.check(Any.setup(AnyRules.of(seed), new Random(seed)), OnePiecePlayer.BCTS, 200);
    }

    /** The published definitions, word for word and a cell at a time. */
    private static double score(Lock lock, int[] weights) {
        Placement piece = lock.placement();
        Board board = lock.after().board();
        List<Integer> full = lock.stamped().fullRows();
        double[] features = new double[8];
        features[0] = (piece.bottom() + piece.top()) / 2.0;
        features[1] = -full.size()
                * piece.cells().stream().filter(cell -> full.contains(cell.y())).count();
        for (int y = 0; y < 12; y++) {
            boolean rowHasHole = false;
            features[2] += board.isBlocked(board.width() - 1, y) ? 0 : 1;
            for (int x = 0; x < board.width(); x++) {
                int column = x;
                boolean filled = board.isBlocked(x, y);
                boolean hole = !filled && IntStream.range(y, 12).anyMatch(up -> board.isBlocked(column, up));
                features[2] += filled == board.isBlocked(x - 1, y) ? 0 : 1;
                features[3] += filled == board.isBlocked(x, y - 1) ? 0 : 1;
                features[4] += hole ? 1 : 0;
                boolean well = board.isBlocked(x - 1, y) && board.isBlocked(x + 1, y);
                for (int down = y; well && !board.isBlocked(x, down); down--) {
                    features[5]++;
                }
                features[6] += filled && IntStream.range(0, y).anyMatch(down -> !board.isBlocked(column, down)) ? 1 : 0;
                rowHasHole |= hole;
            }
            features[7] += rowHasHole ? 1 : 0;
        }
        return IntStream.range(0, 8).mapToDouble(i -> weights[i] * features[i]).sum();
    }
}
