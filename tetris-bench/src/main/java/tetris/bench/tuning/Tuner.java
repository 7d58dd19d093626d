package tetris.bench.tuning;

import java.io.IOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import tetris.core.bot.Feature;
import tetris.core.bot.SearchPlayer;
import tetris.core.bot.Style;

/**
 * Tunes one style's weights by self-play, with an evolution strategy. Each generation plays pairs of opposite random
 * changes on fresh seeds, and moves the weights toward the better half. It starts from the weights that the bot was
 * built with, and leaves those that are 0 alone. At the end it writes the mean of the last generations into the bot's
 * {@link WeightsFile}, so run it from the root of the repository.
 *
 * <p>Arguments: {@code STYLE NODES GAMES GENERATIONS SPREAD}, such as {@code dig 2000 2 100 0.3}.
 */
public final class Tuner {
    private static final int POPULATION = 32;

    /** Tuning plays seeds from here up, far from any that players are measured on. */
    private static final long FIRST_SEED = 1L << 40;

    /** Lets a small weight grow, or change its sign. */
    private static final double MIN_SCALE = 8;

    /** How far a generation moves toward its better half. Going all the way would mostly follow luck. */
    private static final double LEARNING_RATE = 0.4;

    /** The result is the mean of this many last generations, which evens out their luck. */
    private static final int AVERAGED_GENERATIONS = 5;

    private final Style style;
    private final SearchPlayer player;
    private final int games;
    private final List<Feature> features;
    private final double[] weights;
    private final Random random;

    private Tuner(Style style, int nodes, int games) {
        this.style = style;
        this.games = games;
        player = SearchPlayer.withNodes(nodes).withStyle(style);
        features = Arrays.stream(Feature.values())
                .filter(feature -> feature.weight(style) != 0)
                .toList();
        weights =
                features.stream().mapToDouble(feature -> feature.weight(style)).toArray();
        // Each new start from tuned weights gets games of its own.
        random = new Random(Arrays.hashCode(weights));
    }

    /** Runs the tuner. */
    public static void main(String[] args) throws IOException {
        if (args.length != 5) {
            System.err.println("usage: Tuner STYLE NODES GAMES GENERATIONS SPREAD");
            System.exit(2);
        }
        Style style = Style.valueOf(args[0].toUpperCase(Locale.ROOT));
        Tuner tuner = new Tuner(style, Integer.parseInt(args[1]), Integer.parseInt(args[2]));
        WeightsFile file = WeightsFile.at(WeightsFile.SOURCE);
        int generations = Integer.parseInt(args[3]);
        if (generations < 1) {
            throw new IllegalArgumentException("GENERATIONS: expected 1 or more");
        }
        file.write(style, tuner.tune(generations, Double.parseDouble(args[4])));
        System.out.println("wrote " + WeightsFile.SOURCE);
    }

    private Map<Feature, Integer> tune(int generations, double spread) {
        int averaged = Math.min(generations, AVERAGED_GENERATIONS);
        double[] mean = new double[weights.length];
        for (int generation = 1; generation <= generations; generation++) {
            double result = evolve(spread);
            System.out.printf(Locale.ROOT, "%s %d %.3f %s%n", style, generation, result, rounded(weights));
            if (generation > generations - averaged) {
                Arrays.setAll(mean, i -> mean[i] + weights[i] / averaged);
            }
        }
        return rounded(mean);
    }

    /** Plays one generation, and returns its mean result. */
    private double evolve(double spread) {
        double[][] candidates = new double[POPULATION][weights.length];
        for (int pair = 0; pair < POPULATION; pair += 2) {
            for (int i = 0; i < weights.length; i++) {
                double change = random.nextGaussian() * spread * (Math.abs(weights[i]) + MIN_SCALE);
                candidates[pair][i] = weights[i] + change;
                candidates[pair + 1][i] = weights[i] - change;
            }
        }
        long seed = FIRST_SEED + random.nextInt(Integer.MAX_VALUE);
        double[] results = Arrays.stream(candidates)
                .mapToDouble(candidate -> play(candidate, seed))
                .toArray();
        List<Integer> ranked = IntStream.range(0, POPULATION)
                .boxed()
                .sorted(Comparator.comparingDouble(index -> -results[index]))
                .toList();
        double[] shares = IntStream.rangeClosed(1, POPULATION / 2)
                .mapToDouble(rank -> Math.log((POPULATION + 1) / 2.0 / rank))
                .toArray();
        double total = Arrays.stream(shares).sum();
        double[] centre = weights.clone();
        for (int rank = 0; rank < shares.length; rank++) {
            for (int i = 0; i < weights.length; i++) {
                weights[i] += LEARNING_RATE * (candidates[ranked.get(rank)][i] - centre[i]) * shares[rank] / total;
            }
        }
        return Arrays.stream(results).average().orElseThrow();
    }

    private double play(double[] candidate, long seed) {
        SearchPlayer changed = player.withWeights(rounded(candidate));
        return IntStream.range(0, games)
                .mapToDouble(game -> Trial.play(style, changed, seed + game))
                .average()
                .orElseThrow();
    }

    private Map<Feature, Integer> rounded(double[] values) {
        Map<Feature, Integer> rounded = new EnumMap<>(Feature.class);
        for (int i = 0; i < values.length; i++) {
            rounded.put(features.get(i), (int) Math.round(values[i]));
        }
        return rounded;
    }
}
