package tetris.core.bot;

import static tetris.core.bot.Feature.ABOVE_HALF;
import static tetris.core.bot.Feature.ABOVE_THREE_QUARTERS;
import static tetris.core.bot.Feature.ATTACK;
import static tetris.core.bot.Feature.BACK_TO_BACK;
import static tetris.core.bot.Feature.BACK_TO_BACK_BROKEN;
import static tetris.core.bot.Feature.BUMPINESS;
import static tetris.core.bot.Feature.BUMPINESS_SQUARED;
import static tetris.core.bot.Feature.CELLS;
import static tetris.core.bot.Feature.CLIMBS;
import static tetris.core.bot.Feature.COLUMN_TRANSITIONS;
import static tetris.core.bot.Feature.COMBO;
import static tetris.core.bot.Feature.COVER;
import static tetris.core.bot.Feature.DIPS;
import static tetris.core.bot.Feature.DOUBLE;
import static tetris.core.bot.Feature.DUG;
import static tetris.core.bot.Feature.FIRST_COVER;
import static tetris.core.bot.Feature.FIRST_GAPS;
import static tetris.core.bot.Feature.FLATS;
import static tetris.core.bot.Feature.HEIGHT;
import static tetris.core.bot.Feature.HOLES;
import static tetris.core.bot.Feature.LANDING;
import static tetris.core.bot.Feature.MINI_SPIN;
import static tetris.core.bot.Feature.NOTCH;
import static tetris.core.bot.Feature.OVERHANGS;
import static tetris.core.bot.Feature.PITS;
import static tetris.core.bot.Feature.READY_ROWS;
import static tetris.core.bot.Feature.ROWS_WITH_HOLES;
import static tetris.core.bot.Feature.ROW_TRANSITIONS;
import static tetris.core.bot.Feature.SECOND_COVER;
import static tetris.core.bot.Feature.SECOND_GAPS;
import static tetris.core.bot.Feature.SINGLE;
import static tetris.core.bot.Feature.SLOT;
import static tetris.core.bot.Feature.SLOT_DOUBLE;
import static tetris.core.bot.Feature.SLOT_SINGLE;
import static tetris.core.bot.Feature.SLOT_TRIPLE;
import static tetris.core.bot.Feature.SPIN_ROWS;
import static tetris.core.bot.Feature.SPIN_SINGLE;
import static tetris.core.bot.Feature.SURGE;
import static tetris.core.bot.Feature.SURGE_PROGRESS;
import static tetris.core.bot.Feature.TETRIS;
import static tetris.core.bot.Feature.THIRD_COVER;
import static tetris.core.bot.Feature.THIRD_GAPS;
import static tetris.core.bot.Feature.TRIPLE;
import static tetris.core.bot.Feature.T_IN_HOLD;
import static tetris.core.bot.Feature.T_MINI;
import static tetris.core.bot.Feature.UPRIGHT_SLOT;
import static tetris.core.bot.Feature.WASTED_ROWS;
import static tetris.core.bot.Feature.WASTED_T;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import tetris.core.board.Board;
import tetris.core.bot.beam.BeamSearch;
import tetris.core.bot.beam.SearchState;
import tetris.core.bot.eval.Evaluator;
import tetris.core.bot.eval.FeatureEvaluation;
import tetris.core.bot.eval.Weights;
import tetris.core.rules.Clear;
import tetris.core.rules.Rules;
import tetris.core.rules.Spin;
import tetris.core.search.Lock;
import tetris.core.search.Placement;

/**
 * Finds the {@link Reason} why one placement is better than another. It lists the reasons that are true of the two
 * boards, and takes the one whose features differ most under the bot's weights.
 */
final class Comparison {
    /** A difference smaller than this share of a hole's cost explains nothing. */
    private static final double MIN_SHARE_OF_HOLE = 0.1;

    private static final int TETRIS_ROWS = 4;
    private static final int MIN_WELL_ROWS = 2;
    private static final Set<Feature> COVERED = Set.of(HOLES, OVERHANGS);
    private static final Set<Feature> SLOTS = Set.of(SLOT, SLOT_SINGLE, SLOT_DOUBLE, SLOT_TRIPLE, UPRIGHT_SLOT);
    private static final Set<Feature> GAPS =
            Set.of(HOLES, OVERHANGS, ROWS_WITH_HOLES, COVER, COLUMN_TRANSITIONS, ROW_TRANSITIONS);

    /** A true reason, and how much its features favour the better placement. */
    private record Candidate(Reason reason, long gain) {}

    private final Situation situation;
    private final Weights weights;
    private final Lock better;
    private final Lock worse;
    private final List<Candidate> candidates = new ArrayList<>();

    private Comparison(Situation situation, Weights weights, Placement better, Placement worse) {
        this.situation = situation;
        this.weights = weights;
        this.better = situation.position().place(better);
        this.worse = situation.position().place(worse);
    }

    static Reason reason(Situation situation, Weights weights, Placement better, Placement worse) {
        return new Comparison(situation, weights, better, worse).reason();
    }

    private Reason reason() {
        if (worse.ending().isPresent() && better.ending().isEmpty()) {
            return Reason.TOP_OUT;
        } else if (better.clear().perfect() && !worse.clear().perfect()) {
            return Reason.MISSED_PERFECT_CLEAR;
        }
        compareClears();
        compareHoles();
        compareSurfaces();
        return candidates.stream()
                .filter(candidate -> candidate.gain >= MIN_SHARE_OF_HOLE * weights.holeCost())
                .max(Comparator.comparingLong(Candidate::gain))
                .map(Candidate::reason)
                .orElse(Reason.NEXT_PIECES);
    }

