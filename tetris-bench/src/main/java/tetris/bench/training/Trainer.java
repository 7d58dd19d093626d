package tetris.bench.training;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import tetris.core.bot.Style;
import tetris.core.bot.beam.BeamSearch;
import tetris.core.bot.beam.BeamSearch.Outcome;
import tetris.core.bot.beam.SearchState;
import tetris.core.bot.eval.Evaluation;
import tetris.core.bot.eval.FeatureEvaluation;
import tetris.core.bot.eval.Weights;
import tetris.core.bot.network.Inputs;
import tetris.core.bot.network.Network;
import tetris.core.bot.network.NetworkEvaluation;
import tetris.core.bot.network.TrainedNetworks;
import tetris.core.search.HoldQueue;
import tetris.core.search.MoveGenerator;
import tetris.core.search.Placement;

/**
 * Trains a network by fitted value iteration. It takes a state in which a search has ended, deals the next pieces and
 * garbage, and searches again. The network learns to predict what that search scores, and so looks further ahead the
 * longer it trains. If its file does not exist, it first learns to imitate the style's features.
 *
 * <p>Arguments: {@code GAME FILE NODES SAMPLES RATE}, such as {@code versus attack.network 1200 500000 0.02}.
 */
public final class Trainer {
    /** How many pieces each search sees: the one in play and five previews. */
    private static final int PIECES = 6;

    /** What a top-out is worth, in rows of attack. */
    private static final double TOP_OUT = -30;

    /** The share of the samples that are taken one poor move away from the episode. */
    private static final double DETOUR_SHARE = 0.3;

    private static final int MAX_DETOUR_CHOICES = 34;
    private static final int STEPS_PER_SAMPLE = 6;

    /** The search gets the latest weights after this many samples. */
    private static final int ROUND = 2000;

    private static final int REPORTS = 10;
    private static final int IMITATION_SAMPLES = 250_000;
    private static final int IMITATIONS_PER_STATE = 8;
    private static final double IMITATION_RATE = 0.02;

    /** About what the features score for a row of attack. */
    private static final double FEATURE_SCALE = 250;

    private final Game game;
    private final Learner learner;
    private final Random random;
    private final Episodes episodes;
    private final Luck luck = new Luck();
    private final MoveGenerator moves = MoveGenerator.withSpins(TrainedNetworks.RULES);
    private SearchState state;

    Trainer(Game game, Learner learner, Random random) {
        this.game = game;
        this.learner = learner;
        this.random = random;
        episodes = new Episodes(game, random);
        state = episodes.start();
    }

    /** Runs the trainer. The same arguments and file give the same network. */
    public static void main(String[] args) throws IOException {
        if (args.length != 5) {
            System.err.println("usage: Trainer solo|versus|dig FILE NODES SAMPLES RATE");
            System.exit(2);
        }
        Game game = Game.valueOf(args[0].toUpperCase(Locale.ROOT));
        Path file = Path.of(args[1]);
        byte[] saved = Files.exists(file) ? Files.readAllBytes(file) : new byte[0];
        // Each new start from a trained network gets episodes of its own.
        Random random = new Random(Arrays.hashCode(saved));
        Learner learner = saved.length == 0 ? new Learner(random) : new Learner(saved);
        Trainer trainer = new Trainer(game, learner, random);
        if (saved.length == 0) {
            trainer.imitate(IMITATION_SAMPLES);
        }
        // A file that cannot be written should fail now, and not after the training.
        Files.write(file, learner.file());
        trainer.train(Integer.parseInt(args[2]), Integer.parseInt(args[3]) / ROUND, Double.parseDouble(args[4]));
        Files.write(file, learner.file());
    }

    /** Teaches a new network to score states as the features do, since it would take long to find good play unaided. */
    void imitate(int count) {
        Style style = game == Game.DIG ? Style.DIG : Style.ATTACK;
        Evaluation features =
                new FeatureEvaluation(new Weights(feature -> feature.weight(style)), TrainedNetworks.RULES);
        BeamSearch search = new BeamSearch(TrainedNetworks.RULES, features);
        Samples samples = new Samples();
        long usual = detour(search).orElseThrow().score();
        for (int i = 1; i <= count; i++) {
            Optional<BeamSearch.Result> detour = detour(search);
            detour.ifPresent(seen ->
                    samples.add(seen.end(), Math.max(TOP_OUT, (seen.score() - usual) / FEATURE_SCALE)));
            if (i % IMITATIONS_PER_STATE == 0) {
                advance(random.nextInt(4) == 0 ? detour : search(search, episodes.next(state, PIECES), 0));
            }
            samples.teach(learner, STEPS_PER_SAMPLE, IMITATION_RATE, random);
        }
    }

