package tetris.core.bot;

import static org.assertj.core.api.Assertions.assertThat;

import tetris.core.Event;
import tetris.core.GameState;
import tetris.core.Setup;
import tetris.core.Tetris;
import tetris.core.search.Placement;

final class Choices {
    private Choices() {}

    /** Plays a game, and checks that each choice was offered and that the step reports it as the first lock. */
    static void check(Setup setup, Player player, int pieces) {
        GameState state = Tetris.start(setup);
        while (!state.isOver() && state.pieces() < pieces) {
            Situation situation = Situation.of(state);
            Placement choice = player.choose(situation);
            assertThat(situation.placements()).as(state::toString).contains(choice);
            state = Autoplay.place(state, seen -> choice);
            assertThat(state.events().stream()
                            .filter(Event.Locked.class::isInstance)
                            .map(event -> ((Event.Locked) event).lock().placement()))
                    .startsWith(choice);
        }
    }
}
