package tetris.core.bot;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import tetris.core.Goal;
import tetris.core.bot.beam.BeamSearch;
import tetris.core.bot.beam.SearchState;
import tetris.core.bot.eval.FeatureEvaluation;
import tetris.core.bot.eval.Weights;
import tetris.core.bot.network.Network;
import tetris.core.bot.network.NetworkEvaluation;
import tetris.core.bot.network.TrainedNetworks;
import tetris.core.rules.Rules;
import tetris.core.search.Placement;
import tetris.core.text.Messages;

/**
 * The strong player: a beam search through the previews and hold. Its effort is counted in nodes, and it computes
 * in integers, so it makes the same choice on every machine.
 */
public final class SearchPlayer implements Player {
    /** The most nodes that a choice can be given. */
    public static final int MAX_NODES = 10_000_000;

    /** The player at full strength. */
    public static final SearchPlayer STRONGEST = withNodes(200_000).withNetworks();

    /** The networks count on a search about as wide as that which trained them, and can top out with much less. */
    private static final int MIN_NODES_FOR_NETWORKS = 1000;

    private final int nodes;
    private final int previews;
    private final Optional<Style> style;
    private final Map<Feature, Integer> overrides;
    private final boolean networks;

    private SearchPlayer(
            int nodes, int previews, Optional<Style> style, Map<Feature, Integer> overrides, boolean networks) {
        this.nodes = nodes;
        this.previews = previews;
        this.style = style;
        this.overrides = overrides;
        this.networks = networks;
    }

    /**
     * Returns a player that tries about this many placements for each choice. It reads every preview, and plays in the
     * {@linkplain Style#of style that suits the game}.
     *
     * @throws IllegalArgumentException unless there are 1 to {@link #MAX_NODES}
     */
    public static SearchPlayer withNodes(int nodes) {
        if (nodes < 1 || nodes > MAX_NODES) {
            throw new IllegalArgumentException(Messages.refusal("nodes", nodes, "1 to " + MAX_NODES));
        }
        return new SearchPlayer(nodes, Integer.MAX_VALUE, Optional.empty(), Map.of(), false);
    }

    /**
     * Returns this player reading at most this many previews.
     *
     * @throws IllegalArgumentException if the count is negative
     */
    public SearchPlayer withPreviews(int count) {
        if (count < 0) {
            throw new IllegalArgumentException(Messages.refusal("previews", count, "0 or more"));
        }
        return new SearchPlayer(nodes, count, style, overrides, networks);
    }

    /** Returns this player keeping to one style, whatever the game. */
    public SearchPlayer withStyle(Style fixed) {
        return new SearchPlayer(nodes, previews, Optional.of(fixed), overrides, networks);
    }

    /** Returns this player with these weights in place of its style's. Other features keep theirs. */
    public SearchPlayer withWeights(Map<Feature, Integer> weights) {
        return new SearchPlayer(nodes, previews, style, Map.copyOf(weights), networks);
    }

    /**
     * Returns this player evaluating with a trained neural network, which is far stronger than the {@linkplain Feature
     * features} but plays less like a person. There are networks for {@link Style#ATTACK} and {@link Style#DIG} under the
     * guideline's field, pieces, hold and attack table. It keeps to the features in other games, where gravity is too
     * fast to steer in, with under 1,000 nodes or three previews,
     * and if it has been given {@linkplain #withWeights weights}.
     */
    public SearchPlayer withNetworks() {
        return new SearchPlayer(nodes, previews, style, overrides, true);
    }

    @Override
    public Placement choose(Situation situation) {
        Optional<Network> network = network(situation);
        if (network.isEmpty()) {
            return search(situation, situation.placements()).placement();
        }
        BeamSearch search = new BeamSearch(situation.position().rules(), new NetworkEvaluation(network.get()));
        SearchState root = SearchState.of(situation, previews);
        // A dig gains nothing from a wider beam, but does from a look past the previews.
        return root.context().digging()
                ? search.searchPastPreviews(root, situation.placements(), nodes)
                : search.search(root, situation.placements(), nodes).placement();
    }

    private Optional<Network> network(Situation situation) {
        Style playing = style(situation);
        boolean wantsNetwork = networks
                && nodes >= MIN_NODES_FOR_NETWORKS
                && previews >= TrainedNetworks.MIN_PREVIEWS
                && overrides.isEmpty()
                && !Style.isRushed(situation)
                && (playing == Style.DIG) == (situation.goal() instanceof Goal.Dig);
        return wantsNetwork ? TrainedNetworks.of(playing, situation.position().rules()) : Optional.empty();
    }

    /**
     * Returns what is most wrong with one placement beside another that this player prefers: of the reasons that are true
     * of the two boards, the one whose {@linkplain Feature features} differ most under this player's weights.
     */
    public Reason reason(Situation situation, Placement better, Placement worse) {
        return Comparison.reason(situation, weights(situation), better, worse);
    }

    /** Searches by the features, whose scores can be explained and compared with the cost of a hole. */
    BeamSearch.Result search(Situation situation, List<Placement> firstMoves) {
        Rules rules = situation.position().rules();
        return new BeamSearch(rules, new FeatureEvaluation(weights(situation), rules))
                .search(SearchState.of(situation, previews), firstMoves, nodes);
    }

    /** Returns whether a goal is a race for this player, so that reaching it sooner is better. */
    boolean races(Goal goal) {
        return goal instanceof Goal.Dig || (goal instanceof Goal.Lines && style.equals(Optional.of(Style.SURVIVE)));
    }

    Style style(Situation situation) {
        return style.orElseGet(() -> Style.of(situation));
    }

    Weights weights(Situation situation) {
        Style playing = style(situation);
        return new Weights(feature -> overrides.getOrDefault(feature, feature.weight(playing)));
    }
}