    /** Trains for some rounds. The rate rises over the first few, and falls over the second half. */
    void train(int nodes, int rounds, double topRate) {
        Samples samples = new Samples();
        DoubleSummaryStatistics worths = new DoubleSummaryStatistics();
        for (int round = 1; round <= rounds; round++) {
            double rate = topRate * Math.min(1, Math.min(0.1 + round / 20.0, 2.05 - 2.0 * round / rounds));
            Network network = new Network(Network.weightsOf(learner.file()));
            BeamSearch search = new BeamSearch(TrainedNetworks.RULES, new NetworkEvaluation(network));
            for (int i = 0; i < ROUND; i++) {
                if (random.nextDouble() < DETOUR_SHARE) {
                    detour(search).ifPresent(seen -> study(search, nodes, seen.end(), samples));
                } else {
                    worths.accept(predict(state));
                    advance(study(search, nodes, state, samples));
                }
                samples.teach(learner, STEPS_PER_SAMPLE, rate, random);
            }
            if (round % Math.max(1, rounds / REPORTS) == 0) {
                System.out.printf(Locale.ROOT, "%d samples, mean worth %.2f%n", round * ROUND, worths.getAverage());
                worths = new DoubleSummaryStatistics();
            }
        }
    }

    private void advance(Optional<BeamSearch.Result> result) {
        state = result.filter(line -> line.outcome() == Outcome.OPEN && random.nextInt(game.searchesPerEpisode) > 0)
                .map(BeamSearch.Result::end)
                .orElseGet(episodes::start);
    }

    /** Plays the best of a few random moves, so that the network also knows the states that it would avoid. */
    private Optional<BeamSearch.Result> detour(BeamSearch search) {
        SearchState root = episodes.next(state, 1);
        List<Placement> some = firstMoves(root);
        Collections.shuffle(some, random);
        int count = Math.min(some.size(), 4 + random.nextInt(MAX_DETOUR_CHOICES - 4));
        return count == 0
                ? Optional.empty()
                : Optional.of(search.search(root, some.subList(0, count), 0))
                        .filter(line -> line.outcome() == Outcome.OPEN);
    }

    /** Searches on from a state, and keeps what it was found to be worth. */
    private Optional<BeamSearch.Result> study(BeamSearch search, int nodes, SearchState from, Samples samples) {
        SearchState root = episodes.next(from, PIECES);
        Optional<BeamSearch.Result> result = search(search, root, nodes);
        double worth = result.map(line -> worth(root, line)).orElse(TOP_OUT);
        samples.add(from, worth - (game == Game.VERSUS ? luck.of(from, root, worth - predict(from)) : 0));
        return result;
    }

    /** Returns a line's rewards and the worth of its end, less one for each piece, which keeps worths near zero. */
    private double worth(SearchState root, BeamSearch.Result line) {
        return switch (line.outcome()) {
            case LOST -> TOP_OUT;
            case WON -> NetworkEvaluation.PIECES_PER_ROW * root.context().rowsToGo() - line.pieces();
            case OPEN -> Math.max(TOP_OUT, game.discount * ((double) line.score() / Network.SCALE - PIECES));
        };
    }

    private double predict(SearchState seen) {
        return learner.predict(Inputs.of(seen.position().board(), seen.context()));
    }

    /** Returns the best line, or nothing if the first piece has no room to spawn. */
    private Optional<BeamSearch.Result> search(BeamSearch search, SearchState root, int nodes) {
        List<Placement> firstMoves = firstMoves(root);
        return firstMoves.isEmpty() ? Optional.empty() : Optional.of(search.search(root, firstMoves, nodes));
    }

    private List<Placement> firstMoves(SearchState root) {
        HoldQueue<Placement> queue = root.context().queue();
        List<Placement> all = new ArrayList<>(
                moves.placements(root.position(), queue.current().piece()));
        if (!all.isEmpty() && queue.canHold()) {
            all.addAll(moves.placements(root.position(), queue.byHold().piece()));
        }
        return all;
    }
}
