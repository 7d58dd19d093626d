package tetris.core.testing;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import tetris.core.Goal;
import tetris.core.Handling;
import tetris.core.Input;
import tetris.core.Setup;
import tetris.core.board.Board;
import tetris.core.rules.Button;
import tetris.core.rules.Randomizer;
import tetris.core.rules.Rules;

/** Arbitrary rules, setups and inputs. Each is grown from a seed, so that a failure is easy to repeat. */
public final class Any {
    private static final int INPUTS = 150;

    /** A setup and what is played in it. */
    public record Play(Setup setup, List<Input> inputs) {}

    private Any() {}

    /** Half are the built-in games, and half are {@link AnyRules}. */
    public static Arbitrary<Rules> rules() {
        return Arbitraries.oneOf(Arbitraries.of(Rules.names()).map(Games::rules), seeds().map(AnyRules::of));
    }

    public static Arbitrary<Setup> setups() {
        return Combinators.combine(rules(), seeds()).as((rules, seed) -> setup(rules, new Random(seed)));
    }

    public static Arbitrary<Play> plays() {
        return Combinators.combine(rules(), seeds()).as(Any::play);
    }

    public static Play play(Rules rules, long seed) {
        Random random = new Random(seed);
        return new Play(setup(rules, random), inputs(rules, random, INPUTS));
    }

    /** Returns a game that uses only what release 0.1.0 had. The signatures rely on its never changing. */
    public static Play firstReleasePlay(Rules rules, long seed) {
        Random random = new Random(seed);
        return new Play(firstReleaseSetup(rules, random), firstReleaseInputs(rules, random, INPUTS));
    }

    /** One in three starts in the middle of a game. */
    public static Setup setup(Rules rules, Random random) {
        Setup setup = firstReleaseSetup(rules, random);
        if (random.nextInt(3) > 0) {
            return setup;
        }
        String letters = rules.rotation().letters();
        String some = letters.substring(random.nextInt(letters.length()));
        if (rules.controls().has(Button.HOLD)) {
            setup = setup.withHold(some.substring(0, 1)).withHoldUsed(random.nextBoolean());
        }
        return setup.withCombo(random.nextInt(4))
                .withBackToBack(random.nextInt(4))
                .withGarbage(List.of(new Input.Garbage(random.nextInt(2)), garbageWithHoles(rules, random)))
                .withBag(rules.deal().randomizer() instanceof Randomizer.Bag ? some : "");
    }

    private static Input.Garbage garbageWithHoles(Rules rules, Random random) {
        List<Integer> holes =
                random.ints(random.nextInt(4), 0, rules.field().width()).boxed().toList();
        return new Input.Garbage(holes.size(), holes);
    }

    private static Setup firstReleaseSetup(Rules rules, Random random) {
        List<Goal> goals = List.of(
                Goal.ENDLESS,
                Goal.ENDLESS,
                new Goal.Lines(1 + random.nextInt(5)),
                new Goal.Time(Duration.ofSeconds(1 + random.nextInt(30))),
                new Goal.Dig(1 + random.nextInt(20)));
        int starts = rules.levels().highestStart() - rules.levels().lowest() + 1;
        return Setup.of(rules, random.nextLong())
                .withGoal(pick(random, goals))
                .withLevel(rules.levels().lowest() + random.nextInt(starts))
                .withHandling(handling(random))
                .withBoard(board(rules, random))
                .withQueue(rules.rotation().letters().substring(0, random.nextInt(2)))
                .withGravity(random.nextInt(8) > 0);
    }

    public static Handling handling(Random random) {
        return new Handling(
                millis(random, 300),
                millis(random, 80),
                random.nextInt(3) == 0 ? Handling.INSTANT : 1 + random.nextInt(Handling.MAX_SDF),
                millis(random, 400),
                random.nextBoolean(),
                pick(random, List.of(Handling.Initial.values())),
                millis(random, 200));
    }

    /** Returns a low stack of rows that lack a few cells near the middle, so that even random play clears some. */
    public static Board board(Rules rules, Random random) {
        int width = rules.field().width();
        long[] rows = new long[random.nextInt(rules.field().height() / 2 + 1)];
        int well = width / 2 - random.nextInt(2);
        for (int y = 0; y < rows.length; y++) {
            long gap = random.nextInt(4) == 0 ? 7L << (well - 1) : (long) (1 + random.nextInt(3)) << well;
            rows[y] = (-1L >>> (Long.SIZE - width)) & ~gap;
        }
        return Board.ofRows(width, rows);
    }

    /** Returns inputs of every kind but placements. */
    public static List<Input> inputs(Rules rules, Random random, int count) {
        List<Input> inputs = firstReleaseInputs(rules, random, count);
        inputs.replaceAll(input -> switch (random.nextInt(30)) {
            case 0, 1 -> Input.slide(pick(random, List.of(Button.LEFT, Button.RIGHT, Button.SOFT_DROP)));
            case 2 -> Input.handling(handling(random));
            default -> input instanceof Input.Garbage && random.nextBoolean() ? garbageWithHoles(rules, random) : input;
        });
        return inputs;
    }

    private static List<Input> firstReleaseInputs(Rules rules, Random random, int count) {
        int frame = rules.timing().rate().frame();
        List<Input> inputs = new ArrayList<>();
        while (inputs.size() < count) {
            Button button = pick(random, List.of(Button.values()));
            inputs.add(
                    switch (random.nextInt(20)) {
                        case 0, 1, 2, 3, 4, 5 -> Input.tap(button);
                        case 6, 7, 8 -> Input.press(button);
                        case 9, 10, 11, 12 -> Input.release(button);
                        case 13, 14, 15, 16 -> Input.ticks(random.nextInt(6 * frame));
                        case 17, 18 -> Input.ticks(random.nextInt(90 * frame));
                        default -> random.nextInt(4) == 0 ? Input.garbage(random.nextInt(5)) : Input.ticks(1);
                    });
        }
        return inputs;
    }

    private static <T> T pick(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static int millis(Random random, int most) {
        return random.nextInt(3) == 0 ? 0 : random.nextInt(most);
    }

    private static Arbitrary<Long> seeds() {
        return Arbitraries.randomValue(Random::nextLong);
    }
}
