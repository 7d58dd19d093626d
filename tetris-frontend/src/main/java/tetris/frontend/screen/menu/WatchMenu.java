package tetris.frontend.screen.menu;

import java.util.List;
import java.util.function.Consumer;
import tetris.frontend.Participant;
import tetris.frontend.screen.Context;
import tetris.frontend.screen.Item;
import tetris.frontend.screen.Menu;

/** Chooses which of several outside bots to watch. */
final class WatchMenu extends Menu {
    private final List<Participant.External> bots;
    private final Consumer<Participant> watch;

    WatchMenu(Context context, List<Participant.External> bots, Consumer<Participant> watch) {
        super(context);
        this.bots = bots;
        this.watch = watch;
    }

    @Override
    protected String title() {
        return text("play.watch-other");
    }

    @Override
    protected List<Item> items() {
        return bots.stream()
                .map(bot -> Item.action(bot.name(), () -> {
                    context.drop(1);
                    watch.accept(bot);
                }))
                .toList();
    }
}