    private void compareClears() {
        int rows = worse.clear().rows();
        int betterRows = better.clear().rows();
        if (isSpinClear(better) && !isSpinClear(worse)) {
            consider(
                    Reason.MISSED_SPIN,
                    Set.of(
                            ATTACK,
                            SPIN_ROWS,
                            SPIN_SINGLE,
                            WASTED_T,
                            MINI_SPIN,
                            T_MINI,
                            BACK_TO_BACK,
                            SURGE_PROGRESS,
                            SURGE));
        } else if (betterRows >= TETRIS_ROWS && rows < TETRIS_ROWS) {
            consider(
                    Reason.MISSED_TETRIS,
                    Set.of(ATTACK, TETRIS, BACK_TO_BACK, HEIGHT, ABOVE_HALF, ABOVE_THREE_QUARTERS));
        } else if (betterRows > rows) {
            consider(Reason.MISSED_CLEAR, Set.of(DUG, CELLS, COMBO, HEIGHT, ABOVE_HALF, ABOVE_THREE_QUARTERS));
        }
        if (rows > 0 && !Clear.isDifficult(rows, worse.clear().spin())) {
            Set<Feature> burning = Set.of(
                    ATTACK,
                    SINGLE,
                    DOUBLE,
                    TRIPLE,
                    WASTED_ROWS,
                    READY_ROWS,
                    BACK_TO_BACK,
                    BACK_TO_BACK_BROKEN,
                    SURGE_PROGRESS,
                    SURGE);
            if (weights.counts(BACK_TO_BACK)
                    && situation.position().tally().chain()
                    && better.after().tally().chain()) {
                consider(Reason.BROKEN_BACK_TO_BACK, burning);
            } else if (betterRows == 0) {
                consider(Reason.BURN, burning);
            }
        }
        if (worse.placement().piece().spins()
                && !better.placement().piece().spins()
                && worse.clear().spin() == Spin.NONE) {
            consider(Reason.WASTED_T, Set.of(WASTED_T, T_IN_HOLD));
        }
    }

    private void compareHoles() {
        if (onlyWorseAdds(COVERED)) {
            consider(
                    blocksWell() ? Reason.BLOCKED_WELL : onlyWorseAdds(Set.of(HOLES)) ? Reason.HOLE : Reason.OVERHANG,
                    GAPS);
        } else if (count(COVERED, better) < Math.min(countBefore(COVERED), count(COVERED, worse))) {
            // A spin always uncovers its slot, and is the better explanation.
            if (!isSpinClear(better)) {
                consider(Reason.UNFIXED_HOLE, GAPS);
            }
        } else if (onlyWorseAdds(Set.of(COVER))) {
            consider(
                    Reason.BURIED_HOLE,
                    Set.of(COVER, FIRST_COVER, FIRST_GAPS, SECOND_COVER, SECOND_GAPS, THIRD_COVER, THIRD_GAPS));
        }
        if (count(SLOTS, better) > 0 && count(SLOTS, worse) == 0 && !isSpinClear(worse)) {
            consider(Reason.NO_T_SLOT, SLOTS);
        }
    }

    private boolean blocksWell() {
        Set<Feature> ready = Set.of(READY_ROWS);
        return worse.clear().rows() == 0
                && count(ready, worse) == 0
                && Math.min(countBefore(ready), count(ready, better)) >= MIN_WELL_ROWS;
    }

    private void compareSurfaces() {

        if (onlyWorseAdds(Set.of(PITS))) {
            consider(Reason.I_DEPENDENCY, Set.of(PITS, DIPS, BUMPINESS, BUMPINESS_SQUARED));
        } else if (count(Set.of(BUMPINESS), worse) > count(Set.of(BUMPINESS), better)) {
            consider(Reason.BUMPY, Set.of(BUMPINESS, BUMPINESS_SQUARED, DIPS, FLATS, CLIMBS, NOTCH));
        }
        if (worse.after().board().height() > better.after().board().height()) {
            consider(Reason.HIGH, Set.of(LANDING, HEIGHT, ABOVE_HALF, ABOVE_THREE_QUARTERS));
        }
    }

    /** Weighs a reason by scoring each placement alone, with no features but the given ones. */
    private void consider(Reason reason, Set<Feature> features) {
        Weights only = new Weights(feature -> features.contains(feature) ? (int) weights.of(feature, 1) : 0);
        Rules rules = situation.position().rules();
        BeamSearch search = new BeamSearch(rules, new FeatureEvaluation(only, rules));
        SearchState root = SearchState.of(situation, 0);
        long gain = search.search(root, List.of(better.placement()), 1).score()
                - search.search(root, List.of(worse.placement()), 1).score();
        candidates.add(new Candidate(reason, gain));
    }

    /** Returns whether the worse placement leaves more of some features than there were, and than the better one does. */
    private boolean onlyWorseAdds(Set<Feature> features) {
        return count(features, worse) > Math.max(countBefore(features), count(features, better));
    }

    private long countBefore(Set<Feature> features) {
        return count(features, situation.position().board());
    }

    private long count(Set<Feature> features, Lock lock) {
        return count(features, lock.after().board());
    }

    /** Measures features of a stack. Only a count of T-slots looks for them, since that plays their spins. */
    private long count(Set<Feature> features, Board board) {
        Weights ones = new Weights(feature -> features.contains(feature) ? 1 : 0);
        Evaluator evaluator = new Evaluator(ones, situation.position().rules().field());
        evaluator.load(board);
        return evaluator.score(0, features.equals(SLOTS) ? 1 : 0, 0);
    }

    private static boolean isSpinClear(Lock lock) {
        return lock.clear().rows() > 0 && lock.clear().spin() != Spin.NONE;
    }
}
