package tetris.frontend.screen.game;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import tetris.core.Setup;
import tetris.frontend.Mode;
import tetris.frontend.look.Look;
import tetris.frontend.present.GameViewBuilder;
import tetris.frontend.replay.PersonalBest;
import tetris.frontend.screen.Context;

/** Finds the personal best that a game's panels compare it with. */
final class Bests {
    private Bests() {}

    /** Reads the score tables only if a panel shows what they hold. */
    static CompletableFuture<Optional<PersonalBest>> find(Context context, Look look, Mode mode, Setup setup) {
        return GameViewBuilder.showsBest(look, mode, setup.rules())
                ? context.store.replays().best(mode, setup)
                : CompletableFuture.completedFuture(Optional.empty());
    }
}
