package tetris.frontend.drill;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import tetris.core.GameState;
import tetris.core.Setup;
import tetris.core.bot.SearchPlayer;
import tetris.core.bot.Situation;
import tetris.core.search.Placement;
import tetris.frontend.session.TrackedGame;
import tetris.frontend.text.Texts;

/** A try at a plain saved setup, which asks for nothing. Its hints are the bot's. */
record FreePlay(Setup setup) implements Attempt {
    private static final SearchPlayer BOT = SearchPlayer.withNodes(20_000);

    @Override
    public String task(List<TrackedGame> played, Texts texts) {
        return texts.get("drill.task.free");
    }

    @Override
    public CompletableFuture<Judgement> judge(List<TrackedGame> played, Executor thinker) {
        return CompletableFuture.completedFuture(Judgement.UNDECIDED);
    }

    @Override
    public Optional<Placement> hint(List<TrackedGame> played, GameState now) {
        return Optional.of(BOT.choose(Situation.of(now)));
    }

    @Override
    public boolean isJudged() {
        return false;
    }
}
