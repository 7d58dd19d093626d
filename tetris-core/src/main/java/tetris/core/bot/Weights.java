package tetris.core.bot;

import java.util.Arrays;
import java.util.function.ToIntFunction;

/** A weight for each {@link Feature}. */
final class Weights {
    private final int[] byFeature;

    Weights(ToIntFunction<Feature> weight) {
        byFeature = Arrays.stream(Feature.values()).mapToInt(weight).toArray();
    }

    @SuppressWarnings("EnumOrdinal") // The order is never stored.
    long of(Feature feature, int amount) {
        return (long) byFeature[feature.ordinal()] * amount;
    }

    /** Returns whether a feature is worth the time that it takes to measure. */
    boolean counts(Feature feature) {
        return of(feature, 1) != 0;
    }

    long of(Feature feature, boolean present) {
        return of(feature, present ? 1 : 0);
    }
}
