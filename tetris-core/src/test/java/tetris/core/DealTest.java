package tetris.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static tetris.core.testing.Games.piece;
import static tetris.core.testing.Games.play;
import static tetris.core.testing.Games.rules;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tetris.core.rules.Rules;
import tetris.core.testing.Any;

/** What each randomizer deals, over enough pieces that chance stays within the tolerances. */
class DealTest {
    private static final int PIECES = 60_000;

    @Provide
    Arbitrary<Rules> anyRules() {
        return Any.rules();
    }

    @Property(seed = "1", tries = 40)
    void everyBagHoldsEachPieceOnce(@ForAll("anyRules") Rules rules, @ForAll long seed) {
        String letters = rules.rotation().letters();
        String dealt = letters(Setup.of(rules.with("deal", "bag"), seed), 20 * letters.length());
        for (int bag = 0; bag < dealt.length(); bag += letters.length()) {
            assertThat(dealt.substring(bag, bag + letters.length()).toCharArray())
                    .containsExactlyInAnyOrder(letters.toCharArray());
        }
    }

    @Test
    void bagsComeInEveryOrder() {
        String dealt = letters(Setup.of(rules("guideline"), 1), 7 * PIECES);
        assertThat(IntStream.range(0, PIECES)
                        .mapToObj(bag -> dealt.substring(7 * bag, 7 * bag + 7))
                        .distinct()
                        .count())
                .isEqualTo(5040);
    }

    @Test
    void aQueueComesFirstAndLeavesTheSeedsBagsWhole() {
        Setup setup = Setup.of(rules("guideline"), 9);
        assertThat(letters(setup.withQueue("ssz"), 23)).isEqualTo("SSZ" + letters(setup, 20));
    }

    @Test
    void thePreviewsAreWhatEnters() {
        GameState state = Tetris.start(rules("vt100"), 3);
        for (int i = 0; i < 5; i++) {
            Dealt next = state.next().get(0);
            state = play(state, "hard");
            assertThat(piece(state).shape()).isEqualTo(next.shape());
            assertThat(state.activeBlock()).isEqualTo(next.block());
        }
    }

    @Test
    void nesRerollsARepeatSkewedByThePreviousId() {
        String order = "TJZOSLI";
        int[] ids = {2, 7, 8, 10, 11, 14, 18};
        String dealt = letters(Setup.of(rules("nes"), 1), 4 * PIECES);
        int[][] follows = new int[7][7];
        for (int i = 1; i < dealt.length(); i++) {
            follows[order.indexOf(dealt.charAt(i - 1))][order.indexOf(dealt.charAt(i))]++;
        }
        for (int previous = 0; previous < 7; previous++) {
            double[] chance = new double[7];
            for (int roll = 0; roll < 8; roll++) {
                for (int again = 0; again < 8; again++) {
                    chance[roll == 7 || roll == previous ? (again + ids[previous]) % 7 : roll] += 1 / 64.0;
                }
            }
            double all = IntStream.of(follows[previous]).sum();
            assertThat(IntStream.of(follows[previous])
                            .mapToDouble(count -> count / all)
                            .toArray())
                    .containsExactly(chance, within(0.008));
        }
    }

    @Test
    void tgmRollsFourTimesForAPieceOutsideItsHistory() {
        String dealt = "ZZZZ" + letters(Setup.of(rules("tgm"), 1), PIECES);
        double expected = 0;
        int repeats = 0;
        for (int i = 5; i < dealt.length(); i++) {
            String history = dealt.substring(i - 4, i);
            expected += Math.pow(history.chars().distinct().count() / 7.0, 4);
            repeats += history.indexOf(dealt.charAt(i)) >= 0 ? 1 : 0;
        }
        assertThat((double) repeats).isCloseTo(expected, withinPercentage(4));
    }

    @Test
    void tgmOpensWithIJLOrTAndRemembersZ() {
        List<String> openings = LongStream.range(0, 4000)
                .mapToObj(seed -> letters(Setup.of(rules("tgm"), seed), 2))
                .toList();
        assertEven(openings.stream().map(pieces -> pieces.charAt(0)), 4);
        assertThat(openings).allMatch(pieces -> "IJLT".indexOf(pieces.charAt(0)) >= 0);
        // (2/7)^3 / 7 of 4000 is 13.
        assertThat(openings.stream().filter(pieces -> pieces.endsWith("Z")).count())
                .isBetween(3L, 28L);
    }

    @ParameterizedTest
    @CsvSource({"vt100, 4, 7", "console, 4, 8", "tiny, 4, 1", "curses, 1, 1"})
    void classicGamesDealPiecesTurnsAndColoursEvenly(String game, int turns, int colours) {
        List<Dealt> dealt = deal(Setup.of(rules(game), 1), PIECES);
        assertEven(dealt.stream().map(Dealt::piece), 7);
        assertEven(dealt.stream().filter(one -> one.piece().letter() == 'L').map(Dealt::turn), turns);
        assertEven(dealt.stream().map(Dealt::colour), colours);
    }

    @Test
    void consoleOpensWithItsFirstTInItsFirstColour() {
        for (int seed = 0; seed < 20; seed++) {
            assertThat(deal(Setup.of(rules("console"), seed), 1))
                    .containsExactly(new Dealt(rules("console").piece('T'), 0, 10, 0));
        }
    }

    @Test
    void courseworkDealsItsNineteenShapesEvenlyAndNoS() {
        List<Dealt> dealt = deal(Setup.of(rules("coursework"), 1), PIECES);
        assertEven(dealt.stream().map(one -> one.piece() + "" + one.turn()), 19);
        assertThat(rules("coursework").rotation().letters()).doesNotContain("S");
    }

    @ParameterizedTest
    @CsvSource({"tiny, 0, 8", "curses, 1, 36"})
    void aRandomColumnIsAnyThatFits(String game, int first, int last) {
        List<Integer> columns = deal(Setup.of(rules(game), 1), 4 * PIECES).stream()
                .filter(one -> one.shape().width() == 2)
                .map(Dealt::x)
                .toList();
        assertEven(columns.stream(), last - first + 1);
        assertThat(List.of(Collections.min(columns), Collections.max(columns))).containsExactly(first, last);
    }

    private static void assertEven(Stream<?> values, int kinds) {
        Map<?, Long> counts = values.collect(Collectors.groupingBy(value -> value, Collectors.counting()));
        double mean =
                counts.values().stream().mapToLong(count -> count).average().orElseThrow();
        assertThat(counts).hasSize(kinds);
        assertThat(counts.values())
                .allSatisfy(count -> assertThat((double) count).isCloseTo(mean, within(4 * Math.sqrt(mean))));
    }

    private static String letters(Setup setup, int count) {
        return deal(setup, count).stream().map(one -> one.piece().toString()).collect(Collectors.joining());
    }

    private static List<Dealt> deal(Setup setup, int count) {
        return Stream.iterate(PieceQueue.of(setup).advanced(setup), queue -> queue.advanced(setup))
                .limit(count)
                .map(PieceQueue::current)
                .toList();
    }
}
