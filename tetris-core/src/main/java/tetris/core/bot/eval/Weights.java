package tetris.core.bot.eval;

import java.util.Arrays;
import java.util.function.ToIntFunction;
import tetris.core.bot.Feature;

/** A weight for each {@link Feature}. */
public final class Weights {
    private final int[] byFeature;

    public Weights(ToIntFunction<Feature> weight) {
        byFeature = Arrays.stream(Feature.values()).mapToInt(weight).toArray();
    }

    @SuppressWarnings("EnumOrdinal") // The order is never stored.
    public long of(Feature feature, int amount) {
        return (long) byFeature[feature.ordinal()] * amount;
    }

    /** Returns whether a feature has any weight. One that has none need not be measured. */
    public boolean counts(Feature feature) {
        return of(feature, 1) != 0;
    }

    /** Returns what one hole under one block costs. Dividing by it puts the scores of every style on one scale. */
    public double holeCost() {
        return Math.max(
                1,
                -of(Feature.HOLES, 1)
                        - of(Feature.ROWS_WITH_HOLES, 1)
                        - of(Feature.COVER, 1)
                        - of(Feature.COLUMN_TRANSITIONS, 2)
                        - of(Feature.ROW_TRANSITIONS, 2));
    }

    public long of(Feature feature, boolean present) {
        return of(feature, present ? 1 : 0);
    }
}
