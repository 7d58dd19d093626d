package tetris.frontend.look;

import java.util.List;
import java.util.Optional;

/**
 * A look's effects, sounds and backdrops.
 *
 * @param effects whether clears, drops and danger have effects
 * @param sounds whether the game has sounds
 * @param backdrops the colours that the backdrop takes in turn as the level rises; with none, it never changes
 */
public record Flair(boolean effects, boolean sounds, List<Colour> backdrops) {
    /** Returns the backdrop's colour at a stage of the game, counted from 0. */
    public Optional<Colour> backdrop(int stage) {
        return backdrops.isEmpty() ? Optional.empty() : Optional.of(backdrops.get(stage % backdrops.size()));
    }

    Flair withoutEffects() {
        return new Flair(false, sounds, List.of());
    }
}
