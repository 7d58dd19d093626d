package tetris.frontend.screen.game;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import tetris.frontend.drill.Attempt;
import tetris.frontend.screen.Context;
import tetris.frontend.screen.Item;
import tetris.frontend.screen.Menu;
import tetris.frontend.screen.Pacing;

/** Stands in for a drill while its first try is being dealt on another thread. The player can leave meanwhile. */
final class DrillLoadingMenu extends Menu {
    private final DrillRun run;
    private final CompletableFuture<Optional<Attempt>> first;

    DrillLoadingMenu(Context context, DrillRun run) {
        super(context);
        this.run = run;
        first = run.deal();
    }

    @Override
    protected void show() {
        advance();
    }

    @Override
    protected void advance() {
        if (first.isDone()) {
            first.join().ifPresentOrElse(attempt -> context.replace(1, new DrillScreen(context, run, attempt)), () -> {
                context.notices.addNews(run.drill.noneLeft(context.texts()));
                context.back();
            });
        }
    }

    @Override
    protected long wake() {
        return Pacing.poll(context);
    }

    @Override
    protected String title() {
        return run.drill.title(context.texts());
    }

    @Override
    protected List<String> paragraphs() {
        return List.of(text("drill.dealing"));
    }

    @Override
    protected List<Item> items() {
        return List.of();
    }
}
